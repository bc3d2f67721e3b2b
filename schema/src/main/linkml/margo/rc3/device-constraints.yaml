id: https://setpoint.dev/linkml/margo/rc3/device-constraints
name: margo-rc3-device-constraints
description: What a profile needs of a device in rc3.
prefixes:
  linkml: https://w3id.org/linkml/
default_range: string
imports:
  - linkml:types
  - ../types

classes:
  DeviceConstraints:
    description: What a device must be and have to run a profile.
    attributes:
      capacityRequirements:
        description: The least that the device must have.
        range: CapacityRequirements
      eligibilityRules:
        description: Alternative tests of the device. It must pass one, if there are any.
        range: EligibilityRule
        multivalued: true
  CapacityRequirements:
    description: The least processor, memory and storage that a profile needs.
    attributes:
      cpu:
        description: The processor needed.
        range: RequiredCpu
      memory:
        description: The memory needed, such as `512Mi`.
        range: MemoryRequirement
      storage:
        description: The storage needed, such as `10Gi`.
        range: StorageRequirement
  RequiredCpu:
    description: The processor that a profile needs. One of the device's must meet all of it.
    attributes:
      cores:
        description: The number of cores, which may be a fraction.
        range: decimal
        minimum_value: 0
        required: true
      architectures:
        description: The instruction sets that will do. Any will if there are none.
        range: RequiredArchitecture
        multivalued: true
  EligibilityRule:
    description: A test of a device, which passes when every expression of both selectors holds.
    attributes:
      propertySelector:
        description: Expressions whose keys are JSON pointers into the device's properties.
        range: Selector
      labelSelector:
        description: Expressions whose keys are names of the device's labels.
        range: Selector
  Selector:
    description: A list of expressions.
    attributes:
      matchExpressions:
        description: The expressions.
        range: MatchExpression
        multivalued: true
        required: true
        minimum_cardinality: 1
  MatchExpression:
    description: A test of one fact about a device. Texts are compared exactly.
    attributes:
      key:
        description: The fact, as a JSON pointer or a label's name.
        required: true
      operator:
        description: The test.
        range: Operator
        required: true
      values:
        description: What the fact is compared with. These are texts, or numbers, or one boolean.
        range: Scalar
        multivalued: true
        minimum_cardinality: 1
      itemSelector:
        description: The tests of an element, when the fact is a list of objects. Its keys point into the element.
        range: Selector
    rules:
      - description: A comparison has values and no item selector.
        preconditions:
          slot_conditions:
            operator:
              equals_string_in: [In, NotIn, Gt, Lt]
        postconditions:
          slot_conditions:
            values: {required: true}
            itemSelector: {value_presence: ABSENT}
        annotations:
          rule_id: expression.operands
          hint: "`In`, `NotIn`, `Gt` and `Lt` take `values` and no `itemSelector`"
      - description: An order is tested against one value.
        preconditions:
          slot_conditions:
            operator:
              equals_string_in: [Gt, Lt]
        postconditions:
          slot_conditions:
            values: {required: false, maximum_cardinality: 1}
        annotations:
          rule_id: expression.operands
          hint: "`Gt` and `Lt` take one number"
      - description: A test of presence has no operand.
        preconditions:
          slot_conditions:
            operator:
              equals_string_in: [Exists, DoesNotExist]
        postconditions:
          slot_conditions:
            values: {value_presence: ABSENT}
            itemSelector: {value_presence: ABSENT}
        annotations:
          rule_id: expression.operands
          hint: "`Exists` and `DoesNotExist` take nothing but `key`"
      - description: A test of elements has an item selector and no values.
        preconditions:
          slot_conditions:
            operator:
              equals_string_in: [ContainsAll, ContainsAny]
        postconditions:
          slot_conditions:
            itemSelector: {required: true}
            values: {value_presence: ABSENT}
        annotations:
          rule_id: expression.operands
          hint: "`ContainsAll` and `ContainsAny` take an `itemSelector` and no `values`"

enums:
  Operator:
    description: How an expression tests its fact.
    permissible_values:
      In:
        description: The fact, or one of its elements, is among the values.
      NotIn:
        description: The fact is there, and neither it nor any of its elements is among the values.
      Exists:
        description: The fact is there.
      DoesNotExist:
        description: The fact is not there.
      Gt:
        description: The fact is a number above the value.
      Lt:
        description: The fact is a number below the value.
      ContainsAll:
        description: Some element passes all the expressions of the item selector.
      ContainsAny:
        description: Some element passes one of the expressions of the item selector.
  RequiredArchitecture:
    description: An instruction set that a profile runs on.
    permissible_values:
      amd64:
      arm64:
      arm:
      riscv64:
      other:
        description: One that the profile's description explains.
