id: https://example.com/parts
name: parts
prefixes:
  parts: https://example.com/parts/
default_prefix: parts
imports: [linkml:types]
settings:
  serial: '[0-9]{4}\w+'
types:
  Reading: {base: float, uri: xsd:double}
slots:
  code: {identifier: true, range: uriorcurie}
  kind: {designates_type: true, range: uriorcurie, required: true}
  label: {description: "Größe – as printed.", annotations: {source: plate}}
  serial:
    is_a: label
    structured_pattern: {syntax: "{serial}"}
  spares:
    range: Part
    multivalued: true
    minimum_cardinality: 1
    list_elements_unique: true
  readings: {range: Reading, multivalued: true, ifabsent: float(0.5)}
classes:
  Part:
    abstract: true
    id_prefixes: [parts]
    slots: [code, kind, label, serial, spares]
    unique_keys:
      plate: {unique_key_slots: [serial]}
  Valve:
    is_a: Part
    slots: [readings]
    slot_usage:
      label: {pattern: '^V\d+$', recommended: true}
      spares: {range: Valve, inlined_as_list: true}
      code: {pattern: '^parts:V'}
      serial: {pattern: '^9'}
  Kit:
    attributes:
      contents: {range: Part, multivalued: true, pattern: '^parts:'}
      spare: {range: Part}
