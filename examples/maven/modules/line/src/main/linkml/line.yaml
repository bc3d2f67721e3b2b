id: https://example.com/line
name: line
prefixes:
  linkml: https://w3id.org/linkml/
default_range: string
imports:
  - linkml:types
  - com/example/common/assets

classes:
  Line:
    tree_root: true
    mixins: [Asset]
    attributes:
      stations:
        range: integer
