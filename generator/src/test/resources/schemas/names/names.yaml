id: https://example.com/names
name: names
prefixes:
  linkml: https://w3id.org/linkml/
  ex: https://example.com/
default_prefix: ex
default_range: string
imports: [linkml:types]

enums:
  Sign:
    description: "Ends a comment */ at C:\\users\\u000a <b>@see {@link Nothing} & `*/` `a}b` café 😀"
    permissible_values:
      "=":
      "":
      "a b": {description: "*/ @deprecated"}
      "A-B":
      "a_b":
      "1st":
      "class":
      "\"\\u0022\n":
      "größe":
classes:
  String: {attributes: {value: {}, list: {range: List}}}
  Object: {attributes: {string: {range: String}, java: {multivalued: true}, usage: {range: Builder}}}
  List: {attributes: {items: {range: Object, multivalued: true}}}
  Builder: {attributes: {builder: {range: Builder}, build: {}, to_builder: {}}}
  Sub: {is_a: Builder, attributes: {more: {range: Builder}}}
  Override: {}
  Nullable: {}
  Map: {}
  Class: {}
  Record: {}
  Type: {}
  Entry: {attributes: {key: {key: true}, entry: {range: integer}}}
  JsonProperty: {}
  ModelSupport: {}
  ModelReader: {}
  3d point: {}
  Members:
    attributes:
      class:
      "null":
      default:
      equals: {range: Any}
      hashCode:
      wait: {range: integer}
      foo-bar:
      fooBar:
      FooBar:
      1st:
      MAX_AGE:
      URLPath:
      "%s":
      other:
      that:
      fields:
      value: {multivalued: true}
      add_value:
      day: {range: date}
      day_text:
      entries: {range: Entry, multivalued: true}
      read_entries: {range: Any}
      sign: {range: Sign, multivalued: true}
      größe:
  Any: {class_uri: linkml:Any}
