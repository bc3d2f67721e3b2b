# Each case has a schema whose root class is C, and data that is `valid`, `invalid`, or valid but `warned` about.
dates follow the calendar:
  schema:
    classes: {C: {attributes: {d: {range: date}, t: {range: datetime}, e: {range: date_or_datetime}}}}
  valid: [{d: '2024-02-29'}, {d: '2000-02-29'}, {d: '2023-12-31Z'}, {t: '2024-01-31T23:59:59.5-05:00'}, {e: '2024-01-31'}, {e: '2024-01-31T09:00:00'}]
  invalid: [{d: '2023-02-29'}, {d: '1900-02-29'}, {d: '2024-04-31'}, {d: "2024-01-01\n"}, {t: '2024-01-31T24:00:00'}, {e: soon}]

a type has the constraints of its ancestors and of its base:
  schema:
    types:
      small: {typeof: integer, maximum_value: 9, minimum_value: 0}
      smaller: {typeof: small, maximum_value: 3}
      day: {base: XSDDate, uri: 'xsd:date'}
      either: {union_of: [smaller, boolean]}
    classes: {C: {attributes: {a: {range: smaller}, b: {range: day}, c: {range: either}}}}
  valid: [{a: 0}, {a: 3}, {b: '2024-01-01'}, {c: true}, {c: 2}, {c: null}]
  invalid: [{a: -1}, {a: 4}, {b: Monday}, {c: 4}, {c: x}]

null is absent, and so is an empty collection:
  schema:
    enums: {E: {permissible_values: [x]}}
    classes:
      Any: {class_uri: 'linkml:Any'}
      C:
        attributes:
          any: {range: Any, required: true}
          list: {multivalued: true, required: true}
          lifted: {multivalued: true, required: true, minimum_cardinality: 0}
          e: {range: E}
  valid: [{any: [], list: [a], lifted: [], e: null}]
  invalid: [{any: null, list: [a], lifted: []}, {any: 1, list: [], lifted: []}, {any: 1, list: [null], lifted: []}, {any: 1, list: [a]}]

slot_usage replaces all but bounds:
  schema:
    slots:
      s: {pattern: ^a, required: true}
      n: {range: integer, minimum_value: 0, maximum_value: 10}
      k: {equals_string_in: [x, y]}
    classes:
      Base: {slots: [s, n, k]}
      C: {is_a: Base, slot_usage: {s: {pattern: z$, required: false}, n: {minimum_value: -5, maximum_value: 5}, k: {equals_string_in: [x]}}}
  valid: [{s: az, n: 5, k: x}, {}, {s: z}]
  invalid: [{s: a}, {s: az, n: -1}, {s: az, n: 6}, {s: az, k: y}]

a slot takes from its parents what it does not set, zero included:
  schema:
    slots:
      top: {range: integer, minimum_value: 0, multivalued: true, required: true, alias: other}
      child: {is_a: top, multivalued: false, required: false}
    classes: {C: {slots: [child], attributes: {own: {is_a: top}}}}
  valid: [{}, {child: [0], own: text}]
  invalid: [{child: [-1]}, {child: 1}, {other: 1}]

an attribute that is declared again starts afresh, and the first mixin wins:
  schema:
    classes:
      Base: {attributes: {a: {required: true}, b: {range: boolean}}}
      First: {mixin: true, attributes: {b: {range: integer}}}
      Second: {mixin: true, attributes: {b: {range: date}}}
      Applied: {apply_to: C, attributes: {c: {}}}
      C: {is_a: Base, mixins: [First, Second], attributes: {a: {range: integer}}}
  valid: [{a: 1, b: 2, c: x}, {b: 2}]
  invalid: [{a: x}, {a: 1, b: true}]

in a diamond a class beats its own parent:
  schema:
    classes:
      Top: {attributes: {a: {range: string}}}
      Middle: {is_a: Top, slot_usage: {a: {range: integer}}}
      C: {is_a: Middle, mixins: [Top]}
  valid: [{a: 1}]
  invalid: [{a: x}]

a subclass stands for its range:
  schema: &subclasses
    classes:
      Shape: {attributes: {name: {}}}
      Circle: {is_a: Shape, mixins: [Round], attributes: {radius: {range: float}}}
      Round: {mixin: true}
      C: {attributes: {shape: {range: Shape}, round: {range: Round}}}
  valid: [{shape: {radius: 1}}, {round: {radius: 1}}]
  invalid: [{shape: {side: 1}}]

exact ranges refuse a subclass unless the range has no instances:
  exact: true
  schema: *subclasses
  valid: [{shape: {name: a}}, {round: {radius: 1}}]
  invalid: [{shape: {radius: 1}}]

subclasses set the values of a designator:
  schema:
    enums: {Kind: {permissible_values: [a.v1, a.v2, b, plain, n1]}, Narrow: {permissible_values: [n1]}}
    classes:
      C: {attributes: {kind: {range: Kind, designates_type: true, required: true}}}
      A: {is_a: C, slot_usage: {kind: {equals_string_in: [a.v1, a.v2]}}, attributes: {a: {required: true}}}
      B: {is_a: C, slot_usage: {kind: {equals_string: b}}, attributes: {b: {}}}
      N: {is_a: C, slot_usage: {kind: {range: Narrow}}, attributes: {n: {required: true}}}
  valid: [{kind: a.v1, a: x}, {kind: a.v2, a: x}, {kind: b, b: x}, {kind: plain}, {kind: n1, n: x}]
  invalid: [{}, {kind: A, a: x}, {kind: a.v1}, {kind: b, a: x}, {kind: plain, b: x}, {kind: n1}, {kind: 5}, text]

a list of designators names its most specific class:
  schema:
    classes:
      Thing: {abstract: true, attributes: {category: {range: uriorcurie, designates_type: true, multivalued: true}}}
      Named: {mixin: true}
      Gene: {is_a: Thing, mixins: [Named], attributes: {symbol: {}}}
      coding gene: {is_a: Gene, attributes: {protein: {required: true}}}
      C: {attributes: {it: {range: Thing}}}
  valid:
    - it: {category: ['ex:Gene'], symbol: x}
    - it: {category: ['ex:Thing', 'ex:Gene', 'https://example.org/CodingGene'], protein: x}
    - it: {category: ['ex:Gene', 'ex:Named']}
    - it: {protein: x}
    - it: {category: [], protein: x}
    - it: {category: null}
  invalid:
    - it: {category: ['ex:Named']}
    - it: {category: ['ex:Thing']}
    - it: {category: ['ex:Gene'], protein: x}
    - it: {category: ['ex:Gene', 'ex:CodingGene']}
    - it: {category: ['ex:Gene', 'ex:Other']}

a designator names its own class in a class without subclasses:
  schema:
    classes: {C: {attributes: {type: {designates_type: true}}}}
  valid: [{}, {type: C}, {type: null}]
  invalid: [{type: D}]

dicts take each form and check their keys:
  schema:
    classes:
      Item: {attributes: {id: {identifier: true, pattern: '^[a-z]+$'}, n: {range: integer}}}
      C: {attributes: {items: {range: Item, multivalued: true, inlined: true, maximum_cardinality: 4}, link: {range: Item}}}
  valid: [{items: {a: {id: a, n: 1}, b: {n: 1}, c: null, d: 1}, link: a}]
  invalid: [{items: {A: 1}}, {items: {a: {id: b}}}, {items: {a: x}}, {items: [{id: a}]}, {items: {a: 1, b: 1, c: 1, d: 1, e: 1}}, {link: A}]

dict entries may be designated subclasses:
  schema:
    classes:
      Item: {abstract: true, attributes: {id: {key: true, range: integer}, type: {designates_type: true, required: true}, note: {required: true}}}
      Box: {is_a: Item, attributes: {size: {range: integer}}}
      C: {attributes: {items: {range: Item, multivalued: true}}}
  valid: [{items: {'1': {type: Box, note: x, size: 1}}}]
  invalid: [{items: {a: {type: Box, note: x}}}, {items: {'1': {type: Item, note: x}}}, {items: {'1': null}}]

alternatives take the slot's inlining and its default range:
  exact: true
  schema:
    classes:
      Node: {attributes: {id: {identifier: true}}}
      Leaf: {is_a: Node, attributes: {v: {}}}
      C:
        attributes:
          one: {range: Node, inlined: true, any_of: [{range: Leaf}]}
          mixed: {any_of: [{range: integer}, {pattern: ^x}, {range: boolean, multivalued: true}]}
    default_range: string
  valid: [{one: {id: a, v: x}}, {mixed: 1}, {mixed: xy}, {mixed: [true]}]
  warned: [{one: a}]
  invalid: [{one: 1}, {mixed: y}, {mixed: true}, {mixed: [1]}]

a union of classes:
  schema:
    classes:
      A: {attributes: {a: {required: true}}}
      B: {attributes: {id: {identifier: true}}}
      U: {union_of: [A, B]}
      C: {attributes: {linked: {range: U}, held: {range: U, inlined: true}}}
  valid: [{linked: {a: x}}, {linked: b1}, {held: {id: b1}}, {held: {a: x}}]
  invalid: [{linked: {id: b1}}, {held: b1}, {held: {}}]

a recursive union:
  schema:
    classes:
      Item:
        class_uri: linkml:Any
        annotations: {value_slot: value}
        attributes: {value: {any_of: [{range: string}, {range: Item, multivalued: true}, {range: C}]}}
      C: {extra_slots: {range_expression: {range: Item}}, annotations: {extra_keys: '^[a-z]+$'}}
  valid: [{a: x, b: [x, [y], {c: z}]}]
  invalid: [{a: 1}, {a: [[{b: true}]]}, {A: x}]

extra slots are inherited:
  schema:
    classes:
      Open: {extra_slots: {allowed: true}, annotations: {extra_keys: ^x-}}
      Closed: {is_a: Open, extra_slots: {allowed: false}}
      C: {is_a: Open, attributes: {closed: {range: Closed}}}
  valid: [{x-a: [1]}]
  invalid: [{y: 1}, {closed: {x-a: 1}}]

enums combine:
  schema:
    enums:
      Base: {permissible_values: {a: first, b: {}, 'yes': null}}
      More: {inherits: Base, concepts: ['ex:c'], include: [{permissible_values: [d]}], minus: [{permissible_values: [b]}]}
      Dynamic: {inherits: Base, reachable_from: {source_nodes: ['ex:a']}}
    classes: {C: {attributes: {m: {range: More}, d: {range: Dynamic}, r: {enum_range: {inherits: Base}}}}}
  valid: [{m: a}, {m: 'yes'}, {m: 'ex:c'}, {m: d}, {d: anything}, {r: b}]
  invalid: [{m: b}, {d: 1}, {r: d}]

structured patterns:
  schema:
    settings: {digit: '[0-9]', pair: {setting_value: '{digit}{2}'}}
    classes:
      C:
        attributes:
          whole: {structured_pattern: {syntax: '{pair}|x', interpolated: true}}
          part: {structured_pattern: {syntax: '{pair}', interpolated: true, partial_match: true}}
          plain: {structured_pattern: {syntax: '{digit}'}}
  valid: [{whole: '12'}, {whole: x}, {part: a12b}, {plain: '1'}]
  invalid: [{whole: '123'}, {whole: ax}, {part: a1b}, {plain: '{digit}'}]

collections:
  schema:
    classes:
      C:
        attributes:
          pair: {multivalued: true, exact_cardinality: 2, list_elements_unique: true}
          notTwo: {multivalued: true, any_of: [{maximum_cardinality: 1}, {minimum_cardinality: 3}]}
          never: {value_presence: ABSENT, multivalued: true}
  valid: [{pair: [a, b]}, {notTwo: [a]}, {notTwo: [a, b, c]}, {never: []}, {never: null}]
  invalid: [{pair: [a]}, {pair: [a, a]}, {pair: [a, b, c]}, {notTwo: [a, b]}, {never: [a]}]

arrays:
  schema:
    classes:
      C:
        attributes:
          any: {range: integer, array: {}}
          some: {range: integer, array: {minimum_number_dimensions: 1, maximum_number_dimensions: 2}}
          grid: {range: integer, array: {dimensions: [{exact_cardinality: 2}, {maximum_cardinality: 1}]}}
          rows: {range: integer, array: {dimensions: [{exact_cardinality: 1}], maximum_number_dimensions: false}}
  valid: [{any: [[[1]]]}, {some: [1]}, {some: [[1]]}, {grid: [[1], [2]]}, {rows: [[[1, 2]]]}]
  invalid: [{any: 1}, {any: [[x]]}, {some: [[[1]]]}, {some: [1, [1]]}, {grid: [[1]]}, {grid: [[1], [2, 3]]}, {grid: [[[1]], [[2]]]}, {rows: [1, 2]}]

rules are inherited, with their else, open world and deactivation:
  schema:
    classes:
      Base:
        attributes: {flag: {range: boolean}, a: {}, b: {}, long name: {}}
        rules:
          - preconditions: {slot_conditions: {flag: {equals_expression: 'True'}}}
            postconditions: {slot_conditions: {a: {}}}
            elseconditions: {slot_conditions: {a: {value_presence: ABSENT}, b: {value_presence: ABSENT}}}
          - {open_world: true, postconditions: {slot_conditions: {long name: {equals_string: x}}}}
          - {deactivated: true, postconditions: {slot_conditions: {b: {required: true}}}}
      C: {is_a: Base}
  valid: [{}, {flag: true, a: x}, {flag: null, a: null}, {long_name: x}]
  invalid: [{flag: true}, {flag: true, a: null}, {flag: false, b: x}, {a: x}, {long_name: y}]

a bidirectional rule, and none_of in a precondition:
  schema:
    classes:
      C:
        attributes: {a: {}, b: {}, c: {}, d: {}}
        rules:
          - {bidirectional: true, preconditions: {slot_conditions: {a: {}}}, postconditions: {slot_conditions: {b: {}}}}
          - preconditions: {none_of: [{slot_conditions: {c: {equals_string: skip}}}]}
            postconditions: {slot_conditions: {d: {}}}
  valid: [{c: skip}, {a: x, b: x, d: x}]
  invalid: [{}, {a: x, d: x}, {b: x, d: x}, {c: other}]

a parent may list its children as alternatives:
  schema:
    classes:
      Pet: {abstract: true, exactly_one_of: [{is_a: Cat}, {is_a: Dog}]}
      Cat: {is_a: Pet, attributes: {lives: {range: integer}}}
      Dog: {is_a: Pet, attributes: {tricks: {range: integer}}}
      C: {attributes: {pet: {range: Pet}}}
  valid: [{pet: {lives: 9}}, {pet: {tricks: 1}}]
  invalid: [{pet: {lives: 9, tricks: 1}}]

range expressions:
  schema:
    classes:
      Size: {attributes: {unit: {}, values: {range: integer, multivalued: true}}}
      C:
        attributes:
          size: {range: Size, range_expression: {slot_conditions: {unit: {equals_string: m}, values: {maximum_value: 3}}}}
  valid: [{size: {}}, {size: {unit: m, values: [3]}}]
  invalid: [{size: {unit: kg}}, {size: {values: [1, 4]}}]

identifier prefixes bind only when closed:
  schema:
    classes:
      Closed: {id_prefixes: [ex], id_prefixes_are_closed: true, attributes: {id: {identifier: true}}}
      C: {id_prefixes: [a.b], attributes: {id: {identifier: true}, closed: {range: Closed, inlined: true}}}
  valid: [{id: 'a.b:1', closed: {id: 'ex:1'}}, {id: 'a.b:1', closed: {id: 'https://example.org/1'}}]
  warned: [{id: 'aXb:1'}]
  invalid: [{id: 'a.b:1', closed: {id: 'other:1'}}]

warnings:
  schema:
    enums: {Known: {permissible_values: [v1]}}
    classes:
      C:
        attributes:
          name: {recommended: true, pattern: '^[a-z]+$', annotations: {severity: warning}}
          version: {range: Known, annotations: {severity: warning}}
  valid: [{name: a, version: v1}, {name: a, version: null}]
  warned: [{}, {name: A}, {name: a, version: v2}]
  invalid: [{name: a, version: [v1]}]

names that collide or need escaping:
  schema:
    enums: {größe: {permissible_values: [x]}, a_b: {permissible_values: [y]}}
    classes:
      a b: {attributes: {p: {}}}
      AB: {attributes: {q: {}}}
      C: {attributes: {'my slot, too': {range: a b}, x-y: {range: AB}, g: {range: größe}, e: {range: a_b}}}
  valid: [{my_slot_too: {p: x}, x_y: {q: x}, g: x, e: y}]
  invalid: [{my_slot_too: {q: x}}, {x-y: {}}, {g: y}]

an identifier that refers to its own class:
  schema:
    classes: {C: {attributes: {id: {identifier: true, range: C}}}}
  valid: [{id: a}]
  invalid: [{id: {}}]

only uriorcurie takes a relative reference:
  schema:
    classes: {C: {attributes: {either: {range: uriorcurie}, curie: {range: curie}, uri: {range: uri}}}}
  valid: [{either: 5932-9}, {either: 'ex:a'}, {curie: 'ex:a'}, {uri: 'urn:a'}]
  invalid: [{either: two words}, {either: ''}, {curie: plain}, {uri: plain}]

a short entry of a dict is complete as one of the range's classes:
  schema:
    classes:
      Base: {abstract: true, attributes: {id: {key: true}, size: {range: integer}}}
      Sized: {is_a: Base, slot_usage: {size: {required: true}}}
      Tagged: {attributes: {id: {key: true}, type: {designates_type: true}}}
      Plain: {is_a: Tagged}
      Priced: {is_a: Tagged, attributes: {price: {required: true}}}
      C: {attributes: {sizes: {range: Base, multivalued: true}, tags: {range: Tagged, multivalued: true}}}
  valid: [{sizes: {a: 1}}, {tags: {a: Plain, b: null}}]
  invalid: [{sizes: {a: null}}, {tags: {a: Other}}, {tags: {a: Priced}}]

a mixin that a class lists again beats its parent:
  schema:
    slots: {size: {}}
    classes:
      Sized: {mixin: true, slots: [size], slot_usage: {size: {range: integer}}}
      Parent: {mixins: [Sized], slot_usage: {size: {range: boolean}}}
      C: {is_a: Parent, mixins: [Sized]}
  valid: [{size: 1}]
  invalid: [{size: true}]

the nearest pattern replaces the inherited one, also for references and keys:
  schema:
    settings: {n: '[0-9]+'}
    slots: {code: {identifier: true, range: string, pattern: ^any}}
    classes:
      Part: {slots: [code], slot_usage: {code: {structured_pattern: {syntax: 'P-{n}'}}}}
      Fan: {is_a: Part, slot_usage: {code: {structured_pattern: {syntax: 'F-{n}'}}}}
      C:
        attributes:
          fan: {range: Fan, inlined: true}
          link: {range: Part}
          own: {range: Part, pattern: ^X}
          dict: {range: Part, multivalued: true, inlined: true}
  valid: [{fan: {code: F-1}}, {link: P-1}, {link: F-1}, {own: X-1}, {dict: {F-1: {}, P-1: {}}}]
  invalid: [{fan: {code: P-1}}, {link: X-1}, {own: P-1}, {dict: {X-1: {}}}]

operators in slot_usage replace the inherited ones:
  schema:
    slots: {s: {none_of: [{equals_string: a}], all_of: [{pattern: '[ab]'}]}}
    classes: {C: {slots: [s], slot_usage: {s: {none_of: [{equals_string: b}], all_of: [{pattern: '[abc]'}]}}}}
  valid: [{s: a}, {s: c}]
  invalid: [{s: b}, {s: d}]

patterns mean what they do in Python:
  schema: &patterns
    classes:
      C:
        attributes:
          word: {pattern: '^\w+\b$'}
          digits: {pattern: '^\d+$'}
          letters: {pattern: '^[^\W\d]+\Z'}
          ascii: {pattern: '(?a)^\w+$'}
  valid: [{word: Müllé}, {word: "a\n"}, {digits: ١٢}, {letters: é_a}, {ascii: "a\n"}]
  invalid: [{word: a€}, {word: "a\n\n"}, {letters: é1}, {letters: "a\n"}, {letters: é-}, {ascii: é}]

a schema may ask for the patterns of JSON Schema:
  schema:
    annotations: {patterns: ecmascript}
    classes: {C: {attributes: {word: {pattern: '^\w+$'}}}}
  valid: [{word: a}]
  invalid: [{word: é}, {word: "a\n"}]

an identifier may recur, but not in one list:
  schema:
    classes:
      Unit: {attributes: {id: {identifier: true}, name: {}}}
      Reading: {attributes: {unit: {range: Unit, inlined: true}}}
      C:
        attributes:
          readings: {range: Reading, multivalued: true}
          units: {range: Unit, multivalued: true, inlined_as_list: true}
  valid:
    - {readings: [{unit: {id: kWh}}, {unit: {id: kWh, name: a}}], units: [{id: kWh}]}
  warned: [{readings: [{unit: {id: kWh, name: a}}, {unit: {id: kWh, name: b}}]}]
  invalid: [{readings: [{unit: {id: kWh}}], units: [{id: kWh}, {id: kWh}]}]

a multivalued array is one array:
  schema:
    classes: {C: {attributes: {grid: {range: float, multivalued: true, array: {exact_number_dimensions: 2}}}}}
  valid: [{grid: [[1.5, 2.5], [3.5, 4.5]]}]
  invalid: [{grid: [1.5]}, {grid: [[[1.5]]]}]

a document may name its class, as linkml-convert writes it:
  schema:
    classes: {C: {attributes: {label: {}, inner: {range: D}}}, D: {}}
  valid: [{label: a, '@type': C}, {'@type': 'ex:C', '@context': {a: b}}, [{'@type': C}]]
  invalid: [{'@type': D}, {'@type': C, other: 1}, {inner: {'@type': D}}]

a fault stops only the data that reaches it:
  schema:
    slots: {label: string, size: {range: sise}}
    enums: {E: {inherits: Gone}}
    classes:
      Orphan: {is_a: Gone}
      Listed: {slots: {label: string}}
      U: {union_of: [Gone, Part]}
      Part: {attributes: {a: {range: integer}, b: {range: interger}, c: {pattern: '['}}}
      Mended: {slots: [size], slot_usage: {size: {range: integer}}}
      C:
        slots: [label, size]
        attributes: {orphan: {range: Orphan}, u: {range: U}, e: {range: E}, mended: {range: Mended}}
  valid: [{label: a, u: {a: 1, b: null}, e: x, mended: {size: 1}}]
  invalid: [{size: 1}, {orphan: {}}, {u: {b: 1}}, {u: {c: x}}, {u: {a: x}}]

identified alternatives make a dict:
  schema:
    classes:
      Part: {abstract: true}
      Fan: {is_a: Part, attributes: {id: {identifier: true}, rpm: {range: integer}, blades: {range: integer}}}
      Pump: {is_a: Part, attributes: {id: {identifier: true}, bar: {range: float}, lift: {range: float}}}
      C:
        attributes:
          parts: {range: Part, multivalued: true, inlined_as_list: false, any_of: [{range: Fan}, {range: Pump}]}
  valid: [{parts: {f1: {rpm: 900}, p1: {id: p1, bar: 2}, f2: null}}]
  invalid: [{parts: {f1: {rpm: fast}}}, {parts: {f1: {id: f2}}}, {parts: [{id: f1}]}]

without any range a slot takes any value, and expects text:
  schema:
    classes: {C: {attributes: {a: {}, n: {minimum_value: 0}}}}
  valid: [{a: x}, {a: null}]
  warned: [{a: 5}, {a: {b: [c]}}, {n: 1}]
  invalid: [{n: -1}]

beside a slot's pattern its type's only warns, but the built-in form holds:
  schema:
    types: {Page: {typeof: uri, pattern: '^https:'}}
    classes:
      C:
        attributes:
          own: {range: Page, pattern: '^ftp:'}
          both: {range: Page, all_of: [{pattern: '[.]org$'}]}
  valid: [{both: 'https://a.org'}]
  warned: [{own: 'ftp://a.org'}]
  invalid: [{own: 'https://a.org'}, {own: 'ftp://a b'}, {both: 'ftp://a.org'}, {both: 'https://a.com'}]
