id: https://setpoint.dev/linkml/margo/rc3/deployment-status
name: margo-rc3-deployment-status
description: The DeploymentStatus of Margo rc3.
prefixes:
  linkml: https://w3id.org/linkml/
default_range: string
imports:
  - linkml:types
  - ../any-revision
  - ../types
  - ../progress

classes:
  DeploymentStatus:
    mixins: [AnyStatus]
    description: A device's report of how far it has got with one deployment.
    tree_root: true
    attributes:
      deploymentId:
        description: The deployment's id.
        range: Uuid
        required: true
      deviceId:
        description: The device that runs the deployment. A gateway gives it when it reports for a child.
        range: DeviceId
      adoptedManifestVersion:
        description: The latest state manifest from which the device has started to apply this deployment.
        range: ManifestVersion
        required: true
      status:
        description: The progress of the whole deployment.
        range: OverallStatus
        required: true
      components:
        description: The progress of each of the deployment's components.
        range: ComponentStatus
        multivalued: true
        required: true
        minimum_cardinality: 0
