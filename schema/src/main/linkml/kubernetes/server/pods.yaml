id: https://setpoint.dev/linkml/kubernetes/server/pods
name: kubernetes-server-pods
title: Pods that the API server takes
description: A Pod's own fields, and those that decide where it runs.
license: Apache-2.0
prefixes:
  linkml: https://w3id.org/linkml/
  kubernetes: https://setpoint.dev/linkml/kubernetes/
default_prefix: kubernetes
default_range: string
annotations: {patterns: ecmascript}
imports: [linkml:types, values, volumes, containers]

types:
  SearchDomain:
    typeof: string
    pattern: '^(\.|(?=.{1,254}$)_?[a-z0-9]([-_a-z0-9]*[a-z0-9])?(\._?[a-z0-9]([-_a-z0-9]*[a-z0-9])?)*\.?)$'
    annotations:
      rule_id: name.invalid
      expected: a lower-case domain name

classes:
  PodSpec:
    extra_slots: &open {allowed: true}
    attributes:
      containers: {range: Container, multivalued: true}
      initContainers: {range: InitContainer, multivalued: true}
      volumes: {range: Volume, multivalued: true}
      restartPolicy: {equals_string_in: [Always, OnFailure, Never]}
      activeDeadlineSeconds: {range: integer, minimum_value: 1, maximum_value: 2147483647}
      dnsPolicy: {equals_string_in: [ClusterFirst, ClusterFirstWithHostNet, Default, None]}
      dnsConfig: {range: DnsConfig}
      hostAliases: {range: HostAlias, multivalued: true}
      hostname: {range: LabelName}
      subdomain: {range: LabelName}
      serviceAccountName: {range: ObjectName}
      serviceAccount: {range: ObjectName}
      nodeName: {range: ObjectName}
      priorityClassName: {range: ObjectName}
      runtimeClassName: {range: ObjectName}
      preemptionPolicy: {equals_string_in: [PreemptLowerPriority, Never]}
      nodeSelector: {range: Labels}
      affinity: {range: Affinity}
      tolerations: {range: Toleration, multivalued: true}
      topologySpreadConstraints: {range: SpreadConstraint, multivalued: true}
      readinessGates: {range: ReadinessGate, multivalued: true}
      schedulingGates: {range: SchedulingGate, multivalued: true}
      resourceClaims: {range: PodResourceClaim, multivalued: true}
      overhead: {range: ResourceList}
      resources: {range: ResourceRequirements}
      securityContext: {range: PodSecurityContext}
      os: {range: PodOs}
      hostNetwork: {range: boolean}
      hostPID: {range: boolean}
      hostIPC: {range: boolean}
      hostUsers: {range: boolean}
      shareProcessNamespace: {range: boolean}
    rules:
      - description: give the Pod its name servers under `dnsConfig`
        preconditions: {slot_conditions: {dnsPolicy: {equals_string: None}}}
        postconditions: {slot_conditions: {dnsConfig: {required: true}}}
        annotations: &conflict {rule_id: field.conflict}
      - description: give the Pod at least one name server
        preconditions: {slot_conditions: {dnsPolicy: {equals_string: None}, dnsConfig: {required: true}}}
        postconditions:
          slot_conditions:
            dnsConfig: {range_expression: {slot_conditions: {nameservers: {required: true}}}}
        annotations: *conflict
      - description: remove it, since `hostPID` already shares the processes
        preconditions:
          slot_conditions:
            shareProcessNamespace: {equals_expression: "True"}
            hostPID: {equals_expression: "True"}
        postconditions: {slot_conditions: {shareProcessNamespace: {value_presence: ABSENT}}}
        annotations: *conflict
      - description: a Pod with users of its own cannot share the host's network, processes or IPC
        preconditions:
          any_of:
            - {slot_conditions: {hostUsers: {equals_expression: "False"}, hostNetwork: {equals_expression: "True"}}}
            - {slot_conditions: {hostUsers: {equals_expression: "False"}, hostPID: {equals_expression: "True"}}}
            - {slot_conditions: {hostUsers: {equals_expression: "False"}, hostIPC: {equals_expression: "True"}}}
        postconditions: {slot_conditions: {hostUsers: {value_presence: ABSENT}}}
        annotations: *conflict
  PodOs:
    extra_slots: *open
    attributes:
      name: {equals_string_in: [linux, windows], required: true}
  DnsConfig:
    extra_slots: *open
    attributes:
      nameservers: {range: IpAddress, multivalued: true, maximum_cardinality: 3}
      searches: {range: SearchDomain, multivalued: true, maximum_cardinality: 32}
      options: {range: NamedReference, multivalued: true}
  HostAlias:
    extra_slots: *open
    attributes:
      ip: {range: IpAddress, required: true}
      hostnames: {range: ObjectName, multivalued: true}
  ReadinessGate:
    extra_slots: *open
    attributes:
      conditionType: {range: QualifiedName, required: true}
  SchedulingGate:
    extra_slots: *open
    attributes:
      name: {range: QualifiedName, required: true}
    unique_keys:
      name: {unique_key_slots: [name], consider_nulls_inequal: true}
  PodResourceClaim:
    extra_slots: *open
    attributes:
      name: {range: LabelName, required: true}
      resourceClaimName: {range: ObjectName}
      resourceClaimTemplateName: {range: ObjectName}
    unique_keys:
      name: {unique_key_slots: [name], consider_nulls_inequal: true}
    exactly_one_of:
      - {slot_conditions: {resourceClaimName: {required: true}}}
      - {slot_conditions: {resourceClaimTemplateName: {required: true}}}
  PodSecurityContext:
    extra_slots: *open
    mixins: [SecurityFields]
    attributes:
      fsGroup: {range: UnixId}
      supplementalGroups: {range: UnixId, multivalued: true}
      fsGroupChangePolicy: {equals_string_in: [OnRootMismatch, Always]}
      supplementalGroupsPolicy: {equals_string_in: [Merge, Strict]}
      seLinuxChangePolicy: {equals_string_in: [Recursive, MountOption]}
      sysctls: {range: Sysctl, multivalued: true}
  Sysctl:
    extra_slots: *open
    attributes:
      name:
        required: true
        pattern: '^(?=.{1,253}$)([a-z0-9]([-_a-z0-9]*[a-z0-9])?[./])*[a-z0-9]([-_a-z0-9]*[a-z0-9])?$'
        annotations: {rule_id: name.invalid, expected: a name such as `net.core.somaxconn`}
    unique_keys:
      name: {unique_key_slots: [name], consider_nulls_inequal: true}
  Toleration:
    extra_slots: *open
    attributes:
      key: {range: QualifiedName}
      operator: {equals_string_in: [Equal, Exists]}
      value: {range: LabelValue}
      effect: {equals_string_in: [NoSchedule, PreferNoSchedule, NoExecute]}
      tolerationSeconds: {range: integer}
    rules:
      - description: 'give the taint''s `key`, or tolerate every taint with `operator: Exists`'
        preconditions: {slot_conditions: {key: {value_presence: ABSENT}}}
        postconditions: {slot_conditions: {operator: {equals_string: Exists}}}
        annotations: *conflict
      - description: 'remove `value`, or write `operator: Equal`'
        preconditions: {slot_conditions: {operator: {equals_string: Exists}}}
        postconditions: {slot_conditions: {value: {value_presence: ABSENT}}}
        annotations: *conflict
      - description: 'write `effect: NoExecute`, or remove `tolerationSeconds`'
        preconditions: {slot_conditions: {tolerationSeconds: {required: true}}}
        postconditions: {slot_conditions: {effect: {equals_string: NoExecute}}}
        annotations: *conflict
  SpreadConstraint:
    extra_slots: *open
    attributes:
      maxSkew: {range: PositiveCount, required: true}
      topologyKey: {required: true}
      whenUnsatisfiable: {equals_string_in: [DoNotSchedule, ScheduleAnyway], required: true}
      minDomains: {range: PositiveCount}
      nodeAffinityPolicy: {equals_string_in: [Honor, Ignore]}
      nodeTaintsPolicy: {equals_string_in: [Honor, Ignore]}
      labelSelector: {range: LabelSelector}
      matchLabelKeys: {range: QualifiedName, multivalued: true}
    unique_keys:
      topologyKey: {unique_key_slots: [topologyKey, whenUnsatisfiable], consider_nulls_inequal: true}
    rules:
      - description: 'remove it, or write `whenUnsatisfiable: DoNotSchedule`'
        preconditions: {slot_conditions: {whenUnsatisfiable: {equals_string: ScheduleAnyway}}}
        postconditions: {slot_conditions: {minDomains: {value_presence: ABSENT}}}
        annotations: *conflict
      - description: add the selector that these keys extend
        preconditions: {slot_conditions: {matchLabelKeys: {required: true}}}
        postconditions: {slot_conditions: {labelSelector: {required: true}}}
        annotations: *conflict
  Affinity:
    extra_slots: *open
    attributes:
      nodeAffinity: {range: NodeAffinity}
      podAffinity: {range: PodAffinity}
      podAntiAffinity: {range: PodAffinity}
  NodeAffinity:
    extra_slots: *open
    attributes:
      requiredDuringSchedulingIgnoredDuringExecution: {range: NodeSelector}
      preferredDuringSchedulingIgnoredDuringExecution: {range: PreferredNodes, multivalued: true}
  NodeSelector:
    extra_slots: *open
    attributes:
      nodeSelectorTerms:
        range: NodeSelectorTerm
        multivalued: true
        required: true
        # Only a term that is required must have values that a label can have.
        range_expression: {slot_conditions: {matchExpressions: {range_expression: {slot_conditions: {values: {range: LabelValue}}}}}}
  PreferredNodes:
    extra_slots: *open
    attributes:
      weight: {range: integer, minimum_value: 1, maximum_value: 100, required: true}
      preference: {range: NodeSelectorTerm}
  NodeSelectorTerm:
    extra_slots: *open
    attributes:
      matchExpressions: {range: NodeRequirement, multivalued: true}
      matchFields: {range: NodeNameRequirement, multivalued: true}
  NodeRequirement:
    extra_slots: *open
    attributes:
      key: {range: QualifiedName, required: true}
      operator: {equals_string_in: [In, NotIn, Exists, DoesNotExist, Gt, Lt], required: true}
      values: {multivalued: true}
    rules:
      - description: list the values to compare the label with
        preconditions: {slot_conditions: {operator: {equals_string_in: [In, NotIn, Gt, Lt]}}}
        postconditions: {slot_conditions: {values: {required: true}}}
        annotations: *conflict
      - description: remove `values`, or use the operator `In` or `NotIn`
        preconditions: {slot_conditions: {operator: {equals_string_in: [Exists, DoesNotExist]}}}
        postconditions: {slot_conditions: {values: {value_presence: ABSENT}}}
        annotations: *conflict
      - description: give one number to compare the label with
        open_world: true
        preconditions: {slot_conditions: {operator: {equals_string_in: [Gt, Lt]}}}
        postconditions: {slot_conditions: {values: {maximum_cardinality: 1}}}
        annotations: *conflict
  NodeNameRequirement:
    extra_slots: *open
    attributes:
      key: {equals_string_in: [metadata.name], required: true}
      operator: {equals_string_in: [In, NotIn], required: true}
      values: {range: ObjectName, multivalued: true, required: true, maximum_cardinality: 1}
  PodAffinity:
    extra_slots: *open
    attributes:
      requiredDuringSchedulingIgnoredDuringExecution: {range: PodAffinityTerm, multivalued: true}
      preferredDuringSchedulingIgnoredDuringExecution: {range: PreferredPods, multivalued: true}
  PreferredPods:
    extra_slots: *open
    attributes:
      weight: {range: integer, minimum_value: 1, maximum_value: 100, required: true}
      podAffinityTerm: {range: PodAffinityTerm, required: true}
  PodAffinityTerm:
    extra_slots: *open
    attributes:
      topologyKey: {range: QualifiedName, required: true}
      labelSelector: {range: LabelSelector}
      namespaceSelector: {range: LabelSelector}
      namespaces: {range: LabelName, multivalued: true}
      matchLabelKeys: {range: QualifiedName, multivalued: true}
      mismatchLabelKeys: {range: QualifiedName, multivalued: true}
    rules:
      - description: add the selector that these keys extend
        preconditions:
          any_of:
            - {slot_conditions: {matchLabelKeys: {required: true}}}
            - {slot_conditions: {mismatchLabelKeys: {required: true}}}
        postconditions: {slot_conditions: {labelSelector: {required: true}}}
        annotations: *conflict
