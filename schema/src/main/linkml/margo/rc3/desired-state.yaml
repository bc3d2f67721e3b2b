id: https://setpoint.dev/linkml/margo/rc3/desired-state
name: margo-rc3-desired-state
annotations: {patterns: ecmascript}
description: The ApplicationDeployment of Margo rc3.
prefixes:
  linkml: https://w3id.org/linkml/
default_range: string
imports:
  - linkml:types
  - ../any-revision
  - ../types
  - ../parameters
  - component
  - device-constraints

classes:
  DesiredState:
    mixins: [AnyDeployment]
    description: One installation of an application, as a fleet manager wants it to run on a device.
    tree_root: true
    attributes:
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
      deviceConstraints:
        description: What a device must be and have to run the components.
        range: DeviceConstraints
    extra_slots:
      range_expression:
        range: Extension
    annotations:
      extra_keys: ^x-[a-z][a-z0-9-]*-extensions$
  HelmDeploymentProfile:
    is_a: DeploymentProfile
    description: Helm charts.
    slot_usage:
      type:
        equals_string: helm
  ComposeDeploymentProfile:
    is_a: DeploymentProfile
    description: Compose packages.
    slot_usage:
      type:
        equals_string: compose
  CustomDeploymentProfile:
    is_a: DeploymentProfile
    description: Packages for a supplier's own provider, which the device's labels identify.
    slot_usage:
      type:
        equals_string: custom
