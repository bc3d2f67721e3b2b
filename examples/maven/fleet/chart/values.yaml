storage:
  days: 7
