id: https://setpoint.dev/linkml/settings/settings
name: setpoint-settings
description: The file .setpoint.yaml, which holds a project's options for checking its documents.
license: Apache-2.0
prefixes:
  linkml: https://w3id.org/linkml/
  settings: https://setpoint.dev/linkml/settings/
default_prefix: settings
default_range: string
imports:
  - linkml:types
annotations: {patterns: ecmascript}

types:
  Count:
    typeof: integer
    description: A limit.
    minimum_value: 1
    maximum_value: 2147483647

enums:
  DeviceRole:
    description: The role of a Margo device.
    permissible_values:
      standalone-cluster:
      cluster-leader:
      standalone-device:
      gateway:

classes:
  SettingsFile:
    tree_root: true
    description: >-
      The options of `setpoint validate` for the folder of this file and all below it. Paths are relative to that folder.
      An option on the command line wins over the same one here.
    attributes:
      version:
        description: The version of this format.
        range: integer
        equals_number: 1
        required: true
        annotations:
          hint: "write `version: 1`; a file of a later version needs a later Setpoint"
      schemas:
        description: Files that are checked against a schema of your own. The first entry that matches a file counts.
        range: SchemaMapping
        multivalued: true
        inlined_as_list: true
      strict:
        description: Whether warnings fail a run too.
        range: boolean
      ignore:
        description: The ids of rules whose findings are dropped.
        multivalued: true
        minimum_cardinality: 0
      exclude:
        description: Globs of the files and folders that are left out.
        multivalued: true
        minimum_cardinality: 0
      together:
        description: Whether the documents are one fleet, in which each is checked against those that it refers to.
        range: boolean
      role:
        description: The role of the device that Margo deployments are for.
        range: DeviceRole
      revision:
        description: The revision that Margo documents are judged by, whatever their shape.
        equals_string_in: [pr1, rc2, rc3]
      client:
        description: The device client whose reading of Margo deployments counts.
        equals_string_in: [specification, sandbox]
      device:
        description: The file with the capabilities of the device that deployments must fit.
      application:
        description: Files or folders with the descriptions that deployments must match.
        multivalued: true
      previous:
        description: Files or folders with the deployments that are now installed, for immutable parameters.
        multivalued: true
      credentials:
        description: The file with the registry credentials that must cover each link.
      artifact:
        description: The chart or Compose package of each component, to check its parameters against.
        range: ArtifactPaths
      artifacts:
        description: The folder that `setpoint pull` wrote, with the charts and Compose packages of all components.
      agent:
        description: The agent that every Ankaios workload is put on, as by `ank apply --agent`.
        pattern: ^[a-zA-Z0-9_-]*$
        annotations:
          expected: the name of an agent, of letters, digits, `-` and `_`
      maxFileSize:
        description: The most bytes of one input, as a number or like `128MiB`.
        any_of: [{range: integer}, {range: string}]
      maxConfigSize:
        description: The most bytes of one Ankaios config, as a number or like `2MiB`.
        any_of: [{range: integer}, {range: string}]
      maxDepth:
        description: The most levels of nesting.
        range: Count
      maxAliasNodes:
        description: The most nodes that aliases may add.
        range: integer
        minimum_value: 0
        maximum_value: 2147483647
      maxPatternSteps:
        description: The most steps of a backtracking match.
        range: Count
      maxCheckSteps:
        description: The most steps of one document's schema check.
        range: Count

  SchemaMapping:
    description: Some files, and the schema that they are checked against in place of the built-in formats.
    attributes:
      files:
        description: Globs, each of which is tried on a file's path below the settings' folder and on every tail of it.
        multivalued: true
        required: true
      schema:
        description: The file of a LinkML schema or a JSON Schema.
        required: true
      class:
        description: The class of the documents, if it is not the schema's root.
      classFromName:
        description: Whether each file's name gives its class, so that `Fan-001.yaml` is a `Fan`.
        range: boolean
      importMap:
        description: The file of a map from import names to paths.
      exactRanges:
        description: Whether a subclass of a range is admitted only where a designator names it.
        range: boolean

  ArtifactPaths:
    description: Paths by the name of a component.
    extra_slots:
      range_expression:
        range: string
