id: https://setpoint.dev/linkml/margo/pr1/desired-state
name: margo-pr1-desired-state
annotations: {patterns: ecmascript}
description: The ApplicationDeployment of Margo pr1.
prefixes:
  linkml: https://w3id.org/linkml/
default_range: string
imports:
  - linkml:types
  - ../any-revision
  - ../types
  - ../parameters
  - ../components

classes:
  DesiredState:
    mixins: [AnyDeployment]
    description: One installation of an application, as a fleet manager wants it to run on a device.
    tree_root: true
    attributes:
      apiVersion:
        description: The API's version, `application.margo.org/v1alpha1`. It does not tell revisions apart.
        required: true
        all_of:
          - equals_string: application.margo.org/v1alpha1
            annotations:
              rule_id: api-version.unknown
              severity: warning
              hint: write `application.margo.org/v1alpha1`
      kind:
        description: Always `ApplicationDeployment`.
        equals_string: ApplicationDeployment
        required: true
      metadata:
        description: What the deployment is called.
        range: DeploymentMetadata
        required: true
      spec:
        description: What to install, and with which values.
        range: DeploymentSpec
        required: true
  DeploymentMetadata:
    description: What a deployment is called.
    attributes:
      annotations:
        description: The ids of the deployment and its application.
        range: DeploymentAnnotations
        required: true
      name:
        description: The name of this document. It does not name a Helm release.
        required: true
      namespace:
        description: The namespace of this document.
        required: true
      id:
        description: The deployment's id, where the OpenAPI file of pr1 has it. Devices read the one in `annotations`.
      labels:
        description: Text by name, for the fleet manager's own use. The OpenAPI file has it, and the specification's page does not.
        range: DeploymentLabels
  DeploymentAnnotations:
    description: The ids of a deployment and its application.
    attributes:
      applicationId:
        description: The id in the description of the application that is deployed.
        range: ApplicationId
        required: true
      id:
        description: The deployment's identity. An update keeps it; another id is another deployment.
        range: Uuid
        required: true
  DeploymentSpec:
    description: What a deployment installs, and with which values.
    attributes:
      deploymentProfile:
        description: The provider and its components.
        range: DeploymentProfile
        required: true
      parameters:
        description: The values of this installation, by parameter name. It may be empty.
        range: Parameters
        recommended: true
    extra_slots:
      range_expression:
        range: Extension
    annotations:
      extra_keys: ^x-[a-z][a-z0-9-]*-extensions$
  DeploymentProfile:
    description: The components of one of an application's profiles, as they are deployed.
    abstract: true
    attributes:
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
    extra_slots:
      range_expression:
        range: Extension
    annotations:
      extra_keys: ^x-[a-z][a-z0-9-]*-extensions$
  HelmDeploymentProfile:
    is_a: DeploymentProfile
    description: Helm charts, for a cluster.
    slot_usage:
      type:
        equals_string: helm.v3
      components:
        range: HelmComponent
  ComposeDeploymentProfile:
    is_a: DeploymentProfile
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
