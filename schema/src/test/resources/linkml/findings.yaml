# Each case has a schema, and all of its findings with their hints.
independent mistakes all show, once each:
  schema: |
    classes:
      Person:
        is_a: Thng
        slots: [nmae]
        attributes:
          age: {range: interger, requried: true}
          code: {pattern: '[a-z'}
      Student: {is_a: Person}
      Thing:
    slots:
      name:
  findings: |
    3:11: error: `is_a` names `Thng`, which is not a class [schema.unknown-parent] the closest name is `Thing`
    4:13: error: `nmae` is not defined under `slots` [schema.unknown-slot] the closest slot is `name`
    6:20: error: `interger` is not a class, an enum or a type [schema.unknown-range] the closest name is `integer`
    6:30: warning: `requried` is not a key of a slot, and is ignored [schema.unknown-key] the closest key is `required`
    7:23: error: the pattern `[a-z` does not compile: a closing `]` is missing [schema.invalid-pattern] put `\` before a special character that is meant as text

cycles:
  schema: |
    classes:
      A: {is_a: B}
      B: {mixins: [C]}
      C: {is_a: A}
      U: {union_of: [U]}
      Item:
        annotations: {value_slot: value}
        attributes: {value: {any_of: [{range: Item}]}}
    slots:
      s: {is_a: s}
    types:
      t: {typeof: u}
      u: {typeof: t}
    enums:
      E: {include: [{inherits: E}]}
  findings: |
    4:13: error: `C` inherits from itself, through `A` and `B` [schema.cycle] remove one link of the cycle
    5:18: error: `U` is defined in terms of itself [schema.cycle] remove one link of the cycle
    8:43: error: `Item` is defined in terms of itself [schema.cycle] remove one link of the cycle
    10:13: error: `s` inherits from itself [schema.cycle] remove one link of the cycle
    13:15: error: `u` is defined in terms of itself, through `t` [schema.cycle] remove one link of the cycle
    15:28: error: `E` inherits from itself [schema.cycle] remove one link of the cycle

values of the wrong form:
  schema: |
    classes:
      A: text
      B:
        is_a: A
        attributes:
          a: {range: [string, integer], required: maybe, maximum_cardinality: -1}
          b: {value_presence: present, array: {exact_number_dimensions: 65}}
  findings: |
    2:6: warning: a class must be a mapping, so `text` is ignored [schema.wrong-form] write its keys and values, such as `attributes: …`
    6:11: error: `range` takes one name or value, not a list [schema.wrong-form] quote the value if it starts with `[` or `{`; for alternatives, use `any_of`
    6:47: error: `required` takes `true` or `false`, not `maybe` [schema.wrong-form] write `true` or `false`
    6:75: error: `maximum_cardinality` takes a whole number from 0 up, not `-1` [schema.wrong-form] write a whole number from 0 up
    7:27: error: `present` is not a value of `value_presence` [schema.invalid-value] use `PRESENT`, `ABSENT` or `UNCOMMITTED`
    7:36: error: this array has 65 dimensions, and the limit is 64 [schema.invalid-value] for any number of dimensions, write `maximum_number_dimensions: false`

untidy forms that the reference takes:
  schema: |
    classes:
      A:
        mixins: B
        slots: s
        exact mappings: [ex:a]
        description: [not, text]
        annotations: [{tag: a, value: b}]
        attributes: [{name: x, required: yes}, y]
        rules: {postconditions: {slot_conditions: {s: {minimum_value: '1'}}}}
      B:
        slot_usage: {s: {required: true}}
    slots:
      s: {range: integer}
    types:
      string: {typeof: string, pattern: .}
  findings: ''

slots that a class lacks:
  schema: |
    classes:
      A:
        attributes: {name: {is_a: label}}
        slot_usage: {naem: {required: true}}
        unique_keys: {k: {unique_key_slots: [name, other]}}
        any_of: [{slot_conditions: {nowhere: {}}}]
  findings: |
    3:31: warning: `is_a` names `label`, which is not a slot [schema.unknown-parent] define it, or import the schema that does
    4:18: warning: `naem` is not a slot of `A`, so this usage is ignored [schema.unknown-slot] the closest slot is `name`
    5:48: warning: `other` is not a slot of `A`, so this key is not enforced [schema.unknown-slot] define it under `slots` and list it in the class, or make it one of the class's `attributes`
    6:33: warning: `nowhere` is not a slot [schema.unknown-slot] define it under `slots` and list it in the class, or make it one of the class's `attributes`

what is not enforced:
  schema: |
    enums:
      E: {matches: {identifier_pattern: x}}
    classes:
      A:
        attributes:
          id: {identifier: true}
          day: {range: date, minimum_value: 2020-01-01}
          bound: {bindings: [{range: E}]}
          link: {range: A, range_expression: {slot_conditions: {day: {}}}}
          all: {range: A, multivalued: true, inlined_as_list: true}
          fast: {pattern: 'a++'}
        rules:
          - preconditions: {slot_conditions: {day: {equals_expression: '{id} + 1'}}}
            postconditions: {slot_conditions: {bound: {}}}
      B:
        is_a: A
        unique_keys: {k: {unique_key_slots: [day]}}
  findings: |
    2:7: warning: `matches` is not enforced, because its values come from outside the schema [schema.not-enforced] list the values under `permissible_values` to have them checked
    7:41: warning: `minimum_value` is not enforced, because `2020-01-01` is not a number [schema.not-enforced] give a number, or use a `pattern`
    8:15: warning: `bindings` are not enforced [schema.not-enforced] give the bound slot the enum as its range, with `slot_usage`
    9:24: warning: these conditions are not enforced, because the slot holds only an identifier [schema.not-enforced] add `inlined: true` if it should hold the object
    11:23: warning: an atomic group or a possessive repeat is read as a plain one, because JSON Schema has neither [schema.not-enforced] write the pattern without it
    13:68: warning: this rule is not enforced, because the expression `{id} + 1` is not a literal [schema.not-enforced] state the condition with `equals_string`, `equals_number` or bounds
    17:19: warning: this key is not enforced in a collection that may also hold classes without it [schema.not-enforced] move the key to the class that is the collection's range

patterns that no data reaches, or that the reference never compiles:
  schema: |
    settings: {word: '\w+', loop: '{loop}{loop}{loop}'}
    types:
      unused: {typeof: string, pattern: '[z-a]'}
    classes:
      A:
        attributes:
          a: {structured_pattern: {syntax: '('}}
          b: {structured_pattern: {syntax: '{wrod}', interpolated: true}}
          c: {structured_pattern: {syntax: '{word}'}}
          d: {structured_pattern: {syntax: '{loop}', interpolated: true}}
  findings: |
    3:37: warning: the pattern `[z-a]` does not compile: a range in brackets runs backwards; data that uses `unused` is refused [schema.invalid-pattern] put `\` before a special character that is meant as text
    7:40: warning: the pattern `(` does not compile and is not enforced: a closing `)` is missing [schema.invalid-pattern] put `\` before a special character that is meant as text
    8:40: warning: `{wrod}` is matched as text, because there is no such setting [schema.literal-braces] the closest setting is `word`
    9:40: warning: the settings in this pattern are filled in, though by the specification they are text [schema.differs-from-specification] add `interpolated: true`
    10:40: warning: this pattern is not enforced, because its settings expand without end [schema.not-enforced] make sure that no setting uses itself

what has no effect:
  schema: |
    classes:
      A:
        attributes:
          a: {required: true, identifier: true}
          b: {key: true, range: Any}
          c d: {range: integer, ifabsent: string(x)}
          c_d: {annotations: {severity: low, rule_id: no id}}
      B: {is_a: A, slot_usage: {a: {required: false}}}
    enums:
      B: {permissible_values: [x]}
  findings: |
    5:7: warning: `a` and `b` both identify an object, and only `a` counts [schema.slot-clash] change one of the two, or keep them in different classes
    5:29: warning: `Any` is not declared, and is taken to accept any value [schema.undeclared-range] declare a class `Any` with `class_uri: linkml:Any`
    6:39: warning: the default `string(x)` does not fit the slot's range, and is ignored [schema.invalid-value] write it as `string(text)`, `int(5)`, `float(0.5)`, `true` or `EnumName(VALUE)`
    7:7: warning: `c d` and `c_d` both have the key `c_d` in data, and only `c_d` counts [schema.slot-clash] change one of the two, or keep them in different classes
    7:37: warning: `low` is not a value of `severity` [schema.invalid-value] use `error` or `warning`
    7:51: warning: `no id` is not a rule id, and is ignored [schema.invalid-value] use letters, digits, dots and hyphens, as in `name.too-long`
    8:3: warning: `B` is also the name of an enum, which is what a range of that name means [schema.repeated-name] rename one of the two
    8:43: warning: `required: false` relaxes `a`, though by the specification a class can only narrow a slot [schema.differs-from-specification] to satisfy both, set `required` only in the classes that need it

a bound on text is not enforced:
  schema: |
    classes: {A: {attributes: {age: {minimum_value: 0, range: string}}}}
  findings: |
    1:49: warning: `minimum_value` is not enforced where the slot's range is text [schema.not-enforced] give the slot a range such as `integer` or `float`

a default that is no date is ignored, and a condition may name an attribute by its key:
  schema: |
    classes:
      A:
        attributes: {first seen: {range: datetime, ifabsent: datetime(now)}}
        any_of: [{slot_conditions: {first_seen: {required: true}}}]
  findings: |
    3:58: warning: the default `datetime(now)` does not fit the slot's range, and is ignored [schema.invalid-value] write it as `string(text)`, `int(5)`, `float(0.5)`, `true` or `EnumName(VALUE)`

where the specification would build another slot:
  schema: |
    slots:
      top: {multivalued: true, pattern: a}
      child: {is_a: top, multivalued: false}
    classes:
      A: {slots: [child], attributes: {size: {range: integer}, own: {is_a: top}}}
      B: {is_a: A, attributes: {size: {required: true}}, slot_usage: {child: {pattern: b}}}
  findings: |
    3:35: warning: `multivalued: false` has no effect, because a parent of `child` has `multivalued: true` [schema.no-effect] set it in a class's `slot_usage`, or give the slot another parent
    5:60: warning: `own` does not inherit `multivalued` and `pattern`, because only a slot under the schema's `slots` inherits from its parents [schema.no-effect] define it under `slots`, or repeat the keys here
    6:29: warning: `size` is declared again and so loses `range`, which the specification would keep [schema.differs-from-specification] to refine an inherited slot, put it under `slot_usage`
    6:84: warning: this pattern replaces the inherited one, though by the specification both apply [schema.differs-from-specification] to satisfy both, state it only in the classes that need it
