id: https://setpoint.dev/linkml/akri/debug-echo-details
name: akri-debug-echo-details
title: Details of the debugEcho handler
description: The YAML that the debugEcho handler reads from `discoveryDetails`.
license: Apache-2.0
prefixes:
  linkml: https://w3id.org/linkml/
  akri: https://setpoint.dev/linkml/akri/
default_prefix: akri
default_range: string
imports:
  - linkml:types

classes:
  DebugEchoDetails:
    description: Makes up devices, for trying Akri without hardware.
    tree_root: true
    attributes:
      descriptions:
        description: One device is reported for each text.
        multivalued: true
        required: true
        minimum_cardinality: 0
