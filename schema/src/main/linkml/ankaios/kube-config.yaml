id: https://setpoint.dev/linkml/ankaios/kube-config
name: ankaios-kube-config
description: What the podman-kube runtime of Eclipse Ankaios reads from a rendered runtimeConfig.
license: Apache-2.0
prefixes:
  linkml: https://w3id.org/linkml/
  ankaios: https://setpoint.dev/linkml/ankaios/
default_prefix: ankaios
default_range: string
imports:
  - linkml:types

classes:
  KubeConfig:
    tree_root: true
    description: The `runtimeConfig` of a workload that is a set of Kubernetes objects.
    attributes:
      manifest:
        description: The objects, as YAML text.
        required: true
      generalOptions:
        description: Options of Podman itself, which come before `kube`.
        multivalued: true
      playOptions:
        description: Options for starting the objects.
        multivalued: true
      downOptions:
        description: Options for removing them.
        multivalued: true
      controlInterfaceTarget:
        description: The container that gets the control interface, as `pod/container`.
