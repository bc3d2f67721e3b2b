id: https://setpoint.dev/linkml/kubernetes/server/containers
name: kubernetes-server-containers
title: Containers that the API server takes
description: A container's ports, variables, resources, mounts, probes and privileges.
license: Apache-2.0
prefixes:
  linkml: https://w3id.org/linkml/
  kubernetes: https://setpoint.dev/linkml/kubernetes/
default_prefix: kubernetes
default_range: string
annotations: {patterns: ecmascript}
imports: [linkml:types, values, volumes]

types:
  VariableName:
    typeof: string
    pattern: '^[ -<>-~]+$'
    annotations:
      rule_id: name.invalid
      expected: a name of printable ASCII characters without `=`

classes:
  ContainerFields:
    description: The name and the image are required, but a base may leave them to its Component, so Java asks for them.
    mixin: true
    attributes:
      name: {range: LabelName}
      imagePullPolicy: {equals_string_in: [Always, IfNotPresent, Never]}
      terminationMessagePolicy: {equals_string_in: [File, FallbackToLogsOnError]}
      ports: {range: ContainerPort, multivalued: true}
      env: {range: EnvVar, multivalued: true}
      envFrom: {range: EnvFromSource, multivalued: true}
      resources: {range: ResourceRequirements}
      resizePolicy: {range: ResizePolicy, multivalued: true}
      volumeMounts: {range: VolumeMount, multivalued: true}
      volumeDevices: {range: VolumeDevice, multivalued: true}
      livenessProbe: {range: RestartingProbe}
      startupProbe: {range: RestartingProbe}
      readinessProbe: {range: ReadinessProbe}
      lifecycle: {range: Lifecycle}
      securityContext: {range: SecurityContext}
  Container:
    extra_slots: &open {allowed: true}
    mixins: [ContainerFields]
  InitContainer:
    extra_slots: *open
    mixins: [ContainerFields]
    attributes:
      restartPolicy: {equals_string_in: [Always]}
    rules:
      - description: 'remove it, or make the init container a sidecar with `restartPolicy: Always`'
        preconditions: {slot_conditions: {restartPolicy: {value_presence: ABSENT}}}
        postconditions:
          slot_conditions:
            livenessProbe: {value_presence: ABSENT}
            readinessProbe: {value_presence: ABSENT}
            startupProbe: {value_presence: ABSENT}
            lifecycle: {value_presence: ABSENT}
        annotations: &conflict {rule_id: field.conflict}
  ContainerPort:
    extra_slots: *open
    attributes:
      containerPort: {range: Port, required: true}
      hostPort: {range: OptionalPort}
      name: {range: PortName}
      protocol: {range: Protocol}
    unique_keys:
      name: {unique_key_slots: [name], consider_nulls_inequal: true}
  EnvVar:
    extra_slots: *open
    attributes:
      name: {range: VariableName, required: true}
      valueFrom: {range: EnvVarSource}
  EnvVarSource:
    extra_slots: *open
    attributes:
      fieldRef: {range: VariableFieldSelector}
      resourceFieldRef: {range: ResourceFieldSelector}
      configMapKeyRef: {range: KeySelector}
      secretKeyRef: {range: KeySelector}
      fileKeyRef: {range: Any}
    any_of:
      - {slot_conditions: {secretKeyRef: {required: true}}}
      - {slot_conditions: {configMapKeyRef: {required: true}}}
      - {slot_conditions: {fieldRef: {required: true}}}
      - {slot_conditions: {resourceFieldRef: {required: true}}}
      - {slot_conditions: {fileKeyRef: {required: true}}}
  VariableFieldSelector:
    extra_slots: *open
    attributes:
      apiVersion: {equals_string_in: [v1]}
      fieldPath:
        required: true
        pattern: '^(metadata\.(name|namespace|uid|(labels|annotations)\[''[-./\w]+''\])|spec\.(nodeName|host|serviceAccountName)|status\.(host|pod)IPs?)$'
        annotations:
          expected: a field that Kubernetes offers to variables
          hint: >-
            use `metadata.name`, `metadata.namespace`, `metadata.uid`, `metadata.labels['KEY']`, `metadata.annotations['KEY']`,
            `spec.nodeName`, `spec.serviceAccountName`, `status.hostIP`, `status.hostIPs`, `status.podIP` or `status.podIPs`
  KeySelector:
    extra_slots: *open
    attributes:
      name: {range: ObjectName, required: true}
      key: {range: ConfigKey, required: true}
  EnvFromSource:
    extra_slots: *open
    attributes:
      prefix: {range: VariableName}
      configMapRef: {range: EnvSource}
      secretRef: {range: EnvSource}
    any_of:
      - {slot_conditions: {configMapRef: {required: true}}}
      - {slot_conditions: {secretRef: {required: true}}}
  EnvSource:
    extra_slots: *open
    attributes:
      name:
        required: true
        # The server judges this name as a prefix, so it may end in a dash.
        pattern: '^(?=.{1,253}$)([a-z0-9]([-a-z0-9]*[a-z0-9])?\.)*[a-z0-9][-a-z0-9]*$'
        annotations: {rule_id: name.invalid, expected: 'a name of lower-case letters, digits, `-` and `.`'}
  ResourceRequirements:
    extra_slots: *open
    attributes:
      limits: {range: ResourceList}
      requests: {range: ResourceList}
      claims: {range: ClaimReference, multivalued: true}
  ClaimReference:
    extra_slots: *open
    attributes:
      name: {required: true}
      request: {range: LabelName}
  ResourceList:
    description: Amounts of the standard resources, and of those that a device plugin or an operator adds.
    extra_slots: {range_expression: {range: Amount}}
    annotations:
      extra_keys: '^(cpu|memory|ephemeral-storage|hugepages-[0-9][.A-Za-z0-9]*|(?!requests\.)[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*/[A-Za-z0-9]([-_.A-Za-z0-9]{0,61}[A-Za-z0-9])?)$'
      rule_id: resources.unknown
      expected: '`cpu`, `memory`, `ephemeral-storage`, `hugepages-<size>` or a name with a domain, such as `nvidia.com/gpu`'
  ResizePolicy:
    extra_slots: *open
    attributes:
      resourceName: {equals_string_in: [cpu, memory], required: true}
      restartPolicy: {equals_string_in: [NotRequired, RestartContainer], required: true}
    unique_keys:
      resourceName: {unique_key_slots: [resourceName], consider_nulls_inequal: true}
  VolumeMount:
    extra_slots: *open
    attributes:
      mountPath: {}
      subPath: {range: InnerPath}
      subPathExpr: {range: InnerPath}
      readOnly: {range: boolean}
      mountPropagation: {equals_string_in: [None, HostToContainer, Bidirectional]}
      recursiveReadOnly: {equals_string_in: [Disabled, IfPossible, Enabled]}
    unique_keys:
      mountPath: {unique_key_slots: [mountPath], consider_nulls_inequal: true}
    rules:
      - description: keep either `subPath` or `subPathExpr`
        preconditions: {slot_conditions: {subPath: {required: true}}}
        postconditions: {slot_conditions: {subPathExpr: {value_presence: ABSENT}}}
        annotations: *conflict
      - description: 'write `readOnly: true`'
        preconditions: {slot_conditions: {recursiveReadOnly: {equals_string_in: [IfPossible, Enabled]}}}
        postconditions: {slot_conditions: {readOnly: {equals_expression: "True"}}}
        annotations: *conflict
      - description: a mount that is recursively read-only cannot propagate
        preconditions:
          slot_conditions:
            mountPropagation: {equals_string_in: [HostToContainer, Bidirectional]}
            recursiveReadOnly: {equals_string_in: [IfPossible, Enabled]}
        postconditions: {slot_conditions: {mountPropagation: {value_presence: ABSENT}}}
        annotations: *conflict
  VolumeDevice:
    extra_slots: *open
    attributes:
      name: {required: true}
      devicePath: {range: PathWithoutBacksteps, required: true}
    unique_keys:
      devicePath: {unique_key_slots: [devicePath], consider_nulls_inequal: true}
  ProbeFields:
    mixin: true
    attributes:
      exec: {range: ExecAction}
      httpGet: {range: HttpGetAction}
      tcpSocket: {range: TcpSocketAction}
      grpc: {range: GrpcAction}
      initialDelaySeconds: {range: Count}
      timeoutSeconds: {range: Count}
      periodSeconds: {range: Count}
      failureThreshold: {range: Count}
  RestartingProbe:
    description: A liveness or startup probe, whose failure restarts the container.
    extra_slots: *open
    mixins: [ProbeFields]
    attributes:
      successThreshold: {range: integer, minimum_value: 0, maximum_value: 1, annotations: {expected: 1 for this kind of probe}}
      terminationGracePeriodSeconds: {range: PositiveCount}
    any_of:
      - {slot_conditions: {httpGet: {required: true}}}
      - {slot_conditions: {tcpSocket: {required: true}}}
      - {slot_conditions: {exec: {required: true}}}
      - {slot_conditions: {grpc: {required: true}}}
  ReadinessProbe:
    extra_slots: *open
    mixins: [ProbeFields]
    attributes:
      successThreshold: {range: Count}
      terminationGracePeriodSeconds:
        range: integer
        value_presence: ABSENT
        annotations: {rule_id: field.conflict, hint: 'remove it, since a readiness probe stops no container'}
    any_of:
      - {slot_conditions: {httpGet: {required: true}}}
      - {slot_conditions: {tcpSocket: {required: true}}}
      - {slot_conditions: {exec: {required: true}}}
      - {slot_conditions: {grpc: {required: true}}}
  Lifecycle:
    extra_slots: *open
    attributes:
      postStart: {range: LifecycleHandler}
      preStop: {range: LifecycleHandler}
  LifecycleHandler:
    extra_slots: *open
    attributes:
      exec: {range: ExecAction}
      httpGet: {range: HttpGetAction}
      tcpSocket: {range: TcpSocketAction}
      sleep: {range: SleepAction}
    any_of:
      - {slot_conditions: {exec: {required: true}}}
      - {slot_conditions: {httpGet: {required: true}}}
      - {slot_conditions: {sleep: {required: true}}}
      - {slot_conditions: {tcpSocket: {required: true}}}
  ExecAction:
    extra_slots: *open
    attributes:
      command: {multivalued: true, required: true}
  HttpGetAction:
    extra_slots: *open
    attributes:
      port: {range: PortOrName, required: true}
      scheme: {equals_string_in: [HTTP, HTTPS]}
      httpHeaders: {range: HttpHeader, multivalued: true}
  HttpHeader:
    extra_slots: *open
    attributes:
      name: {required: true, pattern: '^[-A-Za-z0-9]+$', annotations: {rule_id: name.invalid, expected: 'a name of letters, digits and `-`'}}
  TcpSocketAction:
    extra_slots: *open
    attributes:
      port: {range: PortOrName, required: true}
  GrpcAction:
    extra_slots: *open
    attributes:
      port: {range: Port, required: true}
  SleepAction:
    extra_slots: *open
    attributes:
      seconds: {range: Count}
  SecurityFields:
    mixin: true
    attributes:
      runAsUser: {range: UnixId}
      runAsGroup: {range: UnixId}
      seccompProfile:
        range: SecurityProfile
        range_expression: {slot_conditions: {localhostProfile: {range: InnerPath}}}
      appArmorProfile: {range: SecurityProfile}
  SecurityContext:
    extra_slots: *open
    mixins: [SecurityFields]
    attributes:
      privileged: {range: boolean}
      allowPrivilegeEscalation: {range: boolean}
      procMount: {equals_string_in: [Default, Unmasked]}
    rules:
      - description: a privileged container can always gain privileges, so remove one of the two
        preconditions:
          slot_conditions:
            allowPrivilegeEscalation: {equals_expression: "False"}
            privileged: {equals_expression: "True"}
        postconditions: {slot_conditions: {privileged: {value_presence: ABSENT}}}
        annotations: *conflict
  SecurityProfile:
    extra_slots: *open
    attributes:
      type: {equals_string_in: [RuntimeDefault, Localhost, Unconfined], required: true}
      localhostProfile: {}
    rules:
      - description: name the profile that is on the node
        preconditions: {slot_conditions: {type: {equals_string: Localhost}}}
        postconditions: {slot_conditions: {localhostProfile: {required: true}}}
        annotations: *conflict
      - description: 'remove it, or write `type: Localhost`'
        preconditions: {slot_conditions: {type: {equals_string_in: [RuntimeDefault, Unconfined]}}}
        postconditions: {slot_conditions: {localhostProfile: {value_presence: ABSENT}}}
        annotations: *conflict
