id: https://example.com/plant
name: plant
imports: [linkml:types]
default_range: string

classes:
  Plant:
    tree_root: true
    attributes:
      name: {required: true}
      owner: {}
      machines: {range: Machine, multivalued: true, inlined_as_list: true}
  Machine:
    abstract: true
    attributes:
      id: {identifier: true}
      kind: {designates_type: true, required: true}
      firmware: {required: true}
  Press:
    is_a: Machine
    attributes:
      force: {range: float, required: true}
  Oven:
    is_a: Machine
    attributes:
      temperature: {range: integer, required: true, maximum_value: 600}
