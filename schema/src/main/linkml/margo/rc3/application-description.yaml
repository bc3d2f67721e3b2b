id: https://setpoint.dev/linkml/margo/rc3/application-description
name: margo-rc3-application-description
annotations: {patterns: ecmascript}
description: The ApplicationDescription of Margo rc3.
prefixes:
  linkml: https://w3id.org/linkml/
default_range: string
imports:
  - linkml:types
  - ../any-revision
  - ../types
  - ../catalog
  - ../parameters
  - ../configuration
  - component
  - device-constraints

classes:
  ApplicationDescription:
    mixins: [AnyDescription]
    description: An application as its vendor publishes it, with the ways to deploy it and the values that it takes.
    tree_root: true
    attributes:
      apiVersion:
        description: Always `v1`.
        equals_string: v1
        required: true
      id:
        description: The id that deployments refer to the application by.
        range: ApplicationId
        required: true
      metadata:
        description: The application's name, version and catalogue entry.
        range: ApplicationMetadata
        required: true
      deploymentProfiles:
        description: The ways to deploy the application. A deployment takes one of them whole.
        range: ApplicationProfile
        multivalued: true
        required: true
        minimum_cardinality: 1
      parameters:
        description: The parameters that the application offers, by name.
        range: ParameterDefinitions
      configuration:
        description: How the parameters are presented, and the values that each may take.
        range: Configuration
    extra_slots:
      range_expression:
        range: Extension
    annotations:
      extra_keys: ^x-[a-z][a-z0-9-]*-extensions$
  ApplicationProfile:
    mixins: [AnyProfile]
    description: One way to deploy an application.
    abstract: true
    attributes:
      id:
        description: The profile's name, which is unique within the description.
        required: true
      description:
        description: What the profile is for, and any need that it cannot state otherwise.
      type:
        description: The provider that installs the components.
        designates_type: true
        required: true
      components:
        description: The components, in the order to install them.
        range: Component
        multivalued: true
        required: true
        minimum_cardinality: 1
      deviceConstraints:
        description: What a device must be and have to run the components.
        range: DeviceConstraints
    unique_keys:
      id:
        unique_key_slots: [id]
        consider_nulls_inequal: true
        annotations:
          rule_id: profile.duplicate
          hint: give each profile its own id
    extra_slots:
      range_expression:
        range: Extension
    annotations:
      extra_keys: ^x-[a-z][a-z0-9-]*-extensions$
  HelmApplicationProfile:
    is_a: ApplicationProfile
    description: Helm charts.
    slot_usage:
      type:
        equals_string: helm
  ComposeApplicationProfile:
    is_a: ApplicationProfile
    description: Compose packages.
    slot_usage:
      type:
        equals_string: compose
  CustomApplicationProfile:
    is_a: ApplicationProfile
    description: Packages for a supplier's own provider, which the device's labels identify.
    slot_usage:
      type:
        equals_string: custom
