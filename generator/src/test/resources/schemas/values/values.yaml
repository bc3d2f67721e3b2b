id: https://example.com/values
name: values
prefixes:
  linkml: https://w3id.org/linkml/
  ex: https://example.com/
default_prefix: ex
default_range: string
imports: [linkml:types]

enums:
  Grade:
    permissible_values:
      good:
      poor: {deprecated: too vague}
classes:
  Any: {class_uri: linkml:Any}
  Tags:
    extra_slots: {range_expression: {range: string}}
  Reading:
    tree_root: true
    attributes:
      kind: {required: true, equals_string: Reading}
      sensor: {range: Sensor, required: true}
      count: {range: integer, required: true}
      serial: {range: integer, maximum_value: 18446744073709551615}
      amount: {range: decimal}
      ratio: {range: double, ifabsent: float(0.5)}
      unit: {ifabsent: 'string(say "kg"\)'}
      grade: {range: Grade, ifabsent: Grade(poor)}
      day: {range: date, ifabsent: 'date("2020-01-31")'}
      taken: {range: datetime}
      alarms: {range: time, multivalued: true}
      notes: {multivalued: true}
      tags: {range: Tags}
      detail: {range: Any}
      token: {annotations: {sensitive: true}}
      probe: {range: Probe, deprecated: use sensor}
      previous: {range: Reading}
  Sensor:
    attributes:
      id: {range: integer, identifier: true}
  Probe:
    deprecated: use Sensor
    attributes:
      label:
  Batch:
    attributes:
      archive: {annotations: {explicit_null: true}}
    extra_slots: {range_expression: {range: integer}}
    annotations: {extra_keys: ^x-}
