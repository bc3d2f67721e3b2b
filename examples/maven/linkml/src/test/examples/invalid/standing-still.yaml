name: line-3
machines:
  press:
    cycle_seconds: 0 # expect: value.range
