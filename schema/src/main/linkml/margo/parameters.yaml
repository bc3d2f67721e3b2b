id: https://setpoint.dev/linkml/margo/parameters
name: margo-parameters
description: Key-value configuration, and the places that it is written to.
prefixes:
  linkml: https://w3id.org/linkml/
default_range: string
imports:
  - linkml:types
  - types

slots:
  value:
    description: What the targets receive.
    range: ParameterValue
  targets:
    description: The places that receive the value.
    range: Target
    multivalued: true
    required: true
    minimum_cardinality: 0

classes:
  ParameterValue:
    description: Text, a number, a boolean or a list of these. A number may be quoted, as in `"120"`.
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
          - range: Scalar
            multivalued: true
  Target:
    description: One place, in one or more components, that receives a parameter's value.
    attributes:
      pointer:
        description: >-
          For Helm, a path into the chart's values as `helm --set` takes it, such as `ingress.hosts[0].name`. For
          Compose, the name of an environment variable, with or without `ENV.` before it.
        required: true
      components:
        description: The names of the components that receive the value.
        multivalued: true
        required: true
        minimum_cardinality: 1
  Parameter:
    description: The value that one deployment gives to a parameter.
    slots: [value, targets]
    slot_usage:
      value:
        required: true
    attributes:
      name:
        description: The parameter's key again. It is usually left out.
  Parameters:
    description: A deployment's parameters, by name.
    extra_slots:
      range_expression:
        range: Parameter
  ParameterDefinition:
    description: A parameter that an application offers. Its value is the default; an empty one means that there is none.
    slots: [value, targets]
    attributes:
      name:
        description: The parameter's key again. It is usually left out.
  ParameterDefinitions:
    description: An application's parameters, by name.
    extra_slots:
      range_expression:
        range: ParameterDefinition
