id: https://example.com/graph
name: graph
prefixes:
  linkml: https://w3id.org/linkml/
  ex: https://example.com/
default_prefix: ex
default_range: string
imports: [linkml:types]

slots:
  id: {identifier: true}
  labels: {range: uriorcurie, multivalued: true, designates_type: true}

classes:
  node:
    abstract: true
    slots: [id, labels]
  powered:
    mixin: true
    attributes:
      rated power: {range: integer}
  asset:
    is_a: node
  pump, rotary:
    is_a: asset
    class_uri: ex:Pump
    mixins: [powered]
  spare pump:
    is_a: pump, rotary
  note:
    abstract: true
    attributes:
      text:
  link:
    attributes:
      kind: {designates_type: true}
  pipe:
    is_a: link
    attributes:
      bore: {range: decimal}
  graph:
    tree_root: true
    attributes:
      nodes: {range: node, multivalued: true, inlined_as_list: true}
      index: {range: node, multivalued: true, inlined: true}
      note: {range: note}
