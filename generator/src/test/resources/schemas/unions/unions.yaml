id: https://example.com/unions
name: unions
prefixes:
  linkml: https://w3id.org/linkml/
  ex: https://example.com/
default_prefix: ex
default_range: string
imports: [linkml:types]

enums:
  Level: {permissible_values: {low: , high: }}
classes:
  Any: {class_uri: linkml:Any}
  Item:
    class_uri: linkml:Any
    annotations: {value_slot: value}
    attributes:
      value: {any_of: [{range: string}, {range: Item, multivalued: true}, {range: Items}]}
  Items:
    extra_slots: {range_expression: {range: Item}}
  Circle: {attributes: {radius: {range: integer, required: true}, label: }}
  Square: {attributes: {side: {range: integer, required: true}, label: }}
  Options:
    attributes:
      value: {range: Any, any_of: [{range: string}, {range: decimal}, {range: boolean}]}
      limit: {range: Any, any_of: [{range: Level}, {range: integer}]}
      shape: {range: Any, any_of: [{range: Circle}, {range: Square}, {range: integer}]}
      item: {range: Item}
  Drawing: {attributes: {options: {range: Options}}}
  Sketch: {is_a: Drawing, attributes: {rough: {range: boolean}}}
