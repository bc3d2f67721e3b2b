id: https://setpoint.dev/linkml/ankaios/legacy-manifest
name: ankaios-legacy-manifest
annotations: {patterns: ecmascript}
description: An Eclipse Ankaios manifest of the deprecated version v0.1.
license: Apache-2.0
prefixes:
  linkml: https://w3id.org/linkml/
  ankaios: https://setpoint.dev/linkml/ankaios/
default_prefix: ankaios
default_range: string
imports:
  - linkml:types
  - core

classes:
  LegacyManifest:
    is_a: State
    tree_root: true
    description: The workloads that should run and the configs that they read, in the deprecated version `v0.1`.
    slot_usage:
      apiVersion:
        equals_string: v0.1
    attributes:
      workloads:
        description: The workloads, by name.
        range: LegacyWorkloads

  LegacyWorkloads:
    description: Workloads of version `v0.1`, by name.
    extra_slots:
      range_expression:
        range: LegacyWorkload
    annotations:
      extra_keys: ^[a-zA-Z0-9_-]{1,63}$

  LegacyWorkload:
    is_a: WorkloadBase
    description: A container or pod that an agent runs, with its tags as a list.
    attributes:
      tags:
        description: Free labels. Of two with one key, the later counts.
        range: Tag
        multivalued: true
        inlined_as_list: true

  Tag:
    description: A label of a workload.
    attributes:
      key:
        description: The label's name.
        required: true
      value:
        description: The label's text.
        required: true
