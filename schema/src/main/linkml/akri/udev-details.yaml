id: https://setpoint.dev/linkml/akri/udev-details
name: akri-udev-details
title: Details of the udev handler
description: The YAML that the udev handler reads from `discoveryDetails`.
license: Apache-2.0
prefixes:
  linkml: https://w3id.org/linkml/
  akri: https://setpoint.dev/linkml/akri/
default_prefix: akri
default_range: string
imports:
  - linkml:types

enums:
  DevicePermissions:
    description: What a container may do with a device node.
    permissible_values:
      r:
        description: Read.
      w:
        description: Write.
      m:
        description: Make the node.
      rw:
        description: Read and write.
      rm:
        description: Read and make the node.
      wm:
        description: Write and make the node.
      rwm:
        description: Read, write and make the node.

classes:
  UdevDetails:
    description: Finds the Linux devices of a node. They are not shared with other nodes.
    tree_root: true
    attributes:
      udevRules:
        description: A device is found if one rule matches it. A rule is tests such as `KERNEL=="video[0-9]*"`, with commas between.
        multivalued: true
        required: true
        minimum_cardinality: 0
      groupRecursive:
        description: Whether a device and those below it make one Instance.
        range: boolean
        ifabsent: "false"
      permissions:
        description: What a broker may do with the device.
        range: DevicePermissions
        ifabsent: DevicePermissions(rwm)
