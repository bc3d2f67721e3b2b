id: https://setpoint.dev/linkml/kubernetes/server/values
name: kubernetes-server-values
title: Values that the API server takes
description: The names, numbers, labels and selectors that many Kubernetes types share.
license: Apache-2.0
prefixes:
  linkml: https://w3id.org/linkml/
  kubernetes: https://setpoint.dev/linkml/kubernetes/
default_prefix: kubernetes
default_range: string
annotations: {patterns: ecmascript}
imports: [linkml:types, ../metadata]

types:
  QualifiedName:
    typeof: string
    pattern: '^((?=[^/]{1,253}/)[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?[A-Za-z0-9]([-_.A-Za-z0-9]{0,61}[A-Za-z0-9])?$'
    annotations:
      rule_id: name.invalid
      expected: a name of at most 63 letters, digits, `-`, `_` and `.` that starts and ends with a letter or digit, with an optional prefix such as `example.com/`
  LabelValue:
    typeof: string
    pattern: '^([A-Za-z0-9]([-_.A-Za-z0-9]{0,61}[A-Za-z0-9])?)?$'
    annotations:
      rule_id: label.invalid
      expected: a label value of at most 63 letters, digits, `-`, `_` and `.` that starts and ends with a letter or digit
      hint: keep other text in an annotation
  ConfigKey:
    typeof: string
    pattern: '^(?!\.$|\.\.)[-._A-Za-z0-9]{1,253}$'
    annotations:
      rule_id: name.invalid
      expected: a key of at most 253 letters, digits, `-`, `_` and `.` that does not start with `..`
  PortName:
    typeof: string
    pattern: '^(?=.{1,15}$)(?=.*[a-z])[a-z0-9]+(-[a-z0-9]+)*$'
    annotations:
      rule_id: name.invalid
      expected: a name of at most 15 lower-case letters, digits and single `-`, with a letter in it
  PathSegment:
    typeof: string
    pattern: '^(?!\.\.?$)[^/%]+$'
    annotations:
      rule_id: name.invalid
      expected: a name without `/` and `%`
  PrefixedPath:
    typeof: string
    pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*/[-A-Za-z0-9/._~%!$&()*+,;=:'']+$'
    annotations:
      rule_id: name.invalid
      expected: a domain and a path, such as `example.com/name`
  IpAddress:
    typeof: string
    pattern: '^(0*(25[0-5]|2[0-4][0-9]|1?[0-9]?[0-9])(\.0*(25[0-5]|2[0-4][0-9]|1?[0-9]?[0-9])){3}|[0-9A-Fa-f]*(:[0-9A-Fa-f.]*){2,8})$'
    annotations:
      expected: an IP address such as `192.0.2.1`
  Amount:
    typeof: string
    pattern: '^\s*([^-\s]|-[0.]*([^0-9.]|$))'
    annotations:
      expected: a quantity that is not negative
  InnerPath:
    typeof: string
    pattern: '^(?!/|([\s\S]*/)?\.\.(/|$))'
    annotations:
      expected: a relative path without `..`
  FilePath:
    typeof: string
    pattern: '^(?!/|\.\.|[\s\S]*/\.\.(/|$))'
    annotations:
      expected: a relative path without `..`
  PathWithoutBacksteps:
    typeof: string
    pattern: '^(?!([\s\S]*/)?\.\.(/|$))'
    annotations:
      expected: a path without `..`
  Count:
    typeof: integer
    minimum_value: 0
  PositiveCount:
    typeof: integer
    minimum_value: 1
  Port:
    typeof: integer
    minimum_value: 1
    maximum_value: 65535
  # Where a port may be left out, Kubernetes takes 0 to mean the same.
  OptionalPort:
    typeof: integer
    minimum_value: 0
    maximum_value: 65535
  UnixId:
    typeof: integer
    minimum_value: 0
    maximum_value: 2147483647
  FileMode:
    typeof: integer
    minimum_value: 0
    maximum_value: 511
    annotations:
      expected: a file mode from 0 to 0777 in octal, which is 511 in decimal
      hint: start an octal mode with a zero, as in `0644`

enums:
  Protocol:
    permissible_values: {TCP: {}, UDP: {}, SCTP: {}}

classes:
  Labels:
    description: Labels, or the labels that a selector asks for.
    extra_slots: {range_expression: {range: LabelValue}}
    annotations:
      extra_keys: '^((?=[^/]{1,253}/)[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?[A-Za-z0-9]([-_.A-Za-z0-9]{0,61}[A-Za-z0-9])?$'
      rule_id: label.invalid
      expected: a name of at most 63 letters, digits, `-`, `_` and `.` that starts and ends with a letter or digit, with an optional prefix such as `example.com/`
  Annotations:
    description: Unlike in a label, the prefix of a key may have capitals.
    extra_slots: {range_expression: {range: string}}
    annotations:
      extra_keys: '^((?=[^/]{1,253}/)[A-Za-z0-9]([-A-Za-z0-9]*[A-Za-z0-9])?(\.[A-Za-z0-9]([-A-Za-z0-9]*[A-Za-z0-9])?)*/)?[A-Za-z0-9]([-_.A-Za-z0-9]{0,61}[A-Za-z0-9])?$'
      rule_id: name.invalid
      expected: a name of at most 63 letters, digits, `-`, `_` and `.` that starts and ends with a letter or digit, with an optional prefix such as `example.com/`
  PortOrName:
    description: A port's number or its name.
    attributes:
      value:
        any_of: [{range: Port}, {range: PortName}]
        annotations:
          expected: a port from 1 to 65535, or the name of a port
          hint: write a number without quotes, or a name of at most 15 lower-case letters, digits and `-`
    annotations: {value_slot: value}
  CountOrPercent:
    description: A number of Pods, or a share of them.
    attributes:
      value:
        any_of: [{range: Count}, {pattern: '^[0-9]+%$'}]
        annotations:
          expected: a number from 0, or a percentage such as `25%`
          hint: write a number without quotes, or end it with `%`
    annotations: {value_slot: value}
  CountOrShare:
    description: The same, where more than all Pods makes no sense.
    attributes:
      value:
        any_of: [{range: Count}, {pattern: '^0*(100|[0-9]?[0-9])%$'}]
        annotations:
          expected: a number from 0, or a percentage of at most `100%`
          hint: write a number without quotes, or end it with `%`
    annotations: {value_slot: value}
  TemplateMeta:
    extra_slots: &open {allowed: true}
    attributes:
      labels: {range: Labels}
      annotations: {range: Annotations}
  CommonMeta:
    mixin: true
    attributes:
      labels: {range: Labels}
      annotations: {range: Annotations}
      finalizers: {range: QualifiedName, multivalued: true}
      ownerReferences: {range: OwnerReference, multivalued: true}
  OwnerReference:
    extra_slots: *open
    attributes:
      apiVersion: {required: true}
      kind: {required: true}
      name: {required: true}
      uid: {required: true}
  LabelSelector:
    extra_slots: *open
    attributes:
      matchLabels: {range: Labels}
      matchExpressions: {range: LabelRequirement, multivalued: true}
  LabelRequirement:
    extra_slots: *open
    attributes:
      key: {range: QualifiedName, required: true}
      operator: {equals_string_in: [In, NotIn, Exists, DoesNotExist], required: true}
      values: {range: LabelValue, multivalued: true}
    rules:
      - description: list the values to compare the label with
        preconditions: {slot_conditions: {operator: {equals_string_in: [In, NotIn]}}}
        postconditions: {slot_conditions: {values: {required: true}}}
        annotations: &conflict {rule_id: field.conflict}
      - description: remove `values`, or use the operator `In` or `NotIn`
        preconditions: {slot_conditions: {operator: {equals_string_in: [Exists, DoesNotExist]}}}
        postconditions: {slot_conditions: {values: {value_presence: ABSENT}}}
        annotations: *conflict
  NamedReference:
    extra_slots: *open
    attributes:
      name: {required: true}
