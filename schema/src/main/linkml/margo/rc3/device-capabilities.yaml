id: https://setpoint.dev/linkml/margo/rc3/device-capabilities
name: margo-rc3-device-capabilities
annotations: {patterns: ecmascript}
description: The DeviceCapabilities of Margo rc3.
prefixes:
  linkml: https://w3id.org/linkml/
default_range: string
imports:
  - linkml:types
  - ../any-revision
  - ../types
  - ../hardware

classes:
  DeviceCapabilities:
    mixins: [AnyCapabilities]
    description: What a device tells its fleet manager about itself.
    tree_root: true
    attributes:
      properties:
        description: What the device is and has.
        range: DeviceProperties
        required: true
      labels:
        description: Further facts, by name, for label selectors to test.
        range: Labels
    extra_slots:
      range_expression:
        range: Extension
    annotations:
      extra_keys: ^x-[a-z][a-z0-9-]*-extensions$
  DeviceProperties:
    description: What a device is and has.
    attributes:
      id:
        description: The device's id. A child is `gateway/child`.
        range: DeviceId
        required: true
      vendor:
        description: Who made the device.
        required: true
      modelNumber:
        description: The vendor's name for the model.
        required: true
      serialNumber:
        description: The vendor's number for this one device.
        required: true
      cpus:
        description: The processors. A workload must fit on one of them.
        range: Cpu
        multivalued: true
        minimum_cardinality: 1
      memory:
        description: The memory, such as `16Gi`.
        range: Capacity
      storage:
        description: The storage, such as `256Gi`.
        range: Capacity
      peripherals:
        description: The attached equipment, which may be none.
        range: Peripheral
        multivalued: true
      interfaces:
        description: The connections to other equipment.
        range: CommunicationInterface
        multivalued: true
      otelCollector:
        description: Whether the device runs an OpenTelemetry collector, as every host must.
        range: boolean
      supportedRuntimes:
        description: The runtimes that workloads can use.
        range: WorkloadRuntime
        multivalued: true
        minimum_cardinality: 1
      supportedDeploymentTypes:
        description: The profile types that the device can install.
        range: DeploymentType
        multivalued: true
        minimum_cardinality: 1
    rules:
      - description: A host reports all of these, and a gateway that hosts nothing reports none.
        preconditions:
          any_of:
            - slot_conditions: {cpus: {required: true}}
            - slot_conditions: {memory: {required: true}}
            - slot_conditions: {storage: {required: true}}
            - slot_conditions: {peripherals: {required: true, minimum_cardinality: 0}}
            - slot_conditions: {interfaces: {required: true, minimum_cardinality: 0}}
            - slot_conditions: {otelCollector: {required: true}}
            - slot_conditions: {supportedRuntimes: {required: true}}
            - slot_conditions: {supportedDeploymentTypes: {required: true}}
        postconditions:
          slot_conditions:
            cpus: {required: true}
            memory: {required: true}
            storage: {required: true}
            peripherals: {required: true, minimum_cardinality: 0}
            interfaces: {required: true, minimum_cardinality: 0}
            otelCollector: {required: true}
            supportedRuntimes: {required: true}
            supportedDeploymentTypes: {required: true}
        annotations:
          hint: a host reports all eight hosting fields, and a gateway that hosts nothing reports none
  Cpu:
    description: One of a device's processors.
    attributes:
      cores:
        description: The number of cores.
        range: decimal
        minimum_value: 0
        required: true
      architecture:
        description: The instruction set.
        range: Architecture
  Labels:
    description: Facts about a device, by name. Each is text, a number, a boolean, or a list of texts or of numbers.
    extra_slots:
      range_expression:
        any_of:
          - range: string
          - range: integer
          - range: decimal
          - range: boolean
          - range: Scalar
            multivalued: true

enums:
  Architecture:
    description: The instruction set of a device's processor.
    permissible_values:
      amd64:
      arm64:
      arm:
  WorkloadRuntime:
    description: What a device runs workloads with.
    permissible_values:
      oci:
        description: A runtime for OCI containers.
      custom:
        description: A supplier's own, which the device's labels identify.
  DeploymentType:
    description: A type of profile that a device can install.
    permissible_values:
      helm:
        description: Helm charts.
      compose:
        description: Compose packages.
      custom:
        description: A supplier's own, which the device's labels identify.
