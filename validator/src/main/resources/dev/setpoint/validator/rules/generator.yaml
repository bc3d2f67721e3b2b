title: Generating Java

frames:
  two-schemas:
    run: generate ./linkml --java ./java --package fleet
    files:
      linkml/port.yaml: |
        id: https://example.com/port
        name: port
        classes:
          Port:
      linkml/site.yaml: |
        id: https://example.com/site
        name: site
        <example>
  two-importers:
    run: generate ./linkml --java ./java --package fleet
    files:
      linkml/port.yaml: |
        id: https://example.com/port
        name: port
        classes:
          Port:
      linkml/rack.yaml: |
        id: https://example.com/rack
        name: rack
        imports: [port]
      linkml/site.yaml: |
        id: https://example.com/site
        name: site
        imports: [port]
        <example>
  two-extensions:
    run: generate ./linkml --java ./java --package fleet
    files:
      linkml/port.yaml: |
        id: https://example.com/port
        name: port
        imports: [linkml:types]
        classes:
          Port:
            attributes:
              type: {designates_type: true, range: string}
      linkml/v1/site.yaml: |
        id: https://example.com/v1
        name: v1
        imports: [../port]
        classes:
          Uplink: {is_a: Port}
      linkml/v2/site.yaml: |
        id: https://example.com/v2
        name: v2
        imports: [../port]
        <example>
  json-schema:
    run: generate ./order.yaml --java ./java --package shop --edition 2
    files:
      order.yaml: |
        type: object
        properties:
          <example>

rules:
  java.name-clash:
    severity: error
    summary: Two definitions would be one Java type.
    reason: >-
      A class's Java name is its name in PascalCase, in the package of its schema's folder. Here another schema of the
      folder defines `Port`. Code is written against these names, so the generator does not change one on its own.
    frame: two-schemas
    wrong: |
      classes:
        port:
    right: |
      classes:
        uplink port:
  java.file-clash:
    severity: warning
    summary: Two Java types differ only in case.
    reason: >-
      Each type is a file, and the usual file systems of macOS and Windows take `Port.java` and `PORT.java` for one. The
      sources compile on Linux and fail there.
    frame: two-schemas
    wrong: |
      classes:
        PORT:
    right: |
      classes:
        PortList:
  java.class-differs:
    severity: error
    summary: An imported class is not the same in all the schemas that import it.
    reason: >-
      A class that several schemas import is written once. An importer can change it, by `apply_to` or by its
      `default_range`, and one Java class then cannot hold the data of them all.
    frame: two-importers
    wrong: |
      classes:
        Fast:
          apply_to: [Port]
          attributes: {speed: }
    right: |
      classes:
        FastPort:
          is_a: Port
          attributes: {speed: }
  java.designator-clash:
    severity: error
    summary: Two schemas give one designator value to their subclasses of a shared class.
    reason: >-
      The shared class is written once, and knows the subclasses of every schema. Here another schema also has an `Uplink`,
      so a mapper that reads a `Port` could not tell which of the two is meant.
    frame: two-extensions
    wrong: |
      classes:
        Uplink: {is_a: Port}
    right: |
      classes:
        FibreUplink: {is_a: Port}
  java.unused-package:
    severity: warning
    summary: A package is given for a schema that no class comes from.
    reason: >-
      The schema is named by its path within the source folder or the jar. A name that matches nothing is usually
      misspelt, and the classes that were meant go to the main package.
    frame: two-schemas
    wrong:
      text: "imports: [port]"
      run: generate ./linkml/site.yaml --java ./java --package fleet --import-into ports=fleet.net
    right:
      text: "imports: [port]"
      run: generate ./linkml/site.yaml --java ./java --package fleet --import-into port=fleet.net
  java.unused-rename:
    severity: warning
    summary: A name that is to be changed is that of no type or field.
    reason: >-
      A type goes by its Java name or by its name in the schema, and a field by `Type.key`. A type that is named after a
      renamed one goes by its new name.
    frame: json-schema
    wrong:
      text: "state: {enum: [open, paid]}"
      run: generate ./order.yaml --java ./java --package shop --rename State=Status
    right:
      text: "state: {enum: [open, paid]}"
      run: generate ./order.yaml --java ./java --package shop --rename OrderState=Status
  java.name-contested:
    severity: warning
    summary: Several types would get one name, so each has a mark added to it.
    reason: >-
      In edition 2 a type is named after what it says itself and where it stands, never after its position. Where two
      still come out alike, each gets a mark that is made from its keys, and that changes when they do.
    frame: json-schema
    wrong: |
      pay:
        anyOf:
          - {type: object, properties: {holder: {}, number: {}}}
          - {type: object, properties: {holder: {}, iban: {}}}
    right: |
      pay:
        anyOf:
          - {title: Card, type: object, properties: {holder: {}, number: {}}}
          - {title: Bank, type: object, properties: {holder: {}, iban: {}}}
  java.keyword-ignored:
    severity: warning
    summary: A keyword that asks for a Java name or type is not followed.
    reason: >-
      Edition 1 follows none of them, since that would rename what code is written against. Edition 2 ignores a value that
      is no Java name, and a type without a package that is not one of the generated ones.
    frame: json-schema
    wrong: "total: {type: string, existingJavaType: BigDecimal}"
    right: "total: {type: number, existingJavaType: java.math.BigDecimal}"

  beans.inexpressible:
    severity: error
    summary: jsonschema2pojo cannot write a bean for a part of the schema.
    reason: >-
      The sources would not compile, so none is written. The usual cause is one of jsonschema2pojo's own keywords: a `javaType` that is
      no class name, or an `extends` that leads back to its own schema.
    run: generate ./example.yaml --java ./java --package fleet --style beans
    wrong: |
      javaType: List<Port>
      properties:
        number: {type: integer}
    right: |
      javaType: fleet.Port
      properties:
        number: {type: integer}

  beans.subclass-not-chosen:
    severity: warning
    summary: The JSON library of the beans cannot choose a subclass by its designator.
    reason: >-
      JSON-B chooses subclasses only by a key that is no property of the class, and a designator is one. It can write these beans, but
      reading one gives the base class or fails. Jackson, Gson and a generated validator choose the right class.
    wrong:
      run: generate ./example.yaml --java ./java --package fleet --style beans --annotations jsonb
      text: &ports |
        id: https://example.com/port
        name: port
        imports: [linkml:types]
        classes:
          Port:
            attributes:
              type: {designates_type: true, range: string}
          Uplink: {is_a: Port}
    right:
      run: generate ./example.yaml --java ./java --package fleet --style beans --annotations gson
      text: *ports
