classes:
  Inner:
