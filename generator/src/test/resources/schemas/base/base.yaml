id: https://example.com/base
name: base
prefixes:
  linkml: https://w3id.org/linkml/
  ex: https://example.com/
default_prefix: ex
default_range: string
imports: [linkml:types]

enums:
  Zone: {permissible_values: {north: , south: }}
classes:
  Address: {attributes: {zone: {range: Zone}}}
  Device:
    attributes:
      type: {designates_type: true}
      address: {range: Address}
  Rack: {attributes: {devices: {range: Device, multivalued: true}}}
  Labelled: {mixin: true, attributes: {label: {required: true}, mark: {any_of: [{range: string}, {range: integer}]}}}
  Shelf: {mixins: [Labelled], attributes: {depth: {range: integer}}}
