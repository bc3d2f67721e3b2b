id: https://setpoint.dev/linkml/margo/pr1/device-capabilities
name: margo-pr1-device-capabilities
annotations: {patterns: ecmascript}
description: The DeviceCapabilities of Margo pr1.
prefixes:
  linkml: https://w3id.org/linkml/
default_range: string
imports:
  - linkml:types
  - ../any-revision
  - ../types
  - ../roles
  - ../device-resources

classes:
  DeviceCapabilities:
    mixins: [AnyCapabilities]
    description: What a device tells its fleet manager about itself.
    tree_root: true
    attributes:
      apiVersion:
        description: The API's version, `device.margo/v1`. It does not tell revisions apart.
        required: true
        all_of:
          - equals_string: device.margo/v1
            annotations:
              rule_id: api-version.unknown
              severity: warning
              hint: write `device.margo/v1`
      kind:
        description: Always `DeviceCapabilities`.
        equals_string: DeviceCapabilities
        required: true
      properties:
        description: What the device is and has.
        range: DeviceProperties
        required: true
    extra_slots:
      range_expression:
        range: Extension
    annotations:
      extra_keys: ^x-[a-z][a-z0-9-]*-extensions$
  DeviceProperties:
    description: What a device is and has.
    attributes:
      id:
        description: The device's id.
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
      roles:
        description: What the device does in the fleet.
        range: Role
        multivalued: true
        required: true
        minimum_cardinality: 1
        all_of:
          - none_of:
              - equals_string: Gateway
            annotations:
              expected: a role of pr1
              hint: gateways came with rc2, whose kind is `DeviceCapabilitiesManifest`
      resources:
        description: What the device has for workloads.
        range: Resources
        required: true
