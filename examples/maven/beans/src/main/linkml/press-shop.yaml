id: https://example.com/press-shop
name: press-shop
imports: [linkml:types]
default_range: string

enums:
  Shift:
    permissible_values:
      early-morning:
      night:

classes:
  PressShop:
    tree_root: true
    description: The settings of one press shop.
    attributes:
      name: {required: true, pattern: '^[a-z-]+$'}
      shift: {range: Shift, ifabsent: Shift(night)}
      presses: {range: Press, multivalued: true, inlined_as_list: true}
  Press:
    attributes:
      serial: {required: true}
      tonnes: {range: integer, minimum_value: 1, maximum_value: 900}
