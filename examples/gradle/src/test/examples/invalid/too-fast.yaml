name: packing
speed: 300 # expect: value.range
