name: packing
speed: 90
