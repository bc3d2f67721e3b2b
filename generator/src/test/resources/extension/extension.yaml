id: https://example.com/extension
name: extension
prefixes:
  linkml: https://w3id.org/linkml/
  ex: https://example.com/
default_prefix: ex
default_range: string
imports: [linkml:types, schemas/base/base]

classes:
  Camera: {is_a: Device, attributes: {pixels: {range: integer}}}
  Door: {mixins: [Labelled], attributes: {width: {range: integer}}}
  Hall: {tree_root: true, attributes: {rack: {range: Rack}, fittings: {range: Labelled, multivalued: true}}}
