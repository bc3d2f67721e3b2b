id: https://setpoint.dev/linkml/akri/configuration
name: akri-configuration
title: Akri Configuration
description: Akri's own Configuration, which holds both a discovery and its workload.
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
  Configuration:
    description: Tells Akri which devices to look for, and what to run for each one that it finds.
    tree_root: true
    attributes:
      apiVersion:
        description: The API group and its version.
        required: true
        equals_string: akri.sh/v0
      kind:
        description: The kind of object.
        required: true
        equals_string: Configuration
      metadata:
        description: The name, which starts the name of every Instance, and the namespace of the brokers.
        range: ObjectMeta
        required: true
      spec:
        description: The discovery and its brokers.
        range: ConfigurationSpec
        required: true

  ConfigurationSpec:
    description: A discovery together with the workload that uses its devices.
    slots:
      - capacity
      - instanceServiceSpec
      - configurationServiceSpec
    attributes:
      discoveryHandler:
        description: How devices are found.
        range: DiscoveryHandler
        required: true
      brokerSpec:
        description: What runs for each device. Without it, devices are only offered as resources.
        range: BrokerSpec
      brokerProperties:
        description: Properties that every Instance gets, over those of its device.
        range: StringMap

  DiscoveryHandler:
    description: The program that finds devices, and what it is told.
    slots:
      - discoveryDetails
      - discoveryProperties
    attributes:
      name:
        description: One of `udev`, `onvif`, `opcua` and `debugEcho`, or the name of a custom handler.
        required: true
