id: https://setpoint.dev/linkml/margo/configuration
name: margo-configuration
description: How an application's parameters are presented, and the values that each may take.
prefixes:
  linkml: https://w3id.org/linkml/
default_range: string
imports:
  - linkml:types
  - types

classes:
  Configuration:
    description: The form in which an operator sets an application's parameters.
    attributes:
      sections:
        description: The groups of settings, in the order to show them.
        range: Section
        multivalued: true
        required: true
        minimum_cardinality: 0
      schema:
        description: The validation schemas that settings refer to.
        range: ValidationSchema
        multivalued: true
        required: true
        minimum_cardinality: 0
  Section:
    description: A group of related settings.
    attributes:
      name:
        description: The group's heading.
        required: true
      settings:
        description: The group's settings, in the order to show them.
        range: Setting
        multivalued: true
        required: true
        minimum_cardinality: 0
  Setting:
    description: Offers one parameter to the operator and says which values it takes.
    attributes:
      parameter:
        description: The parameter's key under `parameters`.
        required: true
      name:
        description: The label shown to the operator.
        required: true
      description:
        description: Help for the operator.
      immutable:
        description: Whether the value is fixed once the application is installed.
        range: boolean
        ifabsent: "false"
      schema:
        description: The name of the validation schema that the value must pass.
        required: true
  ValidationSchema:
    description: The values that a setting takes. Bounds are inclusive, and apply to each element of a list.
    attributes:
      name:
        description: The name that settings refer to.
        required: true
      dataType:
        description: The type of the value.
        range: DataType
        required: true
      allowEmpty:
        description: Whether the value may be empty, in which case it need meet nothing else.
        range: boolean
        ifabsent: "false"
      minLength:
        description: The fewest characters of a string.
        range: integer
        minimum_value: 0
      maxLength:
        description: The most characters of a string.
        range: integer
        minimum_value: 0
      regexMatch:
        description: A regular expression that the whole of a string matches.
      minValue:
        description: The least number.
        range: decimal
      maxValue:
        description: The greatest number.
        range: decimal
      minPrecision:
        description: The fewest digits after a double's point.
        range: integer
        minimum_value: 0
      maxPrecision:
        description: The most digits after a double's point.
        range: integer
        minimum_value: 0
      options:
        description: The only values allowed.
        range: Scalar
        multivalued: true
        minimum_cardinality: 1
      multiselect:
        description: Whether the value is a list of options instead of one.
        range: boolean
        ifabsent: "false"
    unique_keys:
      name:
        unique_key_slots: [name]
        annotations:
          rule_id: validation-schema.duplicate
          hint: give each validation schema its own name
    rules:
      - description: Lengths and patterns are for strings.
        preconditions:
          slot_conditions:
            dataType:
              equals_string_in: [integer, double, boolean, "array[integer]", "array[double]", "array[boolean]"]
        postconditions:
          slot_conditions:
            minLength: {value_presence: ABSENT}
            maxLength: {value_presence: ABSENT}
            regexMatch: {value_presence: ABSENT}
        annotations:
          rule_id: validation-schema.ignored-key
          severity: warning
          hint: lengths and patterns apply to strings only; remove the key, or change `dataType`
      - description: Bounds are for numbers.
        preconditions:
          slot_conditions:
            dataType:
              equals_string_in: [string, boolean, "array[string]", "array[boolean]"]
        postconditions:
          slot_conditions:
            minValue: {value_presence: ABSENT}
            maxValue: {value_presence: ABSENT}
        annotations:
          rule_id: validation-schema.ignored-key
          severity: warning
          hint: bounds apply to integers and doubles only; remove the key, or change `dataType`
      - description: Precision is for doubles.
        preconditions:
          slot_conditions:
            dataType:
              equals_string_in: [string, integer, boolean, "array[string]", "array[integer]", "array[boolean]"]
        postconditions:
          slot_conditions:
            minPrecision: {value_presence: ABSENT}
            maxPrecision: {value_presence: ABSENT}
        annotations:
          rule_id: validation-schema.ignored-key
          severity: warning
          hint: precision applies to doubles only; remove the key, or change `dataType`

enums:
  DataType:
    description: The type of a parameter's value.
    permissible_values:
      string:
        description: Text.
      integer:
        description: A whole number.
      double:
        description: Any number.
      boolean:
        description: True or false.
      array[string]:
        description: A list of texts.
      array[integer]:
        description: A list of whole numbers.
      array[double]:
        description: A list of numbers.
      array[boolean]:
        description: A list of booleans.
