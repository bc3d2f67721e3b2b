id: https://setpoint.dev/linkml/margo/rc2/device-capabilities
name: margo-rc2-device-capabilities
annotations: {patterns: ecmascript}
description: The DeviceCapabilities of Margo rc2.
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
        description: The API's version, `device.margo.org/v1alpha1`. It does not tell revisions apart.
        required: true
        all_of:
          - equals_string: device.margo.org/v1alpha1
            annotations:
              rule_id: api-version.unknown
              severity: warning
              hint: write `device.margo.org/v1alpha1`
      kind:
        description: Always `DeviceCapabilitiesManifest`.
        equals_string: DeviceCapabilitiesManifest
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
      roles:
        description: What the device does in the fleet.
        range: Role
        multivalued: true
        required: true
        minimum_cardinality: 1
      resources:
        description: What the device has for workloads. Only a device that is nothing but a gateway leaves it out.
        range: Resources
    rules:
      - description: A device that hosts workloads reports its resources.
        preconditions:
          slot_conditions:
            roles:
              has_member:
                equals_string_in: [Standalone Cluster, Cluster Leader, Standalone Device]
        postconditions:
          slot_conditions:
            resources: {required: true}
        annotations:
          hint: add it; only a device that is nothing but a gateway leaves it out
