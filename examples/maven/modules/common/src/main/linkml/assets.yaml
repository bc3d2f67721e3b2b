id: https://example.com/assets
name: assets
prefixes:
  linkml: https://w3id.org/linkml/
default_range: string
imports:
  - linkml:types

classes:
  Asset:
    description: Something that the plant keeps a record of.
    mixin: true
    attributes:
      tag:
        required: true
