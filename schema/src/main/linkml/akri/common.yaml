id: https://setpoint.dev/linkml/akri/common
name: akri-common
annotations: {patterns: ecmascript}
title: What Akri's kinds share
description: The fields that the combined Configuration and its two halves have in common.
license: Apache-2.0
prefixes:
  linkml: https://w3id.org/linkml/
  akri: https://setpoint.dev/linkml/akri/
default_prefix: akri
default_range: string
imports:
  - linkml:types
  - ../kubernetes/metadata

slots:
  discoveryDetails:
    description: What the handler looks for. The built-in handlers read this text as YAML.
    ifabsent: string()
  discoveryProperties:
    description: Values that the agent passes to the handler, such as a camera's login.
    range: DiscoveryProperty
    multivalued: true
    inlined_as_list: true
  capacity:
    description: How many users one device can have at a time.
    range: integer
    minimum_value: 0
    ifabsent: int(1)
    all_of:
      - none_of:
          - equals_number: 0
        annotations:
          rule_id: capacity.zero
          severity: warning
          expected: at least 1
          hint: with no slots, nothing can use a device
  instanceServiceSpec:
    description: A Kubernetes ServiceSpec. Each Instance gets such a Service, for its own brokers.
    range: Any
  configurationServiceSpec:
    description: A Kubernetes ServiceSpec for one Service that covers the brokers of all Instances.
    range: Any

classes:
  DiscoveryProperty:
    description: A named value for the discovery handler, given in place or taken from a Secret or a ConfigMap.
    attributes:
      name:
        description: The name by which the handler knows the value.
        required: true
        pattern: '^[_A-Za-z][_A-Za-z0-9]*$'
        annotations:
          expected: a name of letters, digits and `_` that does not start with a digit
      value:
        description: The value itself, which may be empty.
        annotations:
          sensitive: true
      valueFrom:
        description: Where the agent reads the value.
        range: DiscoveryPropertySource
    exactly_one_of:
      - slot_conditions:
          value:
            required: true
      - slot_conditions:
          valueFrom:
            required: true
    unique_keys:
      name:
        unique_key_slots:
          - name
        annotations:
          rule_id: discovery.duplicate-property
          severity: warning
          hint: the handler gets one value for each name, so remove or rename one

  DiscoveryPropertySource:
    description: A key of either a Secret or a ConfigMap.
    attributes:
      secretKeyRef:
        description: A key of a Secret.
        range: KeyReference
      configMapKeyRef:
        description: A key of a ConfigMap, in `data` or else in `binaryData`.
        range: KeyReference
    exactly_one_of:
      - slot_conditions:
          secretKeyRef:
            required: true
      - slot_conditions:
          configMapKeyRef:
            required: true

  KeyReference:
    description: Names one value of a Secret or a ConfigMap.
    attributes:
      name:
        description: The name of the Secret or ConfigMap.
        required: true
      key:
        description: The key that holds the value.
        required: true
      namespace:
        description: Where the Secret or ConfigMap lives. It does not follow the namespace of the document that names it.
        ifabsent: string(default)
      optional:
        description: Whether discovery goes on without the property when the object or its key is missing.
        range: boolean
        ifabsent: "false"

  BrokerSpec:
    description: What the controller runs for each device, as either Pods or a Job.
    attributes:
      brokerPodSpec:
        description: A Kubernetes PodSpec. One Pod runs on each node that sees the device.
        range: Any
      brokerJobSpec:
        description: A Kubernetes JobSpec. One Job runs for each device.
        range: Any
    exactly_one_of:
      - slot_conditions:
          brokerPodSpec:
            required: true
      - slot_conditions:
          brokerJobSpec:
            required: true

  InstanceSpec:
    description: One device that the agent has found, and who uses it.
    attributes:
      configurationName:
        description: The Configuration or DiscoveryConfiguration that found the device.
        required: true
      cdiName:
        description: The device's name in the Container Device Interface, `akri.sh/<configuration>=<hash>`.
        required: true
      capacity:
        description: How many users the device can have at a time.
        range: integer
        required: true
        minimum_value: 0
      shared:
        description: Whether more than one node can reach the device.
        range: boolean
        ifabsent: "false"
      nodes:
        description: The nodes that see the device.
        multivalued: true
        list_elements_unique: true
      deviceUsage:
        description: Who holds each slot. A key is `<instance>-<slot>`, with slots counted from 0.
        range: DeviceUsage
      brokerProperties:
        description: What a container that holds the device finds in its environment.
        range: StringMap

  DeviceUsage:
    description: The holder of each slot of a device.
    extra_slots:
      range_expression:
        range: SlotHolder

types:
  SlotHolder:
    description: >-
      Empty for a free slot, a node's name, or `C:<virtual device>:<node>` for a claim made through the resource of the
      Configuration as a whole.
    typeof: string
    pattern: '^(|[^:]+|C:[^:]+:[^:]+)$'
    annotations:
      rule_id: slot.invalid
      expected: '`""`, a node''s name or `C:<virtual device>:<node>`'
