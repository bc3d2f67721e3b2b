id: https://setpoint.dev/linkml/kubernetes/server/workloads
name: kubernetes-server-workloads
title: Workloads that the API server takes
description: The specs of the kinds that run Pods from a template.
license: Apache-2.0
prefixes:
  linkml: https://w3id.org/linkml/
  kubernetes: https://setpoint.dev/linkml/kubernetes/
default_prefix: kubernetes
default_range: string
annotations: {patterns: ecmascript}
imports: [linkml:types, values, volumes, pods]

classes:
  PodTemplateSpec:
    description: The spec is required, but a base may leave it to its Component, so Java asks for it.
    extra_slots: &open {allowed: true}
    attributes:
      metadata: {range: TemplateMeta}
      spec: {range: PodSpec}
  ServerTemplate:
    description: The template of Pods that run until they are replaced.
    extra_slots: *open
    attributes:
      metadata: {range: TemplateMeta}
      spec:
        range: PodSpec
        range_expression:
          slot_conditions:
            restartPolicy:
              equals_string: Always
              annotations: {hint: 'remove it, or use a Job for Pods that finish'}
            activeDeadlineSeconds:
              value_presence: ABSENT
              annotations: {rule_id: field.conflict, hint: 'remove it, or use a Job for Pods that finish'}
  TaskTemplate:
    description: The template of Pods that finish.
    extra_slots: *open
    attributes:
      metadata: {range: TemplateMeta}
      spec:
        range: PodSpec
        range_expression:
          slot_conditions:
            restartPolicy:
              required: true
              equals_string_in: [OnFailure, Never]
              annotations: {hint: 'write `restartPolicy: OnFailure` or `restartPolicy: Never`'}
  ControllerFields:
    mixin: true
    attributes:
      selector: {range: LabelSelector, required: true}
      template: {range: ServerTemplate, required: true}
      minReadySeconds: {range: Count}
  ReplicaSetSpec:
    extra_slots: *open
    mixins: [ControllerFields]
    attributes:
      replicas: {range: Count}
  DeploymentSpec:
    extra_slots: *open
    mixins: [ControllerFields]
    attributes:
      replicas: {range: Count}
      revisionHistoryLimit: {range: Count}
      progressDeadlineSeconds: {range: Count}
      strategy: {range: DeploymentStrategy}
  DeploymentStrategy:
    extra_slots: *open
    attributes:
      type: {equals_string_in: [RollingUpdate, Recreate]}
      rollingUpdate: {range: DeploymentRollout}
    rules:
      - description: 'remove it, or write `type: RollingUpdate`'
        preconditions: {slot_conditions: {type: {equals_string: Recreate}}}
        postconditions: {slot_conditions: {rollingUpdate: {value_presence: ABSENT}}}
        annotations: &conflict {rule_id: field.conflict}
  DeploymentRollout:
    extra_slots: *open
    attributes:
      maxUnavailable: {range: CountOrShare}
      maxSurge: {range: CountOrPercent}
  DaemonSetSpec:
    extra_slots: *open
    mixins: [ControllerFields]
    attributes:
      revisionHistoryLimit: {range: Count}
      updateStrategy: {range: DaemonSetStrategy}
  DaemonSetStrategy:
    extra_slots: *open
    attributes:
      type: {equals_string_in: [RollingUpdate, OnDelete]}
      rollingUpdate: {range: Any}
    rules:
      - description: give a number of Pods, or a percentage of at most `100%`
        open_world: true
        preconditions:
          any_of:
            - {slot_conditions: {type: {equals_string: RollingUpdate}}}
            - {slot_conditions: {type: {value_presence: ABSENT}}}
        postconditions: {slot_conditions: {rollingUpdate: {range: DaemonSetRollout}}}
        annotations: *conflict
  DaemonSetRollout:
    extra_slots: *open
    attributes:
      maxUnavailable: {range: CountOrShare}
      maxSurge: {range: CountOrShare}
  StatefulSetSpec:
    extra_slots: *open
    mixins: [ControllerFields]
    attributes:
      replicas: {range: Count}
      serviceName: {range: LabelName}
      podManagementPolicy: {equals_string_in: [OrderedReady, Parallel]}
      updateStrategy: {range: StatefulSetStrategy}
      ordinals: {range: Ordinals}
      persistentVolumeClaimRetentionPolicy: {range: ClaimRetention}
      volumeClaimTemplates: {range: StatefulSetClaim, multivalued: true}
  StatefulSetClaim:
    extra_slots: *open
    attributes:
      spec: {range: PersistentVolumeClaimSpec, required: true}
  StatefulSetStrategy:
    extra_slots: *open
    attributes:
      type: {equals_string_in: [RollingUpdate, OnDelete]}
      rollingUpdate: {range: StatefulSetRollout}
    rules:
      - description: 'remove it, or write `type: RollingUpdate`'
        preconditions: {slot_conditions: {type: {equals_string: OnDelete}}}
        postconditions: {slot_conditions: {rollingUpdate: {value_presence: ABSENT}}}
        annotations: *conflict
  StatefulSetRollout:
    extra_slots: *open
    attributes:
      partition: {range: Count}
  Ordinals:
    extra_slots: *open
    attributes:
      start: {range: Count}
  ClaimRetention:
    extra_slots: *open
    attributes:
      whenDeleted: {equals_string_in: [Retain, Delete]}
      whenScaled: {equals_string_in: [Retain, Delete]}
  JobSpec:
    extra_slots: *open
    attributes:
      template: {range: TaskTemplate, required: true}
      selector: {range: LabelSelector}
      manualSelector: {range: boolean}
      parallelism: {range: Count}
      completions: {range: Count}
      activeDeadlineSeconds: {range: Count}
      backoffLimit: {range: Count}
      backoffLimitPerIndex: {range: Count}
      maxFailedIndexes: {range: Count}
      ttlSecondsAfterFinished: {range: Count}
      completionMode: {equals_string_in: [NonIndexed, Indexed]}
      podReplacementPolicy: {equals_string_in: [TerminatingOrFailed, Failed]}
      podFailurePolicy: {range: FailurePolicy}
      successPolicy: {range: SuccessPolicy}
      managedBy: {range: PrefixedPath}
    rules:
      - description: add the selector, or remove `manualSelector`
        preconditions: {slot_conditions: {manualSelector: {equals_expression: "True"}}}
        postconditions: {slot_conditions: {selector: {required: true}}}
        annotations: *conflict
      - description: say how many indexes there are
        preconditions: {slot_conditions: {completionMode: {equals_string: Indexed}, parallelism: {required: true}}}
        postconditions: {slot_conditions: {completions: {required: true}}}
        annotations: *conflict
      - description: 'remove it, or write `completionMode: Indexed`'
        preconditions:
          any_of:
            - {slot_conditions: {completionMode: {equals_string: NonIndexed}}}
            - {slot_conditions: {completionMode: {value_presence: ABSENT}}}
        postconditions:
          slot_conditions:
            backoffLimitPerIndex: {value_presence: ABSENT}
            maxFailedIndexes: {value_presence: ABSENT}
            successPolicy: {value_presence: ABSENT}
        annotations: *conflict
      - description: add it, or remove `maxFailedIndexes`
        preconditions: {slot_conditions: {maxFailedIndexes: {required: true}}}
        postconditions: {slot_conditions: {backoffLimitPerIndex: {required: true}}}
        annotations: *conflict
      - description: write `Failed`, or remove `podFailurePolicy`
        preconditions: {slot_conditions: {podFailurePolicy: {required: true}, podReplacementPolicy: {required: true}}}
        postconditions: {slot_conditions: {podReplacementPolicy: {equals_string: Failed}}}
        annotations: *conflict
  FailurePolicy:
    extra_slots: *open
    attributes:
      rules: {range: FailureRule, multivalued: true, maximum_cardinality: 20}
  FailureRule:
    extra_slots: *open
    attributes:
      action: {equals_string_in: [FailJob, FailIndex, Ignore, Count], required: true}
      onExitCodes: {range: ExitCodes}
      onPodConditions: {range: PodConditionPattern, multivalued: true, maximum_cardinality: 20}
    exactly_one_of:
      - {slot_conditions: {onExitCodes: {required: true}}}
      - {slot_conditions: {onPodConditions: {required: true}}}
  ExitCodes:
    extra_slots: *open
    attributes:
      operator: {equals_string_in: [In, NotIn], required: true}
      values: {range: integer, multivalued: true, required: true, maximum_cardinality: 255, list_elements_unique: true}
  PodConditionPattern:
    extra_slots: *open
    attributes:
      type: {range: QualifiedName, required: true}
      status: {equals_string_in: ["True", "False", Unknown]}
  SuccessPolicy:
    extra_slots: *open
    attributes:
      rules: {range: SuccessRule, multivalued: true, required: true, maximum_cardinality: 20}
  SuccessRule:
    extra_slots: *open
    attributes:
      succeededCount: {range: Count}
      succeededIndexes: {pattern: '^\+?[0-9]+(-\+?[0-9]+)?(,\+?[0-9]+(-\+?[0-9]+)?)*$', annotations: {expected: 'indexes such as `0,2-3`'}}
    any_of:
      - {slot_conditions: {succeededIndexes: {required: true}}}
      - {slot_conditions: {succeededCount: {required: true}}}
  CronJobSpec:
    extra_slots: *open
    attributes:
      schedule: {required: true}
      jobTemplate: {range: JobTemplate, required: true}
      concurrencyPolicy: {equals_string_in: [Allow, Forbid, Replace]}
      startingDeadlineSeconds: {range: Count}
      successfulJobsHistoryLimit: {range: Count}
      failedJobsHistoryLimit: {range: Count}
  JobTemplate:
    extra_slots: *open
    attributes:
      spec:
        range: JobSpec
        required: true
        range_expression:
          slot_conditions:
            selector:
              value_presence: ABSENT
              annotations: {rule_id: field.conflict, hint: 'remove it, since each Job gets a selector of its own'}
