id: https://setpoint.dev/linkml/ankaios/container-config
name: ankaios-container-config
description: What the podman and containerd runtimes of Eclipse Ankaios read from a rendered runtimeConfig.
license: Apache-2.0
prefixes:
  linkml: https://w3id.org/linkml/
  ankaios: https://setpoint.dev/linkml/ankaios/
default_prefix: ankaios
default_range: string
imports:
  - linkml:types

classes:
  ContainerConfig:
    tree_root: true
    description: The `runtimeConfig` of a workload that is one container.
    attributes:
      image:
        description: The image to run.
        required: true
      generalOptions:
        description: Options of the container tool itself, which come before `run`.
        multivalued: true
      commandOptions:
        description: Options of `run`, such as ports and environment variables. Each item is one argument.
        multivalued: true
      commandArgs:
        description: The command in the container and its arguments.
        multivalued: true
