title: Checking against a schema

frames:
  job:
    run: validate ./example.yaml --schema ./job.yaml
    files:
      example.yaml: <example>
      job.yaml: |
        title: Job
        type: object
        additionalProperties: false
        properties:
          name: {type: string, pattern: "^[a-z]+$", maxLength: 12}
          version: {type: string}
          replicas: {type: integer, minimum: 1}
          level: {enum: [debug, info]}
          start: {type: string, format: date}
          user: {not: {const: root}}
          ports: {type: array, minItems: 1, uniqueItems: true}
          memory: {anyOf: [{const: auto}, {type: string, pattern: "^[0-9]+Mi$"}]}
          privileged: false
          source: {oneOf: [{$ref: "#/$defs/Git"}, {$ref: "#/$defs/Archive"}]}
        $defs:
          Git:
            additionalProperties: false
            required: [kind, repository]
            properties: {kind: {const: git}, repository: {type: string}}
          Archive:
            additionalProperties: false
            required: [kind, url]
            properties: {kind: {const: archive}, url: {type: string}}
  plant:
    run: validate ./example.yaml --schema ./plant.yaml --together
    files:
      example.yaml: <example>
      plant.yaml: |
        id: https://example.com/plant
        name: plant
        imports: [linkml:types]
        classes:
          Plant:
            tree_root: true
            attributes:
              fans: {range: Fan, multivalued: true, inlined_as_list: true}
              rooms: {range: Room, multivalued: true, inlined_as_list: true}
          Fan:
            attributes:
              id: {identifier: true}
              room: {range: Room}
          Room:
            attributes:
              id: {identifier: true}
  site:
    run: validate ./example.yaml --schema ./site.yaml
    files:
      example.yaml: <example>
      site.yaml: |
        id: https://example.com/site
        name: site
        imports: [linkml:types]
        classes:
          Site:
            tree_root: true
            attributes:
              owner: {recommended: true}
              zones: {range: Zone, multivalued: true}
          Zone:
            attributes:
              name: {key: true}
              floor: {range: integer}
  schema-option:
    run: validate ./data.yaml --schema ./schema.yaml
    files:
      schema.yaml: <example>
      data.yaml: "name: backup\n"

rules:
  document.unknown-class:
    severity: error
    summary: A file's name does not start with a class of the schema.
    reason: >
      With `--class-from-name`, the part of the name before a hyphen or the extension is the document's class. Checked against
      another class, an invalid example would fail for the wrong reason, and so pass its test.
    frame: plant
    wrong:
      text: "id: fan-1"
      run: validate ./Fna-001.yaml --schema ./plant.yaml --class-from-name
      files: {Fna-001.yaml: <example>}
    right:
      text: "id: fan-1"
      run: validate ./Fan-001.yaml --schema ./plant.yaml --class-from-name
      files: {Fan-001.yaml: <example>}

  reference.unknown:
    severity: error
    summary: A reference names no object.
    reason: With `--together`, the paths are the whole data set, so each identifier that a slot refers to must be defined in them.
    frame: plant
    wrong: "rooms: [{id: hall}]\nfans: [{id: fan-1, room: hal}]"
    right: "rooms: [{id: hall}]\nfans: [{id: fan-1, room: hall}]"

  reference.wrong-class:
    severity: error
    summary: A reference names an object of another class than its slot's range.
    reason: The object must be an instance of the range, or of a class that has the range as an ancestor or a mixin.
    frame: plant
    wrong: "rooms: [{id: hall}]\nfans: [{id: fan-1, room: fan-1}]"
    right: "rooms: [{id: hall}]\nfans: [{id: fan-1, room: hall}]"

  field.unknown:
    severity: error
    summary: A mapping has a key that its schema does not allow.
    reason: >
      The consumer would refuse the key or, worse, ignore it. When the key is a misspelling of a required field, this is the only
      finding; the field is not also reported as missing.
    frame: job
    wrong: "replcas: 2"
    right: "replicas: 2"

  field.misplaced:
    severity: error
    summary: A field stands at the wrong level.
    reason: A mapping above, below or beside this one has a field of this name and lacks it. The usual cause is indentation.
    frame: job
    wrong: |
      source:
        kind: git
      repository: https://example.com/jobs.git
    right: |
      source:
        kind: git
        repository: https://example.com/jobs.git

  field.other-type:
    severity: error
    summary: A mapping has the fields of another subtype.
    reason: Either the field that chooses the subtype is wrong, or the fields were copied from an object of another kind.
    frame: job
    wrong: "source: {kind: git, url: https://example.com/jobs.tar}"
    right: "source: {kind: archive, url: https://example.com/jobs.tar}"

  field.missing:
    severity: error
    summary: A required field is absent or has no value.
    reason: The schema requires it, always or because of the fields beside it. A default does not make a required field optional.
    frame: job
    wrong: "source: {kind: git}"
    right: "source: {kind: git, repository: https://example.com/jobs.git}"

  field.recommended:
    severity: warning
    summary: A field that a LinkML schema recommends is absent.
    reason: The document is valid without it, but the schema's author expects it to be there.
    frame: site
    wrong: "zones: {north: 1}"
    right: "{owner: maintenance, zones: {north: 1}}"

  field.forbidden:
    severity: error
    summary: A field is one that the schema rules out here.
    reason: The schema knows the field and forbids it, always or because of the fields beside it.
    frame: job
    wrong: "{name: backup, privileged: true}"
    right: "{name: backup}"

  key.mismatch:
    severity: error
    summary: An entry of a LinkML dict repeats its key differently.
    reason: The entry's key supplies the object's name, so the object would have two.
    frame: site
    wrong: "{owner: maintenance, zones: {north: {name: south, floor: 1}}}"
    right: "{owner: maintenance, zones: {north: {floor: 1}}}"

  value.type:
    severity: error
    summary: A value is of the wrong type.
    reason: Nothing is converted. A number in quotes is text, and a single value is not a list of one.
    frame: job
    wrong: 'replicas: "2"'
    right: "replicas: 2"

  value.ambiguous:
    severity: error
    summary: Another YAML reader would change an unquoted value.
    reason: >
      Readers take `1.10` for 1.1, `0755` for 493, `no` for false and `12:30:45` for 45045, and they do not agree with each other.
      It is an error where only text is allowed and YAML 1.2 reads a number or a boolean, and otherwise a warning.
    frame: job
    wrong: "version: 1.10"
    right: 'version: "1.10"'

  value.enum:
    severity: error
    summary: A value is not one of those that the schema lists.
    reason: Values are compared exactly, letter case included.
    frame: job
    wrong: "level: Debug"
    right: "level: debug"

  value.pattern:
    severity: error
    summary: Text does not match its pattern.
    reason: The schema gives the form of this text as a regular expression, which is searched for anywhere in it unless anchored.
    frame: job
    wrong: "name: Backup"
    right: "name: backup"

  value.format:
    severity: error
    summary: Text is not of its `format`.
    reason: Setpoint asserts the formats that JSON Schema defines, in every draft.
    frame: job
    wrong: "start: 2030-02-30"
    right: "start: 2030-02-28"

  value.range:
    severity: error
    summary: A number is out of bounds, or not the multiple that it must be.
    reason: Numbers are compared exactly, however large or long they are.
    frame: job
    wrong: "replicas: 0"
    right: "replicas: 1"

  value.length:
    severity: error
    summary: Text is too short or too long.
    reason: The schema bounds its length, which is counted in Unicode code points.
    frame: job
    wrong: "name: nightlybackups"
    right: "name: backup"

  value.count:
    severity: error
    summary: A list or mapping has too few or too many entries.
    reason: The schema bounds how many there are, in all or of one kind. In LinkML a required list must not be empty.
    frame: job
    wrong: "ports: []"
    right: "ports: [8080]"

  value.duplicate:
    severity: error
    summary: An item, identifier or unique key is repeated.
    reason: The consumer could not tell the two apart. The finding stands at the second and gives the line of the first.
    frame: job
    wrong: "ports: [8080, 8080]"
    right: "ports: [8080, 8443]"

  value.contradiction:
    severity: warning
    summary: Two objects have one identifier, and differ in a field.
    reason: >
      A document may write out one object in several places, such as the unit of each reading. If the copies differ, one is wrong
      or two objects share an identifier by mistake.
    run: validate ./example.yaml --schema ./schema.yaml
    wrong:
      text: |
        low: {id: kWh, name: kilowatt hour}
        high: {id: kWh, name: kilowatt}
      files: &units
        schema.yaml: |
          id: https://example.org/meters
          classes:
            Unit: {attributes: {id: {identifier: true}, name: {}}}
            Meter: {attributes: {low: {range: Unit, inlined: true}, high: {range: Unit, inlined: true}}}
    right:
      text: |
        low: {id: kWh, name: kilowatt hour}
        high: {id: kWh}
      files: *units

  value.union:
    severity: error
    summary: A value fits none of its allowed forms, or several where only one may.
    reason: >
      When one form is clearly the closest, you get that form's findings instead of this one. In a Kubernetes object a merge is
      the usual cause, as of a volume with two sources; set the base's field to `null`.
    frame: job
    wrong: "memory: 512MB"
    right: "memory: 512Mi"

  value.forbidden:
    severity: error
    summary: A value is one that the schema rules out.
    reason: The schema excludes it with `not` or `none_of`.
    frame: job
    wrong: "user: root"
    right: "user: backup"

  limit.pattern-steps:
    severity: error
    summary: Matching a pattern took too many steps.
    reason: >
      A pattern with lookaround or back-references can take exponential time, so each match has a budget. Raise it with
      `--max-pattern-steps`, or rewrite the pattern without those, which makes it run in linear time.
    wrong: &runaway
      run: validate ./example.yaml --schema ./schema.yaml
      text: "name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaab"
      files:
        schema.yaml: "properties: {name: {not: {pattern: '^(?=a)(.*a){12}$'}}}\n"
    right:
      <<: *runaway
      files:
        schema.yaml: "properties: {name: {not: {pattern: '^(.*a){12}$'}}}\n"

  limit.check-steps:
    severity: error
    summary: Checking a document against its schema took too many steps.
    reason: >
      A check can take as many steps as the size of the document times the size of the schema, so it has a budget. Split the document,
      or raise the budget with `--max-check-steps`.
    wrong: &spent
      run: validate ./example.yaml --schema ./schema.yaml --max-check-steps 3
      text: "[1, 2, 3, 4]"
      files:
        schema.yaml: "items: {type: integer}\n"
    right:
      <<: *spent
      run: validate ./example.yaml --schema ./schema.yaml --max-check-steps 100

  limit.findings:
    severity: warning
    summary: A document has too many mistakes to report them all.
    reason: >
      Thousands of values that each break the schema in thousands of ways would fill the memory. After 10,000 mistakes, each further
      value is reported for its first one only. The verdict is the same. Often the document is checked against the wrong schema.
    wrong:
      run: validate ./example.yaml --schema ./schema.yaml
      text: |
        - &b [&a [{}, {}, {}, {}, {}, {}, {}, {}], *a, *a, *a, *a, *a, *a, *a]
        - *b
        - *b
        - *b
        - *b
        - *b
        - *b
        - *b
      files: &alphabet
        schema.yaml: |
          items: {items: {items: {required: [a, b, c, d, e, f, g, h, i, j, k, l, m, o, p, q, r, s, t, u]}}}
    right:
      run: validate ./example.yaml --schema ./schema.yaml
      text: "[[[]]]"
      files: *alphabet

  schema.unrecognised:
    severity: error
    summary: A file given as a schema is neither LinkML nor JSON Schema.
    reason: Read as a JSON Schema it would pass every document. Often the schema and a document have been swapped.
    frame: schema-option
    wrong: "name: backup"
    right: "properties: {name: {type: string}}"

  schema.invalid-crd:
    severity: error
    summary: A CustomResourceDefinition cannot be read as a schema.
    reason: It must be of `apiextensions.k8s.io/v1`, name its group and kind, and serve a version that has a schema.
    wrong: &unserved
      run: validate ./example.yaml --schema ./crd.yaml
      text: "{apiVersion: example.com/v1, kind: Backup, metadata: {name: nightly}}"
      files:
        crd.yaml: |
          apiVersion: apiextensions.k8s.io/v1
          kind: CustomResourceDefinition
          spec:
            group: example.com
            names: {kind: Backup}
            versions: [{name: v1, served: false, schema: {openAPIV3Schema: {type: object}}}]
    right:
      <<: *unserved
      files:
        crd.yaml: |
          apiVersion: apiextensions.k8s.io/v1
          kind: CustomResourceDefinition
          spec:
            group: example.com
            names: {kind: Backup}
            versions: [{name: v1, served: true, schema: {openAPIV3Schema: {type: object}}}]

  schema.no-root:
    severity: error
    summary: A schema does not say what a document is an instance of.
    reason: It holds only classes or definitions. Choose one with `--class`, or mark the root in the schema.
    frame: schema-option
    wrong: |
      $defs:
        Job: {required: [name]}
    right: |
      $ref: "#/$defs/Job"
      $defs:
        Job: {required: [name]}

  schema.accepts-everything:
    severity: warning
    summary: A JSON Schema constrains nothing.
    reason: Every document would pass, which is seldom what a check is for.
    frame: schema-option
    wrong: "title: Job"
    right: "{title: Job, type: object}"

  schema.invalid-keyword:
    severity: error
    summary: A keyword of a JSON Schema has a value that means nothing.
    reason: Validators differ in what they make of it, and some silently drop the constraint.
    frame: schema-option
    wrong: "required: name"
    right: "required: [name]"

  schema.ignored-keyword:
    severity: warning
    summary: Something in a JSON Schema looks like a constraint and is not one.
    reason: >
      A misspelt keyword, one from a later draft, an unknown format and, before 2019-09, a keyword beside `$ref` are all ignored,
      so the schema passes more than its author meant.
    frame: schema-option
    wrong: "{type: object, requierd: [name]}"
    right: "{type: object, required: [name]}"

  schema.unknown-draft:
    severity: warning
    summary: A JSON Schema names a draft that Setpoint does not know.
    reason: The schema is read as 2020-12, so keywords of its own dialect are not enforced.
    frame: schema-option
    wrong: "{$schema: 'http://json-schema.org/draft-03/schema#', type: object}"
    right: "{$schema: 'http://json-schema.org/draft-07/schema#', type: object}"

  schema.unresolved-ref:
    severity: error
    summary: A `$ref` leads nowhere, or to the network.
    reason: >
      Every reference is resolved when the schema is loaded, whether or not a document reaches it. Setpoint reads only local files;
      `--import-map` maps an address to a copy.
    frame: schema-option
    wrong: |
      $ref: "#/$defs/Jobs"
      $defs:
        Job: {required: [name]}
    right: |
      $ref: "#/$defs/Job"
      $defs:
        Job: {required: [name]}

  schema.ref-cycle:
    severity: error
    summary: References lead in a circle without going into the value.
    reason: A check would never end. A schema may refer to itself for a member or an item.
    frame: schema-option
    wrong: "allOf: [{$ref: '#'}]"
    right: "properties: {next: {$ref: '#'}}"

  schema.invalid-import-map:
    severity: error
    summary: An import map is not a mapping from names to local paths.
    reason: Setpoint fetches nothing, so an address cannot stand for an import.
    run: validate ./data.yaml --schema ./schema.yaml --import-map ./example.yaml
    wrong:
      text: "https://example.com/job: https://example.org/job.yaml"
      files: &mapped
        data.yaml: "name: backup\n"
        schema.yaml: "$ref: https://example.com/job\n"
        job.yaml: "required: [name]\n"
    right:
      text: "https://example.com/job: job.yaml"
      files: *mapped
