id: https://setpoint.dev/linkml/margo/rc2/deployment-status
name: margo-rc2-deployment-status
description: The DeploymentStatus of Margo rc2.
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
      apiVersion:
        description: The API's version, `deployment.margo.org/v1alpha1`. It does not tell revisions apart.
        required: true
        all_of:
          - equals_string: deployment.margo.org/v1alpha1
            annotations:
              rule_id: api-version.unknown
              severity: warning
              hint: write `deployment.margo.org/v1alpha1`
      kind:
        description: Always `DeploymentStatusManifest`.
        equals_string: DeploymentStatusManifest
        required: true
      deploymentId:
        description: The deployment's id.
        range: Uuid
        required: true
      deviceId:
        description: The device that runs the deployment. A gateway gives it when it reports for a child.
        range: DeviceId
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
