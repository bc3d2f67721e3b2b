id: https://setpoint.dev/linkml/akri/discovered-devices
name: akri-discovered-devices
annotations: {patterns: ecmascript}
title: DiscoveredDevices
description: Stands in for a running discovery handler.
license: Apache-2.0
prefixes:
  linkml: https://w3id.org/linkml/
  akri: https://setpoint.dev/linkml/akri/
default_prefix: akri
default_range: string
imports:
  - linkml:types
  - ../kubernetes/metadata

classes:
  DiscoveredDevices:
    description: The devices that a handler would report, so that Instances can be worked out with no cluster.
    tree_root: true
    attributes:
      apiVersion:
        description: The API group and its version.
        required: true
        equals_string: setpoint.dev/v1alpha1
      kind:
        description: The kind of object.
        required: true
        equals_string: DiscoveredDevices
      metadata:
        description: A name for the list, which no Instance takes over.
        range: ObjectMeta
      spec:
        description: The discovery and what it finds.
        range: DiscoveredDevicesSpec
        required: true

  DiscoveredDevicesSpec:
    description: What one discovery finds.
    attributes:
      discoveryConfiguration:
        description: The name of a DiscoveryConfiguration or a Configuration.
        range: ObjectName
        required: true
      devices:
        description: The devices, of which there may be none.
        range: DiscoveredDevice
        multivalued: true
        inlined_as_list: true
        required: true
        minimum_cardinality: 0

  DiscoveredDevice:
    description: One device, as its handler reports it.
    attributes:
      id:
        description: The handler's id for the device, such as a camera's UUID. The Instance's name is made from it.
        required: true
        pattern: '[\s\S]'
        annotations:
          expected: an id that is not empty
      shared:
        description: Whether all of its nodes reach one device. If not, each node has a device and an Instance of its own.
        range: boolean
        ifabsent: "false"
      nodes:
        description: The nodes that see the device.
        range: ObjectName
        multivalued: true
        required: true
        list_elements_unique: true
      properties:
        description: What the handler knows of the device, such as its address.
        range: StringMap
