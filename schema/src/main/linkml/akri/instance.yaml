id: https://setpoint.dev/linkml/akri/instance
name: akri-instance
title: Akri Instance
description: Akri's own Instance, which is namespaced.
license: Apache-2.0
prefixes:
  linkml: https://w3id.org/linkml/
  akri: https://setpoint.dev/linkml/akri/
default_prefix: akri
default_range: string
imports:
  - linkml:types
  - common

classes:
  Instance:
    description: A device that a Configuration has found. The agent writes it, in the Configuration's namespace.
    tree_root: true
    attributes:
      apiVersion:
        description: The API group and its version.
        required: true
        equals_string: akri.sh/v0
      kind:
        description: The kind of object.
        required: true
        equals_string: Instance
      metadata:
        description: The name, `<configuration>-<hash>`, and the namespace.
        range: ObjectMeta
        required: true
      spec:
        description: The device and its slots.
        range: InstanceSpec
        required: true
