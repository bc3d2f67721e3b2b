id: https://setpoint.dev/linkml/ankaios/complete-state
name: ankaios-complete-state
description: The Eclipse Ankaios state as ank gets and sets it.
license: Apache-2.0
prefixes:
  linkml: https://w3id.org/linkml/
  ankaios: https://setpoint.dev/linkml/ankaios/
default_prefix: ankaios
default_range: string
imports:
  - linkml:types
  - manifest
  - legacy-manifest

classes:
  CompleteState:
    tree_root: true
    description: A desired state, with the status that a running server reports beside it.
    attributes:
      desiredState:
        description: What should run.
        range: State
        required: true
      workloadStates:
        description: How each workload is doing, by agent. It has no effect on what runs.
        range: Status
      agents:
        description: The agents that are connected. It has no effect on what runs.
        range: Status
      effectiveState:
        description: The state that the server has made of the desired one. It has no effect on what runs.
        range: Status

  Status:
    class_uri: linkml:Any
    description: What a server reports. It is not checked.
