name: line-3
machines:
  press: {commissioned: 2024-03-01, cycle_seconds: 12}
  oven: {cycle_seconds: 90}
