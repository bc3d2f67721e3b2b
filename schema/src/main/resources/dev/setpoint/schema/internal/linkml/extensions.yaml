# Our own statement of `linkml:extensions`: the names and ranges that data depends on.
id: https://w3id.org/linkml/extensions
name: extensions
default_prefix: linkml
imports: [linkml:types]
slots:
  extensions: {range: extension, multivalued: true, inlined: true}
  extension_tag: {alias: tag, key: true, range: uriorcurie}
  extension_value: {alias: value, range: AnyValue, required: true, annotations: {simple_dict_value: true}}
classes:
  AnyValue: {class_uri: 'linkml:Any'}
  extension: {slots: [extension_tag, extension_value, extensions]}
  extensible: {mixin: true, slots: [extensions]}
