id: https://setpoint.dev/linkml/margo/components
name: margo-components
annotations: {patterns: ecmascript}
description: The components of pr1 and rc2, whose properties depend on the provider.
prefixes:
  linkml: https://w3id.org/linkml/
default_range: string
imports:
  - linkml:types
  - any-revision
  - types

slots:
  wait:
    description: Whether the next component waits until this one is installed. It does unless this is false.
    range: Flag
  timeout:
    description: How long the installation may take, such as `8m30s`.
    range: Timeout

classes:
  Flag:
    description: A boolean, which a deployment may also quote.
    class_uri: linkml:Any
    annotations:
      value_slot: value
    attributes:
      value:
        any_of:
          - range: boolean
          - range: string
            equals_string_in: ["true", "false"]
        annotations:
          expected: true or false
          hint: write `true` or `false`
  Component:
    mixins: [AnyComponent]
    description: A part of an application that is installed on its own.
    abstract: true
    attributes:
      name:
        description: The name that targets and statuses know the component by. It is unique within its profile.
        range: ComponentName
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
  HelmComponent:
    is_a: Component
    description: A Helm chart.
    attributes:
      properties:
        description: Where the chart is and how to install it.
        range: HelmProperties
        required: true
  ComposeComponent:
    is_a: Component
    description: A Compose package.
    attributes:
      properties:
        description: Where the package is and how to install it.
        range: ComposeProperties
        required: true
  HelmProperties:
    description: Where a Helm chart is and how to install it.
    attributes:
      repository:
        description: >-
          The chart's address, such as `oci://registry.example.com/charts/collector`. Beyond the published
          specification, it may be an HTTPS or SSH Git address. It never holds a password or token.
        required: true
      revision:
        description: The chart's full version; for a chart in Git, the tag or commit.
        required: true
      path:
        description: The chart's folder inside a Git repository. This is beyond the published specification.
    slots: [wait, timeout]
  ComposeProperties:
    description: Where a Compose package is and how to install it.
    attributes:
      packageLocation:
        description: The URL of the package's archive or Compose file. It never holds a password or token. It is empty for a package in a registry.
        ifabsent: string()
      keyLocation:
        description: The URL of the PGP public key that verifies the package.
      repository:
        description: The package's OCI repository, in place of `packageLocation`. Only the OpenAPI file of rc2 allows this.
      revision:
        description: The package's tag in `repository`.
    slots: [wait, timeout]
    rules:
      - description: A package is on a web server or in a registry.
        preconditions:
          slot_conditions:
            repository: {required: true}
        postconditions:
          slot_conditions:
            revision: {required: true}
        elseconditions:
          slot_conditions:
            packageLocation: {required: true}
        annotations:
          hint: give `packageLocation`, or in rc2 both `repository` and `revision`
