id: https://setpoint.dev/linkml/margo/device-resources
name: margo-device-resources
description: The resources that a device reports in pr1 and rc2.
prefixes:
  linkml: https://w3id.org/linkml/
default_range: string
imports:
  - linkml:types
  - types
  - hardware

classes:
  Resources:
    description: What a device has for workloads.
    attributes:
      cpu:
        description: The processor.
        range: Cpu
        required: true
      memory:
        description: The memory, such as `16Gi`.
        range: Capacity
        required: true
      storage:
        description: The storage, such as `256Gi`.
        range: Capacity
        required: true
      peripherals:
        description: The attached equipment, which may be none.
        range: Peripheral
        multivalued: true
        required: true
        minimum_cardinality: 0
      interfaces:
        description: The connections to other equipment.
        range: CommunicationInterface
        multivalued: true
        required: true
        minimum_cardinality: 0
  Cpu:
    description: A device's processor.
    attributes:
      cores:
        description: The number of cores.
        range: decimal
        minimum_value: 0
        required: true
      architecture:
        description: The instruction set.
        range: Architecture

enums:
  Architecture:
    description: The instruction set of a device's processor.
    permissible_values:
      amd64:
      x86_64:
        description: Another name for `amd64`.
      arm64:
      arm:
