id: https://example.com/hierarchy
name: hierarchy
prefixes:
  linkml: https://w3id.org/linkml/
  ex: https://example.com/
default_prefix: ex
default_range: string
imports: [linkml:types]

enums:
  Colour: {permissible_values: {red: , blue: }}
classes:
  Any: {class_uri: linkml:Any}
  Named:
    mixin: true
    attributes:
      name: {required: true}
  Part:
    mixins: [Named]
    attributes:
      colour:
      size: {range: integer}
      made: {range: Any}
      spares: {range: Part, multivalued: true}
  Wheel:
    is_a: Part
    attributes:
      spokes: {range: integer, required: true}
    slot_usage:
      colour: {range: Colour}
      size: {required: true}
      made: {range: date}
      spares: {range: Wheel}
  Vehicle:
    abstract: true
    attributes:
      type: {designates_type: true, required: true}
      price: {range: decimal}
      parts: {range: Part, multivalued: true}
  Bicycle:
    is_a: Vehicle
    slot_usage:
      parts: {range: Wheel}
  Tandem:
    is_a: Bicycle
    attributes:
      seats: {range: integer}
  Van:
    is_a: Vehicle
    mixins: [Named]
  Depot:
    attributes:
      vehicles: {range: Vehicle, multivalued: true}
      pride: {range: Named}
  Annex:
    is_a: Depot
    extra_slots: {range_expression: {range: integer}}
