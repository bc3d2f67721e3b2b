id: https://setpoint.dev/linkml/ankaios/core
name: ankaios-core
annotations: {patterns: ecmascript}
description: What both versions of the Eclipse Ankaios manifest share.
license: Apache-2.0
prefixes:
  linkml: https://w3id.org/linkml/
  ankaios: https://setpoint.dev/linkml/ankaios/
default_prefix: ankaios
default_range: string
imports:
  - linkml:types

types:
  Name:
    typeof: string
    description: The name of a workload, a config or an alias.
    pattern: ^[a-zA-Z0-9_-]{1,63}$
    annotations:
      rule_id: name.invalid
      expected: a name of 1 to 63 letters, digits, `-` and `_`
      hint: name a key at the top of `configs`; a template reaches what is inside it

  MountPoint:
    typeof: string
    description: The absolute path of a file in a container. It has no `..` segment and does not end in a slash.
    pattern: ^(/+\.)*/+([^/.\x00]|\.[^/.\x00]|\.\.[^/\x00])[^/\x00]*(/+(\.|([^/.\x00]|\.[^/.\x00]|\.\.[^/\x00])[^/\x00]*))*$
    annotations:
      rule_id: file.invalid-mount-point
      expected: the absolute path of a file
      hint: start with `/`, end with the file's name, and leave out `..`

  FileMode:
    typeof: string
    description: Permission bits in octal, from `0000` to `0777`.
    pattern: ^0?[0-7]{3}$
    annotations:
      rule_id: file.invalid-mode
      expected: a file mode from `0000` to `0777`
      hint: write octal digits in quotes, such as "0640"

  FileOwner:
    typeof: string
    description: A numeric user id, or a user id and a group id joined by a colon.
    pattern: ^[0-9]{1,10}(:[0-9]{1,10})?$
    annotations:
      rule_id: file.invalid-owner
      expected: a numeric `uid` or `uid:gid`
      hint: write the ids in quotes, such as "1000:1000"; names mean nothing outside the container

  FilterMask:
    typeof: string
    description: A path into the state. Its segments are joined by dots, and `*` stands for any key.
    pattern: ^(\*|[a-zA-Z0-9_-]+)(\.(\*|[a-zA-Z0-9_-]+))*$
    annotations:
      rule_id: access.invalid-mask
      expected: a path of names and `*`, joined by dots
      hint: write a path such as `desiredState.workloads.*.agent`, or "*" for everything

  WorkloadPattern:
    typeof: string
    description: A workload's name, in which one `*` may stand for any characters.
    pattern: ^([a-zA-Z0-9_-]{1,63}|(?=.{1,64}$)[a-zA-Z0-9_-]*\*[a-zA-Z0-9_-]*)$
    annotations:
      rule_id: access.invalid-workload-name
      expected: a name of up to 63 letters, digits, `-` and `_`, with at most one `*`
      hint: write a workload's name, or a pattern such as `sensor-*`

enums:
  RestartPolicy:
    description: When the agent starts a workload again after it has ended.
    permissible_values:
      NEVER:
        description: The workload stays ended.
      ON_FAILURE:
        description: Only after it has failed.
      ALWAYS:
        description: However it ended.

  AddCondition:
    description: The state that a dependency must reach before the workload that names it starts.
    permissible_values:
      ADD_COND_RUNNING:
        description: The dependency is running. It is then also kept until its dependants have stopped.
      ADD_COND_SUCCEEDED:
        description: The dependency has ended without an error.
      ADD_COND_FAILED:
        description: The dependency has ended with an error.

  Operation:
    description: The kind of access to the state that a rule is about.
    permissible_values:
      Nothing:
        description: No access; the rule has no effect.
      Read:
        description: Reading the state.
      Write:
        description: Updating the state.
      ReadWrite:
        description: Both reading and updating.

classes:
  State:
    abstract: true
    description: The workloads that should run and the configs that they read, in either version of the format.
    attributes:
      apiVersion:
        description: The version of the format.
        designates_type: true
        required: true
      configs:
        description: Values that workloads read through templates, by key. A config need not be used.
        range: Configs

  Configs:
    description: Config items by key.
    extra_slots:
      range_expression:
        range: ConfigItem
    annotations:
      extra_keys: ^[a-zA-Z0-9_-]{1,63}$

  ConfigItem:
    class_uri: linkml:Any
    description: Text, a list of items, or a map from names to items, to any depth. Numbers and booleans are written as text.
    annotations:
      value_slot: value
    attributes:
      value:
        any_of:
          - range: string
          - range: ConfigItem
            multivalued: true
          - range: Configs

  WorkloadBase:
    abstract: true
    description: The fields of a workload that are the same in both versions.
    attributes:
      agent:
        description: >-
          The agent that runs the workload; empty text leaves it unscheduled. It is a template, and must render to
          letters, digits, `-` and `_`.
        required: true
      runtime:
        description: The runtime that the agent hands the workload to. The server accepts any name.
        required: true
        equals_string_in: [podman, podman-kube, containerd]
        annotations:
          rule_id: runtime.unknown
          severity: warning
          hint: the server accepts it, but the workload starts only if its agent has a runtime of that name
      runtimeConfig:
        description: YAML text for the runtime, such as the image and its options. It is a template, trimmed before it is rendered.
        required: true
      restartPolicy:
        description: When the workload is started again.
        range: RestartPolicy
        ifabsent: RestartPolicy(NEVER)
      dependencies:
        description: The workloads that this one waits for, on any agent. They must not form a cycle.
        range: Dependencies
      configs:
        description: The configs that this workload's templates can read, by alias. Without any, nothing is rendered.
        range: ConfigAliases
      envFrom:
        description: >-
          Aliases whose pairs become environment variables; a later alias wins. Setpoint adds them to `commandOptions`
          when it renders. Ankaios itself ignores this field.
        multivalued: true
      files:
        description: Files that are mounted read-only into the container.
        range: WorkloadFile
        multivalued: true
        inlined_as_list: true
      controlInterfaceAccess:
        description: What the workload may do through the control interface.
        range: ControlInterfaceAccess

  Dependencies:
    description: Conditions by the name of the workload that must meet them.
    extra_slots:
      range_expression:
        range: AddCondition

  ConfigAliases:
    description: Keys of the state's configs, by the alias that templates use for them.
    extra_slots:
      range_expression:
        range: Name
    annotations:
      extra_keys: ^[a-zA-Z0-9_-]{1,63}$

  WorkloadFile:
    description: A file in a workload's container. It has either `data` or `binaryData`.
    attributes:
      mountPoint:
        description: Where the file appears. It is not a template.
        range: MountPoint
        required: true
      data:
        description: The content as text. It is a template.
      binaryData:
        description: The content in base64 with padding, on one line or several. It is a template.
      mode:
        description: The file's permissions. Setpoint applies them when it writes the file; Ankaios itself ignores them.
        range: FileMode
      owner:
        description: The file's owner. Setpoint applies it where it is permitted to; Ankaios itself ignores it.
        range: FileOwner
    rules:
      - description: A file has content.
        annotations:
          hint: add `data` for text, or `binaryData` for base64
        preconditions:
          slot_conditions:
            binaryData:
              value_presence: ABSENT
        postconditions:
          slot_conditions:
            data:
              required: true

  ControlInterfaceAccess:
    description: A request needs an allow rule and no deny rule. Without an allow rule there is no control interface.
    attributes:
      allowRules:
        description: What is granted. A mask grants its path and all that is under it.
        range: AccessRule
        multivalued: true
        inlined_as_list: true
      denyRules:
        description: What is withheld. A mask withholds its path, all that is under it and all that is above it.
        range: AccessRule
        multivalued: true
        inlined_as_list: true

  AccessRule:
    abstract: true
    description: A rule about the state or about logs.
    attributes:
      type:
        description: The kind of rule.
        designates_type: true
        required: true

  StateRule:
    is_a: AccessRule
    description: Access to parts of the state.
    attributes:
      operation:
        description: The kind of access.
        range: Operation
        required: true
      filterMasks:
        description: The parts of the state.
        range: FilterMask
        multivalued: true
        minimum_cardinality: 0
      filterMask:
        description: The spelling of `filterMasks` in `v0.1`. A rule has one of the two.
        range: FilterMask
        multivalued: true
        minimum_cardinality: 0
    rules:
      - description: A rule names the parts of the state that it is about.
        annotations:
          hint: add `filterMasks`, with paths such as `desiredState.workloads`, or "*" for everything
        preconditions:
          slot_conditions:
            filterMask:
              value_presence: ABSENT
        postconditions:
          slot_conditions:
            filterMasks:
              required: true
              minimum_cardinality: 0

  LogRule:
    is_a: AccessRule
    description: Access to the logs of workloads.
    attributes:
      workloadNames:
        description: The workloads whose logs are meant.
        range: WorkloadPattern
        multivalued: true
        minimum_cardinality: 0
        required: true
