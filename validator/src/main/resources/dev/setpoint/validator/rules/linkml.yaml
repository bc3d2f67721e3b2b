title: Mistakes in a LinkML schema

frames:
  linkml-schema:
    run: validate ./data.yaml --schema ./example.yaml --class Sensor
    files:
      data.yaml: "name: a\n"
      base.yaml: "classes:\n  Device:\n"
      example.yaml: |
        id: https://example.org/sensors
        <example>
  linkml-lint:
    run: lint ./example.yaml
    files:
      example.yaml: |
        id: https://example.org/sensors
        imports: [linkml:types]
        <example>
  linkml-attributes:
    run: validate ./data.yaml --schema ./example.yaml --class Sensor
    files:
      data.yaml: "name: a\n"
      example.yaml: |
        id: https://example.org/sensors
        imports: [linkml:types]
        settings: {word: '[a-z]+'}
        classes:
          Sensor:
            attributes:
              <example>

rules:
  schema.missing-import:
    severity: error
    summary: An import cannot be found or read.
    reason: >
      An import is looked for in the import map, beside the importing file and on the class path. Nothing is downloaded, so any
      CURIE or URL needs a local copy and an entry in the import map. `linkml:types`, `linkml:units`, `linkml:mappings`,
      `linkml:annotations` and `linkml:extensions` are built in, and the lack of `linkml:meta` is only a warning.
    frame: linkml-schema
    wrong: |
      imports: [bsae]
      classes: {Sensor: {is_a: Device, attributes: {name: {}}}}
    right: |
      imports: [base]
      classes: {Sensor: {is_a: Device, attributes: {name: {}}}}

  schema.unknown-key:
    severity: warning
    summary: A schema has a key that LinkML does not know.
    reason: The key is ignored, so a misspelt constraint would let data pass unchecked.
    frame: linkml-attributes
    wrong: "name: {requried: true}"
    right: "name: {required: true}"

  schema.wrong-form:
    severity: error
    summary: A key of a schema has the wrong kind of value.
    reason: There is no safe way to guess what a list means where one name belongs, or text where a definition does.
    frame: linkml-attributes
    wrong: "name: {range: [string, integer]}"
    right: "name: {any_of: [{range: string}, {range: integer}]}"

  schema.invalid-value:
    severity: error
    summary: A key of a schema has a value that it cannot take.
    reason: >
      The value is not among those that the key allows. For a default or an annotation this is a warning, and the value is
      ignored.
    frame: linkml-attributes
    wrong: "name: {value_presence: present}"
    right: "name: {value_presence: PRESENT}"

  schema.unknown-range:
    severity: error
    summary: A range names no class, enum or type.
    reason: >
      Nothing would say what the slot may hold. Names are matched as they are written, spaces and case included.
      Outside the root class, a check of data gives a warning for this and for like faults, and refuses only the data that reaches them.
    frame: linkml-attributes
    wrong: "name: {range: text}"
    right: "name: {range: string}"

  schema.undeclared-range:
    severity: warning
    summary: A schema uses `Any` or a built-in type without declaring or importing it.
    reason: Setpoint can tell what is meant, but other LinkML tools may fail on the schema or check nothing.
    frame: linkml-schema
    wrong: |
      classes:
        Sensor: {attributes: {name: {range: Any}}}
    right: |
      classes:
        Any: {class_uri: 'linkml:Any'}
        Sensor: {attributes: {name: {range: Any}}}

  schema.unknown-parent:
    severity: error
    summary: A parent, a mixin or a member of a union is not defined.
    reason: >
      The definition would lack whatever it was meant to inherit. Where other LinkML tools pass over the name, as in an
      attribute's `is_a` or in `union_of`, this is a warning.
    frame: linkml-schema
    wrong: |
      classes: {Sensor: {is_a: Device, attributes: {name: {}}}}
    right: |
      imports: [base]
      classes: {Sensor: {is_a: Device, attributes: {name: {}}}}

  schema.unknown-slot:
    severity: error
    summary: A class names a slot that is not defined, or that it does not have.
    reason: >
      A name under a class's `slots` must be defined under the schema's `slots`. In `slot_usage`, a unique key or a condition,
      an unknown name is a warning, because the constraint then does nothing.
    frame: linkml-schema
    wrong: |
      classes: {Sensor: {slots: [name]}}
    right: |
      slots: {name: {}}
      classes: {Sensor: {slots: [name]}}

  schema.unknown-class:
    severity: error
    summary: The class that was asked for is not in the schema.
    reason: A class is named as the schema writes it, or in PascalCase. The examples are checked with `--class Sensor`.
    frame: linkml-schema
    wrong: "classes: {sensors: {attributes: {name: {}}}}"
    right: "classes: {sensor: {attributes: {name: {}}}}"

  schema.cycle:
    severity: error
    summary: A definition inherits from itself, or is made of itself.
    reason: Such a definition has no meaning. A class may hold itself in a slot, and a union may hold itself in a list.
    frame: linkml-schema
    wrong: |
      classes:
        Device: {is_a: Sensor}
        Sensor: {is_a: Device, attributes: {name: {}}}
    right: |
      classes:
        Device: {}
        Sensor: {is_a: Device, attributes: {name: {}}}

  schema.too-large:
    severity: error
    summary: A chain of definitions is too long, or a type has too many parts.
    reason: >
      Inheritance may be 200 definitions deep, and a type may be made of 1,000 types. Types are written out where they are used,
      so a few lines of unions of unions could otherwise fill the memory. `generate` also reports a JSON Schema whose references
      form a chain too long for the thread's stack.
    frame: linkml-schema
    wrong: |
      classes: {Sensor: {attributes: {name: {range: d}}}}
      types:
        a: {base: str}
        b: {union_of: [a, a, a, a, a, a, a, a, a, a]}
        c: {union_of: [b, b, b, b, b, b, b, b, b, b]}
        d: {union_of: [c, c, c, c, c, c, c, c, c, c]}
    right: |
      classes: {Sensor: {attributes: {name: {range: a}}}}
      types:
        a: {base: str}

  schema.repeated-name:
    severity: warning
    summary: Two definitions have one name.
    reason: >
      A schema and its imports share one set of names. The importer's definition replaces the imported one whole, also where the
      imported file uses it. As a range, a type hides an enum, and an enum hides a class.
    frame: linkml-schema
    wrong: |
      imports: [base]
      classes: {Device: {}, Sensor: {attributes: {name: {}}}}
    right: |
      imports: [base]
      classes: {Sensor: {attributes: {name: {}}}}

  schema.slot-clash:
    severity: warning
    summary: Two slots of a class have one key in data, or one role.
    reason: >
      Spaces and hyphens in a slot's name become underscores in data, so two names can meet. A class also has at most one
      identifier or key, and one type designator. Only one of the two slots counts.
    frame: linkml-attributes
    wrong: |
      name: {identifier: true}
      serial: {key: true}
    right: |
      name: {identifier: true}
      serial: {}

  schema.no-effect:
    severity: warning
    summary: A slot says something about its parents that LinkML passes over.
    reason: >
      Only a slot under the schema's `slots` inherits through `is_a` and `mixins`; an attribute does not. A child slot also cannot
      switch off its parent's `multivalued`, `inlined`, `identifier` or the like. A class's `slot_usage` can.
    frame: linkml-schema
    wrong: |
      slots: {label: {required: true}}
      classes:
        Sensor: {attributes: {name: {is_a: label}}}
    right: |
      slots: {label: {required: true}, name: {is_a: label}}
      classes:
        Sensor: {slots: [name]}

  schema.differs-from-specification:
    severity: warning
    summary: A schema relies on what LinkML's Python tools do, where the specification says otherwise.
    reason: >
      Setpoint does as the Python tools do, since schemas are written against them. A tool that follows the specification would
      give other verdicts. If that does not concern you, ignore this rule.
    frame: linkml-schema
    wrong: |
      slots: {name: {required: true}}
      classes:
        Sensor: {slots: [name], slot_usage: {name: {required: false}}}
    right: |
      slots: {name: {}}
      classes:
        Device: {slots: [name], slot_usage: {name: {required: true}}}
        Sensor: {slots: [name]}

  schema.literal-braces:
    severity: warning
    summary: A name in braces in a structured pattern is not replaced.
    reason: >
      A `{name}` is replaced only if the schema has that setting. Otherwise data must hold the braces and the name themselves,
      which is seldom meant.
    frame: linkml-attributes
    wrong: "name: {structured_pattern: {syntax: '{wrod}', interpolated: true}}"
    right: "name: {structured_pattern: {syntax: '{word}', interpolated: true}}"

  schema.not-enforced:
    severity: warning
    summary: A schema demands something of data that Setpoint does not check.
    reason: >
      Some constraints need an ontology, an expression language or objects outside the document. Data that breaks them passes,
      and this warning says so.
    frame: linkml-attributes
    wrong: |
      name: {}
      installed: {range: date, minimum_value: 2020-01-01}
    right: |
      name: {}
      installed: {range: date, pattern: '^20[2-9]'}

  schema.invalid-pattern:
    severity: error
    summary: A pattern in a schema does not compile.
    reason: >
      No value could be checked against it. A `structured_pattern` that does not compile is ignored, with a warning.
    frame: linkml-attributes
    wrong: "name: {pattern: '^[a-z+$'}"
    right: "name: {pattern: '^[a-z]+$'}"

  schema.unused:
    severity: warning
    summary: Nothing uses a definition.
    reason: >
      `setpoint lint` reports a slot, enum, type, mixin or abstract class that no other definition names. In a schema with a
      `tree_root` it also reports a class that has no parent and is no range. Such a definition is left over, or its use is missing.
    frame: linkml-lint
    wrong: |
      slots: {name: {description: What people call it.}}
      classes: {Sensor: {description: A sensor.}}
    right: |
      slots: {name: {description: What people call it.}}
      classes: {Sensor: {description: A sensor., slots: [name]}}

  schema.no-description:
    severity: warning
    summary: A class, slot, enum or type has no description.
    reason: "`setpoint lint` reports it, because descriptions become Javadoc, reference pages and help in editors."
    frame: linkml-lint
    wrong: "classes: {Sensor: {}}"
    right: "classes: {Sensor: {description: A device that measures one quantity.}}"

  schema.naming:
    severity: warning
    summary: A name does not follow LinkML's conventions.
    reason: >
      `setpoint lint` asks for PascalCase in classes and enums, and for snake_case in slots. Tools derive keys, URIs and class
      names from them, and a name that needs no conversion reads the same everywhere.
    frame: linkml-lint
    wrong: "classes: {flow sensor: {description: A sensor.}}"
    right: "classes: {FlowSensor: {description: A sensor.}}"

  schema.undeclared-prefix:
    severity: warning
    summary: A CURIE in a schema has a prefix that is not declared.
    reason: >
      `setpoint lint` reports it, because the CURIE cannot be expanded to a URI. A schema that names a list other than
      `semweb_context` under `default_curi_maps` is not checked for this.
    frame: linkml-lint
    wrong: |
      classes: {Sensor: {description: A sensor., class_uri: 'sosa:Sensor'}}
    right: |
      prefixes: {sosa: 'http://www.w3.org/ns/sosa/'}
      classes: {Sensor: {description: A sensor., class_uri: 'sosa:Sensor'}}

  schema.unsatisfiable:
    severity: error
    summary: No data can satisfy a class.
    reason: >
      `setpoint lint` reports a class with a required field whose constraints contradict each other, or that must hold itself
      without end. An optional field that can have no value is a warning.
    frame: linkml-lint
    wrong: |
      classes:
        Sensor: {attributes: {rate: {range: integer, required: true, minimum_value: 10, maximum_value: 1}}}
    right: |
      classes:
        Sensor: {attributes: {rate: {range: integer, required: true, minimum_value: 1, maximum_value: 10}}}
