id: https://example.com/lab
name: lab
prefixes:
  linkml: https://w3id.org/linkml/
default_range: string
imports: [linkml:types]

types:
  Zone: {typeof: string, annotations: {existing_java_type: java.util.Locale}}
enums:
  Unit:
    annotations: {java_name: Measure}
    permissible_values:
      "%": {annotations: {java_name: PERCENT}}
      kg:
classes:
  Lab:
    tree_root: true
    annotations: {java_interfaces: [java.lang.Cloneable]}
    attributes:
      home: {range: uri, annotations: {java_name: homePage}}
      zones: {range: Zone, multivalued: true}
      unit: {range: Unit}
      benches: {range: integer, ifabsent: int(4)}
      tools: {range: Tool, multivalued: true}
  Tool:
    abstract: true
    attributes:
      type: {designates_type: true, required: true}
  Scale: {is_a: Tool}
  Oven: {is_a: Tool, annotations: {java_type: Kiln}}
