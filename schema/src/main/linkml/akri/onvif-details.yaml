id: https://setpoint.dev/linkml/akri/onvif-details
name: akri-onvif-details
title: Details of the onvif handler
description: The YAML that the onvif handler reads from `discoveryDetails`.
license: Apache-2.0
prefixes:
  linkml: https://w3id.org/linkml/
  akri: https://setpoint.dev/linkml/akri/
default_prefix: akri
default_range: string
imports:
  - linkml:types
  - filter

classes:
  OnvifDetails:
    description: Finds IP cameras on the network. Nodes share them.
    tree_root: true
    attributes:
      ipAddresses:
        description: Filters cameras by IP address.
        range: Filter
      macAddresses:
        description: Filters cameras by MAC address.
        range: Filter
      scopes:
        description: Filters cameras by the ONVIF scopes that they announce.
        range: Filter
      uuids:
        description: Filters cameras by UUID.
        range: Filter
      discoveryTimeoutSeconds:
        description: How long the handler waits for cameras to answer.
        range: integer
        ifabsent: int(1)
