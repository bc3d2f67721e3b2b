id: https://example.com/fan
name: fan
version: 1.0.0
imports: [linkml:types]
default_range: string

classes:
  Fan:
    tree_root: true
    attributes:
      speed: {range: integer, maximum_value: 9000}
