id: https://setpoint.dev/linkml/margo/rc2/desired-state
name: margo-rc2-desired-state
annotations: {patterns: ecmascript}
description: The ApplicationDeployment of Margo rc2.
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
      id:
        description: The deployment's identity. An update keeps it; another id is another deployment.
        range: Uuid
        required: true
      metadata:
        description: What the deployment is called, and where it goes.
        range: DeploymentMetadata
        required: true
      spec:
        description: What to install, and with which values.
        range: DeploymentSpec
        required: true
  DeploymentMetadata:
    description: What a deployment is called, and where it goes.
    attributes:
      name:
        description: The name of this document. It does not name a Helm release.
        required: true
      namespace:
        description: The namespace of this document.
        required: true
      deviceId:
        description: The device to run on. `gateway/child` names a gateway's child; with a star for the child, the gateway chooses.
        range: DeviceTarget
        required: true
      labels:
        description: Text by name, for the fleet manager's own use. The OpenAPI file has it, and the specification's page does not.
        range: DeploymentLabels
  DeploymentSpec:
    description: What a deployment installs, and with which values.
    attributes:
      applicationId:
        description: The id in the description of the application that is deployed.
        range: ApplicationId
        required: true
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
        equals_string: helm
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
