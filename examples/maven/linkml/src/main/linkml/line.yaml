id: https://example.com/line
name: line
imports: [linkml:types]
default_range: string

classes:
  Line:
    description: A production line and its machines.
    tree_root: true
    attributes:
      name: {required: true, pattern: "^[a-z][a-z0-9-]*$"}
      machines: {range: Machine, multivalued: true, inlined: true}
  Machine:
    description: One station of a line.
    attributes:
      id: {key: true}
      commissioned: {range: date}
      cycle_seconds: {range: integer, minimum_value: 1}
