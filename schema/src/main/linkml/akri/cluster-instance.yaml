id: https://setpoint.dev/linkml/akri/cluster-instance
name: akri-cluster-instance
title: Cluster-scoped Instance
description: The Instance of the split configuration.
license: Apache-2.0
prefixes:
  linkml: https://w3id.org/linkml/
  akri: https://setpoint.dev/linkml/akri/
default_prefix: akri
default_range: string
imports:
  - linkml:types
  - common

classes:
  ClusterInstance:
    description: A device that a DiscoveryConfiguration has found. It belongs to the whole cluster.
    tree_root: true
    attributes:
      apiVersion:
        description: The API group and its version.
        required: true
        equals_string: akri.setpoint.dev/v1alpha1
      kind:
        description: The kind of object.
        required: true
        equals_string: Instance
      metadata:
        description: The name, `<configuration>-<hash>`. There is no namespace.
        range: ObjectMeta
        required: true
        range_expression:
          slot_conditions:
            namespace:
              value_presence: ABSENT
              annotations:
                rule_id: namespace.cluster-scoped
                hint: remove `namespace`, since an object of this kind belongs to the whole cluster
      spec:
        description: The device and its slots.
        range: InstanceSpec
        required: true
