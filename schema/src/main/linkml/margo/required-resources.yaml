id: https://setpoint.dev/linkml/margo/required-resources
name: margo-required-resources
description: What a profile needs of a device in pr1 and rc2.
prefixes:
  linkml: https://w3id.org/linkml/
default_range: string
imports:
  - linkml:types
  - types
  - hardware

classes:
  RequiredResources:
    description: The least that a device must have to run a profile.
    attributes:
      cpu:
        description: The processor needed.
        range: RequiredCpu
      memory:
        description: The memory needed, such as `512Mi`.
        range: MemoryRequirement
      storage:
        description: The storage needed, such as `10Gi`.
        range: StorageRequirement
      peripherals:
        description: The attached equipment needed, all of it.
        range: RequiredPeripheral
        multivalued: true
      interfaces:
        description: The connections needed, all of them.
        range: RequiredInterface
        multivalued: true
  RequiredCpu:
    description: The processor that a profile needs.
    attributes:
      cores:
        description: The number of cores, which may be a fraction.
        range: decimal
        minimum_value: 0
        required: true
      architectures:
        description: The instruction sets that will do. Any will if there are none.
        range: RequiredArchitecture
        multivalued: true
  RequiredPeripheral:
    description: Attached equipment that a profile needs.
    attributes:
      type:
        description: The kind of equipment.
        range: RequiredPeripheralType
        required: true
      manufacturer:
        description: Who must have made it.
      model:
        description: The model that it must be.
  RequiredInterface:
    description: A connection that a profile needs.
    attributes:
      type:
        description: The kind of connection.
        range: RequiredInterfaceType
        required: true

enums:
  RequiredArchitecture:
    description: An instruction set that a profile runs on.
    permissible_values:
      amd64:
      x86_64:
        description: The name that pr1 also has for `amd64`.
      arm64:
      arm:
      riscv64:
      other:
        description: One that the profile's description explains.
  RequiredPeripheralType:
    description: A kind of attached equipment that a profile can ask for.
    inherits: [PeripheralType]
    permissible_values:
      other:
        description: One that the profile's description explains.
  RequiredInterfaceType:
    description: A kind of connection that a profile can ask for.
    inherits: [InterfaceType]
    permissible_values:
      other:
        description: One that the profile's description explains.
