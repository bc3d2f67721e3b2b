id: https://setpoint.dev/linkml/margo/types
name: margo-types
annotations: {patterns: ecmascript}
description: The values that every Margo document is made of.
prefixes:
  linkml: https://w3id.org/linkml/
default_range: string
imports:
  - linkml:types

types:
  ApplicationId:
    typeof: string
    pattern: ^[-a-z0-9]{1,200}$
    annotations:
      expected: an application id of 1 to 200 lower-case letters, digits and dashes
      hint: write it like `com-example-line-monitor`
  Uuid:
    typeof: string
    pattern: ^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
    annotations:
      expected: a UUID
      hint: a UUID has 8-4-4-4-12 hexadecimal digits; `uuidgen` makes one
  DeviceId:
    typeof: string
    pattern: ^[A-Za-z0-9._~-]+(/[A-Za-z0-9._~-]+)*$
    annotations:
      expected: a device id
      hint: use letters, digits and `._~-`, with `/` between a gateway and its child
  DeviceTarget:
    typeof: string
    pattern: ^[A-Za-z0-9._~-]+(/[A-Za-z0-9._~-]+)*(/\*)?$
    annotations:
      expected: a device id
      hint: use letters, digits and `._~-`, with `/` between a gateway and its child, or a final `/*` for any child
  ComponentName:
    typeof: string
    pattern: ^[-a-z0-9]+$
    annotations:
      expected: a component name of lower-case letters, digits and dashes
      hint: write it like `data-collector`
  Timeout:
    typeof: string
    pattern: ^[0-9]+m[0-9]+s$
    annotations:
      expected: a timeout in minutes and seconds
      hint: write both parts, as in `8m30s` or `5m0s`
  MemoryRequirement:
    typeof: string
    pattern: ^[0-9]+(Ki|Mi|Gi)$
    annotations:
      expected: an amount of memory
      hint: write a whole number and `Ki`, `Mi` or `Gi` with no space, as in `512Mi`
  StorageRequirement:
    typeof: string
    pattern: ^[0-9]+(Ki|Mi|Gi|Ti|Pi|Ei)$
    annotations:
      expected: an amount of storage
      hint: write a whole number and `Ki`, `Mi`, `Gi`, `Ti`, `Pi` or `Ei` with no space, as in `10Gi`
  Capacity:
    typeof: string
    pattern: ^[0-9]+(\.[0-9]+)? ?(Ki|Mi|Gi|Ti|Pi|Ei)B?$
    annotations:
      expected: a size with a binary unit
      hint: end the number with `Ki`, `Mi`, `Gi`, `Ti`, `Pi` or `Ei`, as in `16Gi`
  ManifestVersion:
    typeof: integer
    minimum_value: 1
    maximum_value: 18446744073709551615
    annotations:
      hint: manifest versions start at 1 and fit in 64 unsigned bits

classes:
  Scalar:
    description: Text, a number or a boolean.
    class_uri: linkml:Any
    annotations:
      value_slot: value
    attributes:
      value:
        any_of:
          - range: string
          - range: integer
          - range: decimal
          - range: boolean
  DeploymentLabels:
    description: Text by name.
    extra_slots:
      range_expression:
        range: string
  Extension:
    description: A supplier's own data, under a key such as `x-acme-extensions`. Margo gives it no meaning.
    extra_slots:
      allowed: true
