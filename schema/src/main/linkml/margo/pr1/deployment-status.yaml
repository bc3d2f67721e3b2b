id: https://setpoint.dev/linkml/margo/pr1/deployment-status
name: margo-pr1-deployment-status
description: The DeploymentStatus of Margo pr1.
prefixes:
  linkml: https://w3id.org/linkml/
default_range: string
imports:
  - linkml:types
  - ../any-revision
  - ../types

classes:
  DeploymentStatus:
    mixins: [AnyStatus]
    description: A device's report of how far it has got with one deployment.
    tree_root: true
    attributes:
      apiVersion:
        description: The API's version, `deployment.margo/v1`. It does not tell revisions apart.
        required: true
        all_of:
          - equals_string: deployment.margo/v1
            annotations:
              rule_id: api-version.unknown
              severity: warning
              hint: write `deployment.margo/v1`
      kind:
        description: Always `DeploymentStatus`.
        equals_string: DeploymentStatus
        required: true
      deploymentId:
        description: The deployment's id.
        range: Uuid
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
  OverallStatus:
    description: The progress of a whole deployment, which is that of the component being installed.
    slots: [state, error]
  ComponentStatus:
    mixins: [AnyComponentStatus]
    description: The progress of one component.
    attributes:
      name:
        description: The component's name in the deployment.
        required: true
    slots: [state, error]
    unique_keys:
      name:
        unique_key_slots: [name]
        annotations:
          rule_id: component.duplicate
          hint: report each component once
  StatusError:
    description: A failure on a device.
    attributes:
      code:
        description: The failure's code.
        recommended: true
        ifabsent: string()
      message:
        description: The failure in words.
        recommended: true
        ifabsent: string()

slots:
  state:
    description: How far the device has got.
    range: State
    required: true
  error:
    description: What went wrong. Empty texts mean that nothing did.
    range: StatusError

enums:
  State:
    description: How far a device has got with a deployment or component.
    permissible_values:
      Pending:
        description: Received, and not yet begun.
      Installing:
        description: Being installed.
      Installed:
        description: Installed.
      Failed:
        description: Given up on.
      Removing:
        description: Being removed. Only the OpenAPI file has this state.
      Removed:
        description: Removed. Only the OpenAPI file has this state.
      Updating:
        description: Being changed to another version. Only the OpenAPI file has this state.
      Updated:
        description: Changed to another version. Only the OpenAPI file has this state.
