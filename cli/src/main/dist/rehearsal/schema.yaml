id: https://example.com/gauges
name: gauges
prefixes:
  linkml: https://w3id.org/linkml/
imports: [linkml:types, parts]
default_range: string
types:
  Percent: {typeof: integer, minimum_value: 0, maximum_value: 100}
enums:
  Unit:
    permissible_values: {bar: {description: Pressure.}, kelvin: }
slots:
  id: {identifier: true, pattern: "^[a-z]+$"}
  type: {designates_type: true}
classes:
  Named:
    mixin: true
    slots: [id]
  Gauge:
    description: >-
      An instrument.
    mixins: [Named]
    slots: [type]
    attributes:
      unit: {range: Unit, required: true}
      level:
        any_of: [{range: Percent}, {range: float}]
      checked: {range: date}
    rules:
      - preconditions:
          slot_conditions: {unit: {equals_string: bar}}
        postconditions:
          slot_conditions: {level: {required: true}}
  Dial:
    is_a: Gauge
    slot_usage:
      type: {required: true}
  Panel:
    tree_root: true
    attributes:
      gauges: {range: Gauge, multivalued: true, inlined: true}
