id: https://setpoint.dev/linkml/akri/workload-configuration
name: akri-workload-configuration
title: WorkloadConfiguration
description: The controller's half of the split configuration.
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
  WorkloadConfiguration:
    description: Tells the controller what to run for each device of one discovery. Several can share a discovery.
    tree_root: true
    attributes:
      apiVersion:
        description: The API group and its version.
        required: true
        equals_string: akri.setpoint.dev/v1alpha1
      kind:
        description: The kind of object.
        required: true
        equals_string: WorkloadConfiguration
      metadata:
        description: The name, and the namespace of the brokers.
        range: ObjectMeta
        required: true
      spec:
        description: The brokers and their Services.
        range: WorkloadConfigurationSpec
        required: true

  WorkloadConfigurationSpec:
    description: A workload, and the discovery whose devices it uses.
    slots:
      - instanceServiceSpec
      - configurationServiceSpec
    attributes:
      discoverySelector:
        description: The name of a DiscoveryConfiguration.
        range: ObjectName
        required: true
      workloadSpec:
        description: What runs for each device.
        range: BrokerSpec
        required: true
