id: https://setpoint.dev/linkml/akri/filter
name: akri-filter
title: Discovery filters
description: The filter that the onvif and opcua handlers share.
license: Apache-2.0
prefixes:
  linkml: https://w3id.org/linkml/
  akri: https://setpoint.dev/linkml/akri/
default_prefix: akri
default_range: string
imports:
  - linkml:types

enums:
  FilterAction:
    description: What becomes of a device that a filter lists.
    permissible_values:
      Include:
        description: Only the listed devices are kept.
      Exclude:
        description: The listed devices are left out.

classes:
  Filter:
    description: Keeps or drops devices by one of their attributes.
    attributes:
      items:
        description: The values to look for.
        multivalued: true
        required: true
        minimum_cardinality: 0
      action:
        description: Whether a match is kept or dropped.
        range: FilterAction
        ifabsent: FilterAction(Include)
