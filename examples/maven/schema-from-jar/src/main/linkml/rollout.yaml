id: https://example.com/rollout
name: rollout
imports:
  - linkml:types
  - dev/setpoint/linkml/margo/pr1/desired-state
default_range: string

classes:
  Rollout:
    description: Margo deployments that go out together.
    tree_root: true
    attributes:
      starts: {range: datetime, required: true}
      deployments: {range: ApprovedDeployment, multivalued: true, required: true}
  ApprovedDeployment:
    description: A Margo deployment, and the change request that allows it.
    is_a: DesiredState
    attributes:
      ticket: {required: true}
