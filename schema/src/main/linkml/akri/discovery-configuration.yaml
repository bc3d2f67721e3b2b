id: https://setpoint.dev/linkml/akri/discovery-configuration
name: akri-discovery-configuration
title: DiscoveryConfiguration
description: The agent's half of the split configuration.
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
  DiscoveryConfiguration:
    description: Tells the agent which devices to look for. It belongs to the whole cluster, and needs no workload.
    tree_root: true
    attributes:
      apiVersion:
        description: The API group and its version.
        required: true
        equals_string: akri.setpoint.dev/v1alpha1
      kind:
        description: The kind of object.
        required: true
        equals_string: DiscoveryConfiguration
      metadata:
        description: The name, which starts the name of every Instance. There is no namespace.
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
        description: How devices are found and shared.
        range: DiscoveryConfigurationSpec
        required: true

  DiscoveryConfigurationSpec:
    description: A discovery, with what holds for every user of its devices.
    slots:
      - discoveryDetails
      - discoveryProperties
      - capacity
    attributes:
      discoveryHandlerName:
        description: One of `udev`, `onvif`, `opcua` and `debugEcho`, or the name of a custom handler.
        required: true
      extraInstancesProperties:
        description: Properties that every Instance gets, over those of its device.
        range: StringMap
