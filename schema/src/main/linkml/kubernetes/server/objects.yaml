id: https://setpoint.dev/linkml/kubernetes/server/objects
name: kubernetes-server-objects
title: Objects that the API server takes
description: >-
  What kube-apiserver 1.34 asks of a new object's values. Field names and types come from fabric8's classes, so each class
  here is open and names only the fields that have a constraint. The validator applies it to an object as the server reads
  it, where null, an empty text and an empty list count as absent. A kind without a class of its own is an AnyObject.
  No Java classes are generated from this folder.
license: Apache-2.0
prefixes:
  linkml: https://w3id.org/linkml/
  kubernetes: https://setpoint.dev/linkml/kubernetes/
default_prefix: kubernetes
default_range: string
annotations: {patterns: ecmascript}
imports: [linkml:types, values, volumes, pods, workloads, services]

classes:
  AnyObject:
    extra_slots: &open {allowed: true}
    attributes:
      metadata: {range: Meta}
  Meta:
    extra_slots: *open
    mixins: [CommonMeta]
    attributes:
      name: {range: ObjectName}
      namespace: {range: LabelName}
  ClusterObject:
    description: The server drops the namespace of an object that belongs to the whole cluster.
    extra_slots: *open
    attributes:
      metadata: {range: ClusterMeta}
  ClusterMeta:
    extra_slots: *open
    mixins: [CommonMeta]
    attributes:
      name: {range: PathSegment}
  LooselyNamedObject:
    description: A kind whose name need only fit into a URL, such as a Role.
    extra_slots: *open
    attributes:
      metadata: {range: LooseMeta}
  LooseMeta:
    extra_slots: *open
    mixins: [CommonMeta]
    attributes:
      name: {range: PathSegment}
      namespace: {range: LabelName}
  Namespace:
    extra_slots: *open
    attributes:
      metadata: {range: NamespaceMeta}
  NamespaceMeta:
    extra_slots: *open
    mixins: [CommonMeta]
    attributes:
      name: {range: LabelName}
  Pod:
    extra_slots: *open
    attributes:
      metadata: {range: Meta}
      spec: {range: PodSpec, required: true}
  Deployment:
    extra_slots: *open
    attributes:
      metadata: {range: Meta}
      spec: {range: DeploymentSpec, required: true}
  ReplicaSet:
    extra_slots: *open
    attributes:
      metadata: {range: Meta}
      spec: {range: ReplicaSetSpec, required: true}
  DaemonSet:
    extra_slots: *open
    attributes:
      metadata: {range: Meta}
      spec: {range: DaemonSetSpec, required: true}
  StatefulSet:
    extra_slots: *open
    attributes:
      metadata: {range: StatefulSetMeta}
      spec: {range: StatefulSetSpec, required: true}
  StatefulSetMeta:
    extra_slots: *open
    mixins: [CommonMeta]
    attributes:
      name: {range: LabelName}
      namespace: {range: LabelName}
  Job:
    extra_slots: *open
    attributes:
      metadata: {range: Meta}
      spec: {range: JobSpec, required: true}
    rules:
      - description: shorten the name, since the server also puts it into a label
        open_world: true
        preconditions:
          none_of:
            - slot_conditions: {spec: {range_expression: {slot_conditions: {manualSelector: {required: true, equals_expression: "True"}}}}}
        postconditions:
          slot_conditions:
            metadata:
              range_expression:
                slot_conditions:
                  name:
                    pattern: '^.{0,63}$'
                    annotations: {rule_id: name.invalid, expected: a name of at most 63 characters}
  CronJob:
    extra_slots: *open
    attributes:
      metadata: {range: CronJobMeta}
      spec: {range: CronJobSpec, required: true}
  CronJobMeta:
    extra_slots: *open
    mixins: [CommonMeta]
    attributes:
      namespace: {range: LabelName}
      name:
        range: ObjectName
        all_of:
          - pattern: '^.{0,52}$'
            annotations: {rule_id: name.invalid, expected: 'a name of at most 52 characters, since each Job adds 11'}
  PodTemplate:
    extra_slots: *open
    attributes:
      metadata: {range: Meta}
      template: {range: PodTemplateSpec, required: true}
  PersistentVolumeClaim:
    extra_slots: *open
    attributes:
      metadata: {range: Meta}
      spec: {range: PersistentVolumeClaimSpec, required: true}
  Service:
    extra_slots: *open
    attributes:
      metadata: {range: ServiceMeta}
      spec: {range: ServiceSpec, required: true}
  ServiceMeta:
    extra_slots: *open
    mixins: [CommonMeta]
    attributes:
      namespace: {range: LabelName}
      name:
        pattern: '^[a-z]([-a-z0-9]{0,61}[a-z0-9])?$'
        annotations:
          rule_id: name.invalid
          expected: a name of at most 63 lower-case letters, digits and `-` that starts with a letter and does not end with `-`
  ConfigMap:
    extra_slots: *open
    attributes:
      metadata: {range: Meta}
      data: {range: ConfigData}
      binaryData: {range: ConfigData}
  Secret:
    extra_slots: *open
    attributes:
      metadata: {range: Meta}
      data: {range: ConfigData}
      stringData: {range: ConfigData}
  ConfigData:
    description: Values by their keys, each of which may become the name of a file.
    extra_slots: {range_expression: {range: string}}
    annotations:
      extra_keys: '^(?!\.$|\.\.)[-._A-Za-z0-9]{1,253}$'
      rule_id: name.invalid
      expected: a key of at most 253 letters, digits, `-`, `_` and `.` that does not start with `..`
