id: https://setpoint.dev/linkml/margo/rc3/component
name: margo-rc3-component
annotations: {patterns: ecmascript}
description: The component of rc3, which is an OCI artifact for every provider.
prefixes:
  linkml: https://w3id.org/linkml/
default_range: string
imports:
  - linkml:types
  - ../any-revision
  - ../types

classes:
  Component:
    mixins: [AnyComponent]
    description: A part of an application that is installed on its own.
    attributes:
      name:
        description: The name that targets and statuses know the component by. It is unique within its profile.
        range: ComponentName
        required: true
      properties:
        description: Where the artifact is and how to install it.
        range: ComponentProperties
        required: true
    unique_keys:
      name:
        unique_key_slots: [name]
        annotations:
          rule_id: component.duplicate
          hint: give each component of a profile its own name
    extra_slots:
      range_expression:
        range: Extension
    annotations:
      extra_keys: ^x-[a-z][a-z0-9-]*-extensions$
  ComponentProperties:
    description: Where an artifact is and how to install it.
    attributes:
      repository:
        description: The artifact's OCI repository, with no tag. It never holds a password or token.
        pattern: ^oci://.+
        required: true
        annotations:
          rule_id: link.malformed
          expected: an OCI repository
          hint: write it like `oci://registry.example.com/apps/collector`
      revision:
        description: The artifact's tag. It is a semantic version with no `v` before it, and with `_` in place of `+`.
        pattern: ^(0|[1-9][0-9]*)(\.(0|[1-9][0-9]*)){2}(-(0|[1-9][0-9]*|[0-9]*[A-Za-z-][0-9A-Za-z-]*)(\.(0|[1-9][0-9]*|[0-9]*[A-Za-z-][0-9A-Za-z-]*))*)?(_[0-9A-Za-z-]+(\.[0-9A-Za-z-]+)*)?$
        required: true
        annotations:
          rule_id: revision.malformed
          expected: a semantic version
          hint: write three numbers, as in `1.4.0`, with no `v` before them and with `_` in place of `+`
      wait:
        description: Whether the next component waits until this one is installed.
        range: boolean
        ifabsent: "true"
      timeout:
        description: How long the installation may take, such as `8m30s`.
        range: Timeout
