id: https://setpoint.dev/linkml/ankaios/manifest
name: ankaios-manifest
annotations: {patterns: ecmascript}
description: An Eclipse Ankaios manifest of version v1.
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
  Manifest:
    is_a: State
    tree_root: true
    description: The workloads that should run and the configs that they read, in version `v1`.
    slot_usage:
      apiVersion:
        equals_string: v1
    attributes:
      workloads:
        description: The workloads, by name.
        range: Workloads

  Workloads:
    description: Workloads by name.
    extra_slots:
      range_expression:
        range: Workload
    annotations:
      extra_keys: ^[a-zA-Z0-9_-]{1,63}$

  Workload:
    is_a: WorkloadBase
    description: A container or pod that an agent runs. A change to any rendered field replaces it.
    attributes:
      tags:
        description: Free labels, by key.
        range: Tags

  Tags:
    description: The values of tags, by key.
    extra_slots:
      range_expression:
        range: string
