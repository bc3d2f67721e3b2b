title: Changes between two versions of a schema

frames:
  slots:
    run: diff ./old.yaml ./example.yaml
    files:
      old.yaml: |
        id: https://example.org/fans
        imports: [linkml:types]
        default_range: string
        classes:
          Fan:
            attributes:
              speed: {range: integer, maximum_value: 9000}
      example.yaml: |
        id: https://example.org/fans
        imports: [linkml:types]
        default_range: string
        classes:
          Fan:
            attributes:
              <example>
  stored:
    run: diff ./old.yaml ./example.yaml --examples ./fan.yaml
    files:
      fan.yaml: "speed: 7000\n"
      old.yaml: |
        id: https://example.org/fans
        imports: [linkml:types]
        default_range: string
        classes:
          Fan:
            attributes:
              speed: {range: integer, maximum_value: 9000}
      example.yaml: |
        id: https://example.org/fans
        imports: [linkml:types]
        default_range: string
        classes:
          Fan:
            attributes:
              <example>
  text:
    run: diff ./old.yaml ./example.yaml
    files:
      old.yaml: |
        id: https://example.org/fans
        imports: [linkml:types]
        default_range: string
        classes:
          Fan:
            attributes:
              code: {pattern: '^[A-Z]+$', ifabsent: string(A), unit: {ucum_code: mm}}
      example.yaml: |
        id: https://example.org/fans
        imports: [linkml:types]
        default_range: string
        classes:
          Fan:
            attributes:
              <example>
  either:
    run: diff ./old.yaml ./example.yaml
    files:
      old.yaml: |
        id: https://example.org/fans
        imports: [linkml:types]
        default_range: string
        classes:
          Fan:
            attributes:
              size: {any_of: [{range: integer}, {range: boolean}, {range: date}]}
      example.yaml: |
        id: https://example.org/fans
        imports: [linkml:types]
        default_range: string
        classes:
          Fan:
            attributes:
              <example>
  values:
    run: diff ./old.yaml ./example.yaml
    files:
      old.yaml: |
        id: https://example.org/fans
        imports: [linkml:types]
        default_range: string
        classes: {Fan: {attributes: {state: {range: State}}}}
        enums:
          State:
            permissible_values: [running, stopped]
      example.yaml: |
        id: https://example.org/fans
        imports: [linkml:types]
        default_range: string
        classes: {Fan: {attributes: {state: {range: State}}}}
        enums:
          State:
            <example>
  classes:
    run: diff ./old.yaml ./example.yaml
    files:
      old.yaml: |
        id: https://example.org/fans
        imports: [linkml:types]
        default_range: string
        classes:
          Part: {abstract: true, attributes: {id: {}}}
          Fan: {is_a: Part, attributes: {speed: {}}}
      example.yaml: |
        id: https://example.org/fans
        imports: [linkml:types]
        default_range: string
        classes:
          <example>
  json:
    run: diff ./old.yaml ./example.yaml
    files:
      old.yaml: |
        title: Fan
        $defs: {Drive: {type: object, properties: {speed: {type: integer}}}}
        type: object
        properties:
          motor: {type: object, properties: {speed: {type: integer}}}
      example.yaml: |
        title: Fan
        $defs: {Drive: {type: object, properties: {speed: {type: integer}}}}
        type: object
        properties:
          <example>

rules:
  change.field-added:
    severity: error
    summary: A class has a new field.
    reason: >
      A required one refuses every stored document. An optional one only breaks readers that have not upgraded, or nothing if
      the object is open. In the examples, the old schema has `speed: {range: integer, maximum_value: 9000}`.
    frame: slots
    wrong: |
      speed: {range: integer, maximum_value: 9000}
      serial: {required: true}
    right: |
      speed: {range: integer, maximum_value: 9000}

  change.field-removed:
    severity: error
    summary: A class no longer has a field.
    reason: >
      Documents that use it are refused, and its getter is gone. In the examples, the old schema has `speed: {range: integer,
      maximum_value: 9000}`.
    frame: slots
    wrong: |
      {}
    right: |
      speed: {range: integer, maximum_value: 9000, deprecated: no longer read}

  change.field-renamed:
    severity: error
    summary: A field has another key.
    reason: >
      To stored documents and to Java code, that is one field removed and another added. In the examples, the old schema has
      `speed: {range: integer, maximum_value: 9000}`.
    frame: slots
    wrong: |
      rpm: {range: integer, maximum_value: 9000}
    right: |
      speed: {range: integer, maximum_value: 9000, aliases: [rpm]}

  change.required:
    severity: error
    summary: A field has become required, or optional.
    reason: >
      The first refuses documents that leave it out, and the second lets such documents reach older readers. In the examples,
      the old schema has `speed: {range: integer, maximum_value: 9000}`.
    frame: slots
    wrong: |
      speed: {range: integer, maximum_value: 9000, required: true}
    right: |
      speed: {range: integer, maximum_value: 9000, recommended: true}

  change.type:
    severity: error
    summary: A field has another range, type or form.
    reason: >
      Stored values may no longer fit, and the getter returns another type. In the examples, the old schema has `speed: {range:
      integer, maximum_value: 9000}`.
    frame: slots
    wrong: |
      speed: {range: string}
    right: |
      speed: {range: integer, maximum_value: 9000}

  change.bound:
    severity: error
    summary: A limit on a number, a length or a count has moved.
    reason: >
      A tighter one refuses stored documents, and a looser one breaks older readers. In the examples, the old schema has `speed:
      {range: integer, maximum_value: 9000}`.
    frame: slots
    wrong: |
      speed: {range: integer, maximum_value: 5000}
    right: |
      speed: {range: integer, maximum_value: 9000}

  change.pattern:
    severity: error
    summary: A pattern or a format has changed.
    reason: >
      The example is a shortest text that tells the two apart. A pattern that is only written differently breaks nothing. In the
      examples, the old schema has `code: {pattern: '^[A-Z]+$', ifabsent: string(A), unit: {ucum_code: mm}}`.
    frame: text
    wrong: |
      code: {pattern: '^[A-F]+$', ifabsent: string(A), unit: {ucum_code: mm}}
    right: |
      code: {pattern: '^[A-Z]+$', ifabsent: string(A), unit: {ucum_code: mm}}

  change.constraint:
    severity: error
    summary: A rule, a unique key, a fixed value or another constraint has changed.
    reason: >
      This covers what has no rule of its own, also whether an object takes fields that it does not declare. In the examples,
      the old schema has `speed: {range: integer, maximum_value: 9000}`.
    frame: slots
    wrong: |
      speed: {range: integer, maximum_value: 9000, equals_number: 1200}
    right: |
      speed: {range: integer, maximum_value: 9000}

  change.alternative:
    severity: error
    summary: A union has gained or lost an alternative.
    reason: >
      Under `oneOf` or `exactly_one_of`, a new one also refuses the values that now fit two. In the examples, `size` was an
      integer, a boolean or a date.
    frame: either
    wrong: |
      size: {any_of: [{range: integer}, {range: date}]}
    right: |
      size: {any_of: [{range: date}, {range: integer}, {range: boolean}]}

  change.value-added:
    severity: warning
    summary: An enum has a new value.
    reason: >
      Readers that have not upgraded refuse it. A Java `switch` without a `default` needs a new case, which is not counted as a
      break. In the examples, the old enum has `running` and `stopped`.
    frame: values
    wrong: |
      permissible_values: [running, stopped, paused]
    right: |
      permissible_values: [running, stopped]

  change.value-removed:
    severity: error
    summary: An enum has lost a value.
    reason: >
      Documents that use it are refused, and its constant is gone. In the examples, the old enum has `running` and `stopped`.
    frame: values
    wrong: |
      permissible_values: [running]
    right: |
      permissible_values: {running: {}, stopped: {deprecated: remove the fan instead}}

  change.value-renamed:
    severity: error
    summary: A value of an enum, or a fixed value, is written differently.
    reason: >
      To stored documents, that is one value removed and another added. In the examples, the old enum has `running` and
      `stopped`.
    frame: values
    wrong: |
      permissible_values: [running, halted]
    right: |
      permissible_values: [running, stopped, halted]

  change.default:
    severity: error
    summary: A default has been added, changed or removed.
    reason: >
      A stored document that leaves the field out is still valid, but now says something else. In the examples, the old schema
      has `code: {pattern: '^[A-Z]+$', ifabsent: string(A), unit: {ucum_code: mm}}`.
    frame: text
    wrong: |
      code: {pattern: '^[A-Z]+$', ifabsent: string(B), unit: {ucum_code: mm}}
    right: |
      code: {pattern: '^[A-Z]+$', ifabsent: string(A), unit: {ucum_code: mm}}

  change.meaning:
    severity: error
    summary: The unit of a slot, or the meaning of an enum value, has changed.
    reason: >
      Stored values are still valid, but now say something else. In the examples, the old schema has `code: {pattern:
      '^[A-Z]+$', ifabsent: string(A), unit: {ucum_code: mm}}`.
    frame: text
    wrong: |
      code: {pattern: '^[A-Z]+$', ifabsent: string(A), unit: {ucum_code: cm}}
    right: |
      code: {pattern: '^[A-Z]+$', ifabsent: string(A), unit: {ucum_code: mm}}

  change.definition-added:
    severity: warning
    summary: The schema has a new class, enum or definition.
    reason: >
      That breaks older readers if a document can hold an instance of it, and otherwise nothing. In the examples, the old schema
      has the abstract class `Part` and its subclass `Fan`.
    frame: classes
    wrong: |
      Part: {abstract: true, attributes: {id: {}}}
      Fan: {is_a: Part, attributes: {speed: {}}}
      Pump: {is_a: Part}
    right: |
      Part: {abstract: true, attributes: {id: {}}}
      Fan: {is_a: Part, attributes: {speed: {}}}

  change.definition-removed:
    severity: error
    summary: The schema has lost a class, an enum or a definition.
    reason: >
      Its instances are refused, and its Java type is gone. In the examples, the old schema has the abstract class `Part` and
      its subclass `Fan`.
    frame: classes
    wrong: |
      Part: {abstract: true, attributes: {id: {}}}
    right: |
      Part: {abstract: true, attributes: {id: {}}}
      Fan: {is_a: Part, attributes: {speed: {}}}

  change.definition-renamed:
    severity: error
    summary: A class, an enum or a definition has another name.
    reason: >
      Its Java type is renamed with it, and so is the value that a type designator has for it. In the examples, the old schema
      has the abstract class `Part` and its subclass `Fan`.
    frame: classes
    wrong: |
      Part: {abstract: true, attributes: {id: {}}}
      Blower: {is_a: Part, attributes: {speed: {}}}
    right: |
      Part: {abstract: true, attributes: {id: {}}}
      Fan: {is_a: Part, attributes: {speed: {}}}

  change.hierarchy:
    severity: error
    summary: A class has other parents, or has become abstract or concrete.
    reason: >
      It may then no longer stand where it stood, in documents or in Java. A new mixin alone breaks nothing. In the examples,
      the old schema has the abstract class `Part` and its subclass `Fan`.
    frame: classes
    wrong: |
      Part: {abstract: true, attributes: {id: {}}}
      Fan: {is_a: Part, abstract: true, attributes: {speed: {}}}
    right: |
      Part: {abstract: true, attributes: {id: {}}}
      Fan: {is_a: Part, attributes: {speed: {}}}

  change.documentation:
    severity: warning
    summary: A description has changed, or something has been deprecated or recommended.
    reason: >
      This breaks nothing, and is listed for the release notes. In the examples, the old schema has `speed: {range: integer,
      maximum_value: 9000}`.
    frame: slots
    wrong: |
      speed: {range: integer, maximum_value: 9000, description: In turns a minute.}
    right: |
      speed: {range: integer, maximum_value: 9000}

  change.java:
    severity: error
    summary: A generated type or member is gone, though documents are not affected.
    reason: >
      Java names also follow from where a definition stands. In the examples, the old `motor` was written in place.
    frame: json
    wrong: |
      motor: {$ref: '#/$defs/Drive'}
    right: |
      motor: {type: object, properties: {speed: {type: integer}}}

  change.stored-document:
    severity: error
    summary: The new schema refuses a document under `--examples`.
    reason: >
      If the old schema refused it too, it is listed but is no break. In the examples, the stored document is `speed: 7000`.
    frame: stored
    wrong: |
      speed: {range: integer, maximum_value: 5000}
    right: |
      speed: {range: integer, maximum_value: 9000}
