id: https://setpoint.dev/linkml/margo/rc2/application-description
name: margo-rc2-application-description
annotations: {patterns: ecmascript}
description: The ApplicationDescription of Margo rc2.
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
  - ../components
  - ../required-resources

classes:
  ApplicationDescription:
    mixins: [AnyDescription]
    description: An application as its vendor publishes it, with the ways to deploy it and the values that it takes.
    tree_root: true
    attributes:
      apiVersion:
        description: The API's version, `margo.org/v1-alpha1`. It does not tell revisions apart.
        required: true
        all_of:
          - equals_string: margo.org/v1-alpha1
            annotations:
              rule_id: api-version.unknown
              severity: warning
              hint: write `margo.org/v1-alpha1`
      kind:
        description: Always `ApplicationDescription`.
        equals_string: ApplicationDescription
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
        # Only a deployment may quote it.
        range_expression:
          slot_conditions:
            properties:
              range_expression:
                slot_conditions:
                  wait: {range: boolean}
      requiredResources:
        description: The least that a device must have to run the components.
        range: RequiredResources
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
    description: Helm charts, for a cluster.
    slot_usage:
      type:
        equals_string: helm
      components:
        range: HelmComponent
  ComposeApplicationProfile:
    is_a: ApplicationProfile
    description: Compose packages, for a standalone device.
    slot_usage:
      type:
        equals_string: compose
      components:
        range: ComposeComponent
