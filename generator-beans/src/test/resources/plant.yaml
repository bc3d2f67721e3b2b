id: https://example.com/plant
name: plant
imports: [linkml:types]
default_range: string

enums:
  Shift:
    permissible_values: {early-morning: {}, night: {}}

classes:
  Plant:
    tree_root: true
    description: 'Kept in C:\users, */ by <b>@ops</b>.'
    attributes:
      name: {required: true, pattern: '[a-z]{3}'}
      shift: {range: Shift, ifabsent: Shift(night)}
      lines: {range: integer, ifabsent: int(2), minimum_value: 1}
      load: {range: float, maximum_value: 0.5}
      port: {any_of: [{range: integer}, {range: string}]}
      tags: {multivalued: true, pattern: '^\w+$'}
      password: {}
      machines: {range: Machine, multivalued: true, inlined_as_list: true}
      meters: {range: Meter, multivalued: true, inlined: true}
  Machine:
    abstract: true
    attributes:
      kind: {designates_type: true, required: true}
      serial: {}
  Press:
    is_a: Machine
    slot_usage:
      serial: {pattern: '^P'}
    attributes:
      force: {range: integer, maximum_value: 900}
  HotPress:
    is_a: Press
    attributes:
      heat: {range: integer}
  Meter:
    attributes:
      id: {identifier: true}
      unit: {}
