id: https://example.com/dicts
name: dicts
prefixes:
  linkml: https://w3id.org/linkml/
  ex: https://example.com/
default_prefix: ex
default_range: string
imports: [linkml:types]

classes:
  Any: {class_uri: linkml:Any}
  Alias:
    attributes:
      name: {key: true}
      target: {required: true}
  Price:
    attributes:
      number: {key: true, range: integer}
      amount: {range: decimal}
  Host:
    attributes:
      name: {identifier: true}
      address:
      port: {range: integer}
  Gateway:
    is_a: Host
    attributes:
      routes: {range: Alias, multivalued: true}
  Setting:
    attributes:
      name: {key: true}
      value: {range: Any}
  Site:
    attributes:
      aliases: {range: Alias, multivalued: true}
      prices: {range: Price, multivalued: true}
      hosts: {range: Host, multivalued: true, inlined: true}
      settings: {range: Setting, multivalued: true}
