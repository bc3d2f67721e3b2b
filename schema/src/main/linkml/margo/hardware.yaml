id: https://setpoint.dev/linkml/margo/hardware
name: margo-hardware
description: The peripherals and interfaces that a device reports.
prefixes:
  linkml: https://w3id.org/linkml/
default_range: string
imports:
  - linkml:types

classes:
  Peripheral:
    description: Equipment that is attached to a device.
    attributes:
      type:
        description: The kind of equipment.
        range: PeripheralType
        required: true
      manufacturer:
        description: Who made it.
      model:
        description: The maker's name for it.
  CommunicationInterface:
    description: A way in which a device connects to other equipment.
    attributes:
      type:
        description: The kind of connection.
        range: InterfaceType
        required: true

enums:
  PeripheralType:
    description: A kind of attached equipment.
    permissible_values:
      gpu:
      display:
      camera:
      microphone:
      speaker:
  InterfaceType:
    description: A kind of connection.
    permissible_values:
      ethernet:
      wifi:
      cellular:
      bluetooth:
      usb:
      canbus:
      rs232:
