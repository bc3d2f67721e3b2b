# Each case has a schema, and what stands at some JSON pointers of its output.
classes, enums and helpers:
  schema: |
    default_range: string
    enums:
      colour: {permissible_values: {red: {description: Warm., annotations: {hex: f00}}, blue: {deprecated: faded}}}
    classes:
      catalog: {attributes: {parts: {range: part, multivalued: true, inlined: true}, best: {range: part}}}
      tagged: {mixin: true}
      part:
        description: A part.
        mixins: [tagged]
        annotations: {owner: {value: stores}}
        attributes: {id: {identifier: true}, colour: {range: colour, ifabsent: colour(red), recommended: true}}
  output:
    /$ref: '#/$defs/Catalog'
    /$defs/Colour:
      type: string
      enum: [red, blue]
      x-linkml-enum: {name: colour, origin: schema.yaml, values: {red: {description: Warm., annotations: {hex: f00}}, blue: {deprecated: true}}}
    /$defs/Part:
      description: A part.
      x-linkml-annotations: {owner: stores}
      type: object
      properties:
        id: {type: string, x-linkml-type: string}
        colour: {anyOf: [{$ref: '#/$defs/Colour'}, {type: 'null'}], default: red}
      required: [id]
      additionalProperties: false
      x-linkml-recommended: [colour]
      x-linkml-class: {name: part, origin: schema.yaml, mixins: [Tagged], identifier: id}
    /$defs/Catalog/properties:
      parts: {type: [object, 'null'], additionalProperties: {$ref: '#/$defs/Part__entry'}, x-linkml-dict: {key: id, valueSlot: colour}}
      best: {type: [string, 'null'], x-linkml-type: string, x-linkml-reference: Part}
    /$defs/Part__entry: {x-linkml-range: Part, anyOf: [{$ref: '#/$defs/Part__compact'}, {$ref: '#/$defs/Colour'}, {type: 'null'}]}

each constraint keeps its own advice:
  schema: |
    default_range: string
    types:
      word: {typeof: string, pattern: '^\w+$', annotations: {expected: a word, rule_id: word.form}}
    classes:
      C:
        attributes:
          both: {range: word, required: true, pattern: ^a, annotations: {hint: start with a}}
          advised: {range: word, required: true, annotations: {rule_id: name.form, sensitive: true}}
          soft: {range: integer, required: true, maximum_value: 9, annotations: {severity: warning}}
        rules:
          - description: Soft is never zero.
            postconditions: {slot_conditions: {soft: {minimum_value: 1}}}
  output:
    /$defs/C/properties:
      both:
        type: string
        x-linkml-type: string
        pattern: ^a
        x-linkml-finding: {hint: start with a}
        x-linkml-warning: {pattern: '^\w+$', x-linkml-finding: {rule: word.form, expected: a word}}
      advised:
        type: string
        x-linkml-type: string
        pattern: '^\w+$'
        x-linkml-finding: {rule: name.form, expected: a word}
        x-linkml-sensitive: true
      soft: {type: integer, x-linkml-type: integer, x-linkml-warning: {maximum: 9}}
    /$defs/C/allOf: [{properties: {soft: {minimum: 1}}, x-linkml-rule: true, x-linkml-finding: {hint: Soft is never zero.}}]

defaults:
  schema: |
    default_range: string
    classes:
      base:
        attributes:
          text: {ifabsent: string(a(b) 'c')}
          count: {range: integer, ifabsent: int(5), multivalued: true}
          flag: {range: boolean, ifabsent: 'False'}
          day: {range: date, ifabsent: date("2020-01-31")}
          kind: {range: uriorcurie, ifabsent: class_curie}
          own uri: {range: uri, ifabsent: slot_uri}
      sub class: {is_a: base}
  output:
    /$defs/Base/properties/text/default: a(b) 'c'
    /$defs/Base/properties/count/default: [5]
    /$defs/Base/properties/flag/default: false
    /$defs/Base/properties/day/default: '2020-01-31'
    /$defs/Base/properties/kind/default: ex:Base
    /$defs/SubClass/properties/kind/default: ex:SubClass
    /$defs/Base/properties/own_uri/default: https://example.org/own_uri
