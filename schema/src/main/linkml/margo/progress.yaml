id: https://setpoint.dev/linkml/margo/progress
name: margo-progress
description: The progress of a deployment as rc2 and rc3 report it.
prefixes:
  linkml: https://w3id.org/linkml/
default_range: string
imports:
  - linkml:types
  - any-revision

slots:
  state:
    description: How far the device has got.
    range: State
    required: true
  error:
    description: What went wrong. Empty texts mean that nothing did.
    range: StatusError

classes:
  OverallStatus:
    description: The progress of a whole deployment, which is that of its worst component.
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
    description: A failure on a device or its gateway.
    attributes:
      code:
        description: The failure's code. `101`, `102` and `103` are a gateway's.
        recommended: true
        ifabsent: string()
      source:
        description: What failed, as a gateway's id, the deployment's name or a component's name.
        recommended: true
        ifabsent: string()
      message:
        description: The failure in words.
        recommended: true
        ifabsent: string()

enums:
  State:
    description: How far a device has got with a deployment or component.
    permissible_values:
      pending:
        description: Received, and not yet begun.
      installing:
        description: Being installed.
      installed:
        description: Installed.
      removing:
        description: Being removed.
      removed:
        description: Removed.
      failed:
        description: Given up on.
