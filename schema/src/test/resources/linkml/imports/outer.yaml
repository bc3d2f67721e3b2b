imports: [inner]
classes:
  Outer: {is_a: Inner}
