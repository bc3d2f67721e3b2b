id: https://setpoint.dev/linkml/margo/roles
name: margo-roles
description: The roles of a device, and the manifests that each can run.
prefixes:
  linkml: https://w3id.org/linkml/
default_range: string
imports:
  - linkml:types

enums:
  Role:
    description: What a device does in a fleet, which decides the manifests that it can run.
    permissible_values:
      Standalone Cluster:
        description: A Kubernetes cluster of one node. It runs Helm charts.
        annotations:
          manifest_type: helm
      Cluster Leader:
        description: The node that takes workloads for a Kubernetes cluster of several. It runs Helm charts.
        annotations:
          manifest_type: helm
      Standalone Device:
        description: A container host without Kubernetes. It runs Compose packages.
        annotations:
          manifest_type: compose
      Gateway:
        description: A device that passes desired state on to its children. In this role it runs nothing.
