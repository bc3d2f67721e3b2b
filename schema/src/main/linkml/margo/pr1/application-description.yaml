id: https://setpoint.dev/linkml/margo/pr1/application-description
name: margo-pr1-application-description
annotations: {patterns: ecmascript}
description: The ApplicationDescription of Margo pr1.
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
      metadata:
        description: The application's id, name, version and catalogue entry.
        range: DescriptionMetadata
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
  DescriptionMetadata:
    is_a: ApplicationMetadata
    description: An application's id, name, version and catalogue entry.
    attributes:
      id:
        description: The id that deployments refer to the application by.
        range: ApplicationId
        required: true
  ApplicationProfile:
    mixins: [AnyProfile]
    description: One way to deploy an application.
    abstract: true
    attributes:
      id:
        description: The profile's name, which is unique within the description. Only a draft has none.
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
    # Required here and not on the slot, so that the generated class can also hold a draft's profile.
    all_of:
      - slot_conditions:
          id: {required: true}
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
        equals_string: helm.v3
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
        all_of:
          - range_expression:
              slot_conditions:
                properties:
                  range_expression:
                    slot_conditions:
                      repository: {value_presence: ABSENT}
                      revision: {value_presence: ABSENT}
