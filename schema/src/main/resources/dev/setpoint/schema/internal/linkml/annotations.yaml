# Our own statement of `linkml:annotations`: the names and ranges that data depends on.
id: https://w3id.org/linkml/annotations
name: annotations
default_prefix: linkml
imports: [linkml:types, linkml:extensions]
slots:
  annotations: {is_a: extensions, range: annotation}
classes:
  annotatable: {mixin: true, slots: [annotations]}
  annotation: {is_a: extension, mixins: [annotatable]}
