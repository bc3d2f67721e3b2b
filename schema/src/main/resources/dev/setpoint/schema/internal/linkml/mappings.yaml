# Our own statement of `linkml:mappings`: the names and ranges that data depends on.
id: https://w3id.org/linkml/mappings
name: mappings
default_prefix: linkml
imports: [linkml:types]
slots:
  mappings: {range: uriorcurie, multivalued: true}
  exact mappings: {is_a: mappings}
  close mappings: {is_a: mappings}
  related mappings: {is_a: mappings}
  narrow mappings: {is_a: mappings}
  broad mappings: {is_a: mappings}
  deprecated element has exact replacement: {range: uriorcurie}
  deprecated element has possible replacement: {range: uriorcurie}
