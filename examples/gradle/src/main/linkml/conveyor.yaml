id: https://example.com/conveyor
name: conveyor
imports: [linkml:types, ../../../common/units]
default_range: string

classes:
  Conveyor:
    tree_root: true
    attributes:
      name: {required: true}
      speed: {range: MetresPerMinute, required: true}
