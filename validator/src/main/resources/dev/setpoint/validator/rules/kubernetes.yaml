title: Akri, Component and Kubernetes objects

frames:
  discovery:
    files:
      example.yaml: &discovery |
        apiVersion: akri.setpoint.dev/v1alpha1
        kind: DiscoveryConfiguration
        metadata: {name: cameras}
        spec:
          <example>
  discovery-metadata:
    files:
      example.yaml: |
        apiVersion: akri.setpoint.dev/v1alpha1
        kind: DiscoveryConfiguration
        spec: {discoveryHandlerName: onvif}
        <example>
  broker:
    files:
      example.yaml: |
        apiVersion: akri.setpoint.dev/v1alpha1
        kind: WorkloadConfiguration
        metadata: {name: cameras}
        spec:
          discoverySelector: cameras
          workloadSpec:
            <example>
  broker-container:
    files:
      example.yaml: |
        apiVersion: akri.setpoint.dev/v1alpha1
        kind: WorkloadConfiguration
        metadata: {name: cameras}
        spec:
          discoverySelector: cameras
          workloadSpec:
            brokerPodSpec:
              containers:
                - name: viewer
                  image: viewer:1
                  <example>
  configuration-metadata:
    files:
      example.yaml: |
        apiVersion: akri.sh/v0
        kind: Configuration
        spec:
          discoveryHandler: {name: onvif}
          brokerSpec:
            brokerPodSpec:
              containers: [{name: viewer, image: "viewer:1", resources: {limits: {"{{PLACEHOLDER}}": "1"}}}]
          configurationServiceSpec: {ports: [{port: 80}]}
        <example>
  instance:
    files:
      example.yaml: |
        apiVersion: akri.sh/v0
        kind: Instance
        metadata: {name: cameras-8120fe}
        spec:
          configurationName: cameras
          cdiName: akri.sh/cameras=8120fe
          <example>
  devices:
    run: render ./cameras.yaml ./viewer.yaml ./example.yaml
    files:
      cameras.yaml: &cameras |
        apiVersion: akri.setpoint.dev/v1alpha1
        kind: DiscoveryConfiguration
        metadata: {name: cameras}
        spec: {discoveryHandlerName: onvif}
      viewer.yaml: &viewer |
        apiVersion: akri.setpoint.dev/v1alpha1
        kind: WorkloadConfiguration
        metadata: {name: viewer, namespace: plant}
        spec:
          discoverySelector: cameras
          workloadSpec:
            brokerPodSpec:
              containers: [{name: viewer, image: "viewer:1", resources: {limits: {"{{PLACEHOLDER}}": "1"}}}]
      example.yaml: |
        apiVersion: setpoint.dev/v1alpha1
        kind: DiscoveredDevices
        spec:
          discoveryConfiguration: cameras
          <example>
  found:
    run: render ./example.yaml ./devices.yaml
    files:
      example.yaml: *discovery
      devices.yaml: |
        apiVersion: setpoint.dev/v1alpha1
        kind: DiscoveredDevices
        spec:
          discoveryConfiguration: cameras
          devices: [{id: foo0, shared: true, nodes: [edge-1]}]
  second-workload:
    run: validate --together ./cameras.yaml ./viewer.yaml ./example.yaml
    files:
      cameras.yaml: *cameras
      viewer.yaml: *viewer
      example.yaml: |
        apiVersion: akri.setpoint.dev/v1alpha1
        kind: WorkloadConfiguration
        <example>
          workloadSpec:
            brokerPodSpec:
              containers: [{name: recorder, image: "recorder:1", resources: {limits: {"{{PLACEHOLDER}}": "1"}}}]
  container:
    run: render ./example.yaml
    files:
      example.yaml: |
        apiVersion: v1
        kind: Pod
        metadata: {name: web}
        spec:
          volumes: [{name: cache, emptyDir: {}}]
          containers:
            <example>
  object:
    files:
      example.yaml: |
        apiVersion: v1
        metadata: {name: web}
        <example>
  deployment:
    files:
      example.yaml: |
        apiVersion: apps/v1
        kind: Deployment
        metadata: {name: web}
        spec:
          <example>
          template:
            metadata: {labels: {app: web}}
            spec: {containers: [{name: web, image: nginx}]}
  cron-job:
    files:
      example.yaml: |
        apiVersion: batch/v1
        kind: CronJob
        metadata: {name: backup}
        spec:
          <example>
          jobTemplate:
            spec:
              template:
                spec: {restartPolicy: Never, containers: [{name: backup, image: backup}]}
  service:
    files:
      example.yaml: |
        apiVersion: v1
        kind: Service
        metadata: {name: web}
        spec:
          <example>
  component:
    run: render ./base.yaml ./example.yaml
    files:
      base.yaml: &base |
        apiVersion: apps/v1
        kind: DaemonSet
        metadata: {name: web, namespace: shop}
        spec:
          selector: {matchLabels: {app: web}}
          template:
            metadata: {labels: {app: web}}
            spec:
              containers:
                - {name: puma, image: "puma:17.2"}
                - {name: workhorse, image: "workhorse:17.2@sha256:5891b5b522d5df086d0ff0b110fbd9d21bb4fc7163af34d08286a2e846f6be03"}
        ---
        apiVersion: apps/v1
        kind: DaemonSet
        metadata: {name: web, namespace: staging}
        spec:
          selector: {matchLabels: {app: web}}
          template:
            metadata: {labels: {app: web}}
            spec:
              containers: [{name: puma, image: "puma:17.3"}]
      example.yaml: |
        apiVersion: setpoint.dev/v1alpha1
        kind: Component
        metadata: {name: web, namespace: shop}
        spec:
          <example>
  component-metadata:
    run: render ./base.yaml ./example.yaml
    files:
      base.yaml: *base
      example.yaml: |
        apiVersion: setpoint.dev/v1alpha1
        kind: Component
        <example>
  patch:
    run: patch ./pod.yaml ./example.yaml
    files:
      pod.yaml: |
        apiVersion: v1
        kind: Pod
        metadata: {name: web, finalizers: [example.com/drain]}
        spec:
          containers: [{name: puma, image: "puma:17.2"}, {name: workhorse, image: "workhorse:17.2"}]

rules:
  capacity.zero:
    severity: warning
    summary: A discovery's `capacity` is 0.
    reason: Its devices are found but have no slots, so nothing can use them.
    frame: discovery
    wrong: "discoveryHandlerName: onvif\ncapacity: 0"
    right: &one-slot "discoveryHandlerName: onvif\ncapacity: 1"

  discovery.duplicate-property:
    severity: warning
    summary: Two `discoveryProperties` have one name.
    reason: The handler gets one value for each name, so the other is lost.
    frame: discovery
    wrong: "discoveryHandlerName: onvif\ndiscoveryProperties: [{name: site, value: north}, {name: site, value: south}]"
    right: "discoveryHandlerName: onvif\ndiscoveryProperties: [{name: site, value: north}]"

  handler.misspelt:
    severity: warning
    summary: A handler's name is nearly that of a built-in one.
    reason: Any name may be a custom handler's, so Akri takes it, and then waits for a handler that never registers.
    frame: discovery
    wrong: "discoveryHandlerName: ONVIF"
    right: "discoveryHandlerName: onvif"

  handler.invalid-details:
    severity: error
    summary: A built-in handler cannot read its `discoveryDetails`.
    reason: >
      Akri's webhook refuses such details for `udev`. For the other handlers, for empty details and for a key that the handler
      ignores it is a warning, since the document is admitted and the mistake shows only when discovery runs.
    frame: discovery
    wrong: "discoveryHandlerName: udev\ndiscoveryDetails: |\n  udevRules: ['KERNEL==\"video*\"']\n  permissions: read"
    right: "discoveryHandlerName: udev\ndiscoveryDetails: |\n  udevRules: ['KERNEL==\"video*\"']\n  permissions: r"

  handler.invalid-udev-rule:
    severity: warning
    summary: A udev rule is not a list of comparisons of the fields that Akri supports.
    reason: >
      The document is admitted, and discovery then fails. Akri takes `==` and `!=`, and no assignments. In a value it takes only
      ASCII letters, digits, spaces and `$._*:?[]-|\/%{}`.
    frame: discovery
    wrong: "discoveryHandlerName: udev\ndiscoveryDetails: |\n  udevRules: ['KERNEL=\"video*\"']"
    right: "discoveryHandlerName: udev\ndiscoveryDetails: |\n  udevRules: ['KERNEL==\"video*\"']"

  namespace.cluster-scoped:
    severity: error
    summary: A DiscoveryConfiguration or a cluster-scoped Instance has a namespace.
    reason: They belong to the whole cluster. The namespace of the brokers goes in the WorkloadConfiguration.
    frame: discovery-metadata
    wrong: "metadata: {name: cameras, namespace: plant}"
    right: &named "metadata: {name: cameras}"

  name.too-long:
    severity: error
    summary: The name of an Akri broker would have more than 63 characters.
    reason: >
      Akri also puts that name in a label, so Kubernetes refuses the broker. It is made of the discovery's name, a hash, the
      WorkloadConfiguration's name where that differs and, for a shared device, the node's. In a document without a broker it
      is a warning.
    frame: configuration-metadata
    wrong: "metadata: {name: cameras-of-the-third-line-in-the-northern-assembly-hall}"
    right: *named

  name.dot-in-service:
    severity: error
    summary: The Service of a `configurationServiceSpec` would have a dot in its name.
    reason: Akri replaces dots in the names of its other objects but not in this one, and Kubernetes refuses it.
    frame: configuration-metadata
    wrong: "metadata: {name: line-3.cameras}"
    right: "metadata: {name: line-3-cameras}"

  name.digit-in-service:
    severity: error
    summary: The Services of an Akri workload would have names that start with a digit.
    reason: They start with the discovery's name, and Kubernetes wants a Service's name to start with a letter.
    frame: configuration-metadata
    wrong: "metadata: {name: 3d-cameras}"
    right: "metadata: {name: cameras-3d}"

  broker.claims-dropped:
    severity: warning
    summary: A container of an Akri broker has `resources.claims`.
    reason: Akri's controller writes each container's resources anew, and keeps only the limits and the requests.
    frame: broker-container
    wrong: 'resources: {limits: {"{{PLACEHOLDER}}": "1"}, claims: [{name: gpu}]}'
    right: 'resources: {limits: {"{{PLACEHOLDER}}": "1"}}'

  broker.no-placeholder:
    severity: warning
    summary: No container of a broker has `{{PLACEHOLDER}}` among its resources.
    reason: >
      That key is how a broker asks for its device. Without it the Pod runs with no device and none of its properties. Where
      the key is only misspelt within its braces it is an error, since Kubernetes refuses such a name.
    frame: broker-container
    wrong: "resources: {limits: {memory: 64Mi}}"
    right: &asks 'resources: {limits: {"{{PLACEHOLDER}}": "1"}}'

  broker.no-pod-template:
    severity: error
    summary: A `brokerJobSpec` has no `template.spec`.
    reason: The controller has no Pod to run.
    frame: broker
    wrong: "brokerJobSpec: {parallelism: 1}"
    right: &job |
      brokerJobSpec:
        template:
          spec:
            restartPolicy: OnFailure
            containers: [{name: flash, image: "flash:1", resources: {limits: {"{{PLACEHOLDER}}": "1"}}}]

  broker.restart-policy:
    severity: error
    summary: The `restartPolicy` of a broker Job is not `OnFailure` or `Never`.
    reason: Akri admits the document, and Kubernetes then refuses each Job. The default is `Always`.
    frame: broker
    wrong: |
      brokerJobSpec:
        template:
          spec:
            containers: [{name: flash, image: "flash:1", resources: {limits: {"{{PLACEHOLDER}}": "1"}}}]
    right: *job

  field.too-new:
    severity: error
    summary: A spec inside an Akri document has a field that came after Kubernetes 1.33.
    reason: Akri's webhook reads the specs with the types of that release, and refuses a document that would lose a field.
    frame: broker-container
    wrong: "restartPolicyRules: [{action: Restart}]"
    right: *asks

  quantity.unquoted:
    severity: warning
    summary: A quantity in an Akri document is a bare number.
    reason: Kubernetes takes one, but Akri reads quantities as text, and has been reported to refuse numbers.
    frame: broker-container
    wrong: 'resources: {limits: {"{{PLACEHOLDER}}": 1}}'
    right: *asks

  slot.invalid:
    severity: error
    summary: An entry of an Instance's `deviceUsage` is not one that the agent can parse.
    reason: >
      A key ends in `-` and a number below `capacity`. A value is empty, a node's name, or `C:<virtual device>:<node>`.
    frame: instance
    wrong: "capacity: 1\nnodes: [edge-1]\ndeviceUsage: {cameras-8120fe-1: edge-1}"
    right: &held "capacity: 1\nnodes: [edge-1]\ndeviceUsage: {cameras-8120fe-0: edge-1}"

  instance.mismatch:
    severity: warning
    summary: An Instance is not as the agent would write it.
    reason: >
      The agent makes the name, `cdiName` and slot keys from the discovery's name and one hash, copies the `capacity`, gives slots
      only to nodes that see the device, and lists one node for a device that is not shared.
    frame: instance
    wrong: "capacity: 1\nnodes: [edge-1]\ndeviceUsage: {cameras-8120fe-0: edge-2}"
    right: *held

  instance.duplicate:
    severity: error
    summary: Two devices, or a device and a given Instance, come to one Instance name.
    reason: >
      The name holds a 3-byte hash of the device's id, so either the device is listed twice or two ids hash alike. Entries of
      one shared device that differ only in their nodes are joined.
    frame: devices
    wrong: |
      devices:
        - {id: foo0, shared: true, nodes: [edge-1], properties: {PORT: "554"}}
        - {id: foo0, shared: true, nodes: [edge-1], properties: {PORT: "8554"}}
    right: &device "devices: [{id: foo0, shared: true, nodes: [edge-1]}]"

  device.sharing-unlikely:
    severity: warning
    summary: A discovered device's `shared` is not what its built-in handler reports.
    reason: >
      `onvif` and `opcua` devices are shared, and `udev` devices are not. The hash in an Instance's name depends on it, so the
      rendered names would not be Akri's.
    frame: devices
    wrong: "devices: [{id: foo0, nodes: [edge-1]}]"
    right: *device

  slot.too-few:
    severity: warning
    summary: A device has more brokers than slots.
    reason: >
      Each workload runs one Pod on every node that sees the device, or as many as its Job runs in parallel. Those beyond the
      discovery's `capacity`, 1 by default, stay pending.
    frame: devices
    wrong: "devices: [{id: foo0, shared: true, nodes: [edge-1, edge-2]}]"
    right: *device

  limit.slots:
    severity: error
    summary: The Instances of one discovery would offer more than 1,000,000 slots.
    reason: The agent offers each slot to the kubelet as a device of its own, so such a `capacity` is a mistake.
    frame: found
    wrong: "discoveryHandlerName: onvif\ncapacity: 2000000"
    right: *one-slot

  discovery.no-devices:
    severity: warning
    summary: A discovery is rendered without devices or Instances.
    reason: Every object that Akri creates is for a device, so there is nothing to render, and a plan would show no change.
    frame: found
    wrong: {run: render ./example.yaml, text: "discoveryHandlerName: onvif"}
    right: {run: render ./example.yaml ./devices.yaml, text: "discoveryHandlerName: onvif"}

  discovery.unknown:
    severity: error
    summary: A document names a discovery that the set lacks.
    reason: >
      A WorkloadConfiguration would get no devices. It needs no discovery where that discovery's Instances are given, and for
      Instances alone this is a warning.
    frame: second-workload
    wrong: "metadata: {name: recorder, namespace: archive}\nspec:\n  discoverySelector: camera"
    right: &recorder "metadata: {name: recorder, namespace: archive}\nspec:\n  discoverySelector: cameras"

  configuration.duplicate:
    severity: error
    summary: Two discoveries have one name, or two WorkloadConfigurations one name and namespace.
    reason: The agent tells discoveries apart by name alone, so even Configurations in different namespaces collide.
    frame: second-workload
    wrong: "metadata: {name: viewer, namespace: plant}\nspec:\n  discoverySelector: cameras"
    right: *recorder

  workload.competing:
    severity: warning
    summary: Two WorkloadConfigurations in one namespace use one discovery.
    reason: Their brokers take slots from the same devices. Ignore the rule if the discovery's `capacity` covers both.
    frame: second-workload
    wrong: "metadata: {name: recorder, namespace: plant}\nspec:\n  discoverySelector: cameras"
    right: *recorder

  quantity.malformed:
    severity: error
    summary: A value is not a Kubernetes quantity.
    reason: Kubernetes refuses it.
    frame: container
    wrong: "- {name: web, image: nginx, resources: {limits: {memory: 1GB}}}"
    right: "- {name: web, image: nginx, resources: {limits: {memory: 1Gi}}}"

  resources.request-above-limit:
    severity: error
    summary: A container requests more of a resource than its limit.
    reason: >
      Kubernetes refuses it. A Component can cause it by changing only one of the two.
    frame: container
    wrong: "- {name: web, image: nginx, resources: {requests: {cpu: 1}, limits: {cpu: 500m}}}"
    right: "- {name: web, image: nginx, resources: {requests: {cpu: 500m}, limits: {cpu: 1}}}"

  resources.unknown:
    severity: error
    summary: A container asks for a resource whose name is neither a standard one nor has a domain.
    reason: Kubernetes refuses it. It knows `cpu`, `memory`, `ephemeral-storage` and huge pages; a device plugin's names have a domain.
    frame: container
    wrong: "- {name: web, image: nginx, resources: {limits: {mem: 1Gi}}}"
    right: "- {name: web, image: nginx, resources: {limits: {memory: 1Gi}}}"

  resources.not-exact:
    severity: error
    summary: An amount of devices or huge pages is not whole, or its request is not its limit.
    reason: A node cannot promise more of these than it has, so Kubernetes wants a limit, and takes it for the request too.
    frame: container
    wrong: "- {name: web, image: nginx, resources: {requests: {example.com/gpu: 1}}}"
    right: "- {name: web, image: nginx, resources: {limits: {example.com/gpu: 1}}}"

  resources.unknown-claim:
    severity: error
    summary: A container's `resources.claims` names a claim that its Pod lacks.
    reason: Kubernetes refuses it. The Pod lists its claims under `resourceClaims`.
    frame: container
    wrong: "- {name: web, image: nginx, resources: {claims: [{name: gpu}]}}"
    right: "- {name: web, image: nginx}"

  label.invalid:
    severity: error
    summary: The key or the value of a label, or of a selector, is not one that Kubernetes takes.
    reason: >
      Each has at most 63 letters, digits, `-`, `_` and `.`, and starts and ends with a letter or digit. A key may have a
      domain and `/` before that, and a value may be empty.
    frame: service
    wrong: "selector: {site: line 3}\nports: [{port: 80}]"
    right: "selector: {site: line-3}\nports: [{port: 80}]"

  field.conflict:
    severity: error
    summary: A field of a Kubernetes object does not go with another.
    reason: The API server refuses the two together, although each may be right on its own.
    frame: service
    wrong: "type: ClusterIP\nports: [{port: 80, nodePort: 30080}]"
    right: &node-port "type: NodePort\nports: [{port: 80, nodePort: 30080}]"

  service.node-port-range:
    severity: warning
    summary: A `nodePort` is not between 30000 and 32767.
    reason: A cluster gives out ports only from its own range, and this is the range unless its administrator has set another.
    frame: service
    wrong: "type: NodePort\nports: [{port: 80, nodePort: 8080}]"
    right: *node-port

  selector.mismatch:
    severity: error
    summary: A workload's selector is empty, or does not select the Pods of its own template.
    reason: The API server refuses it, since the controller would never find the Pods that it creates.
    frame: deployment
    wrong: "selector: {matchLabels: {app: shop}}"
    right: "selector: {matchLabels: {app: web}}"

  schedule.invalid:
    severity: error
    summary: The `schedule` or the `timeZone` of a CronJob cannot be read.
    reason: Kubernetes takes five fields, in which Sunday is 0, or a word such as `@daily`. A time zone goes in `timeZone`.
    frame: cron-job
    wrong: "schedule: 0 3 * * 7"
    right: "schedule: 0 3 * * 0"

  secret.wrong-content:
    severity: error
    summary: A Secret lacks what its `type` calls for.
    reason: The API server checks the keys of each built-in type, and that a Docker configuration is JSON.
    frame: object
    wrong: "kind: Secret\ntype: kubernetes.io/basic-auth\nstringData: {user: web}"
    right: "kind: Secret\ntype: kubernetes.io/basic-auth\nstringData: {username: web}"

  plan.delete-first:
    severity: warning
    summary: A plan updates a Kubernetes object in a way that takes effect only if the object is deleted first.
    reason: >
      `kubectl apply` refuses to change some fields, such as a Job's template or a workload's selector. Akri leaves the Pods,
      Jobs and Services that it has created as they are when their Configuration changes.
    run: plan ./old.yaml ./example.yaml
    wrong:
      text: "apiVersion: batch/v1\nkind: Job\nmetadata: {name: migrate}\nspec:\n  template:\n    spec: {restartPolicy: Never, containers: [{name: a, image: 'migrate:2'}]}\n"
      files: &old-job
        old.yaml: "apiVersion: batch/v1\nkind: Job\nmetadata: {name: migrate}\nspec:\n  template:\n    spec: {restartPolicy: Never, containers: [{name: a, image: 'migrate:1'}]}\n"
    right:
      text: "apiVersion: batch/v1\nkind: Job\nmetadata: {name: migrate-2}\nspec:\n  template:\n    spec: {restartPolicy: Never, containers: [{name: a, image: 'migrate:2'}]}\n"
      files: *old-job

  pod.incomplete:
    severity: error
    summary: A Pod has no containers, a container no name or image, or a mount no name or path.
    reason: >
      Kubernetes refuses it. A base may leave these to its Component, so a Deployment, StatefulSet, DaemonSet or Job is
      held to this only by `validate --together`, `render` and `plan`.
    frame: container
    wrong: "- {name: web}"
    right: "- {name: web, image: nginx}"

  pod.duplicate-name:
    severity: error
    summary: Two containers of a Pod have one name, or two volumes do.
    reason: >
      Kubernetes refuses it, counting init containers too. A Component changes a container that its base has under
      `managedContainerSpec`, not under `additionalContainers`.
    frame: container
    wrong: "- {name: web, image: nginx}\n- {name: web, image: envoy}"
    right: "- {name: web, image: nginx}\n- {name: proxy, image: envoy}"

  mount.unknown-volume:
    severity: error
    summary: A container mounts a volume that its Pod lacks.
    reason: Kubernetes refuses it. A StatefulSet's claim templates count as volumes.
    frame: container
    wrong: "- {name: web, image: nginx, volumeMounts: [{name: cahce, mountPath: /cache}]}"
    right: "- {name: web, image: nginx, volumeMounts: [{name: cache, mountPath: /cache}]}"

  workload.unknown:
    severity: error
    summary: No Deployment, StatefulSet, DaemonSet or Job has a Component's name.
    reason: A Component customises the workload of its own name and namespace, which must be given beside it.
    frame: component-metadata
    wrong: "metadata: {name: website, namespace: shop}"
    right: &web "metadata: {name: web, namespace: shop}"

  workload.ambiguous:
    severity: error
    summary: A Component fits several workloads, or a workload has several Components.
    reason: The result would depend on the order of the files.
    frame: component-metadata
    wrong: "metadata: {name: web}"
    right: *web

  container.unknown:
    severity: error
    summary: An entry of `managedContainerSpec` names no container of the workload.
    reason: A plain merge would silently add a container. New ones go under `workloadSpec.additionalContainers`.
    frame: component
    wrong: 'managedContainerSpec: [{name: pumma, image: "puma:17.3"}]'
    right: &puma 'managedContainerSpec: [{name: puma, image: "puma:17.3"}]'

  component.needs-base:
    severity: warning
    summary: The API server would refuse this part of a Component, unless its workload has what is missing.
    reason: >-
      A Component is merged into its workload, so it may give only a part of a value. Where the workload is in the same
      file, or is given with `--together`, the result is checked instead.
    wrong: |
      apiVersion: setpoint.dev/v1alpha1
      kind: Component
      metadata: {name: web}
      spec:
        managedContainerSpec:
          - name: puma
            env: [{name: TOKEN, valueFrom: {secretKeyRef: {name: web}}}]
    right: |
      apiVersion: setpoint.dev/v1alpha1
      kind: Component
      metadata: {name: web}
      spec:
        managedContainerSpec:
          - name: puma
            env: [{name: TOKEN, valueFrom: {secretKeyRef: {name: web, key: token}}}]

  replicas.unsupported:
    severity: error
    summary: A Component gives `replicas` to a DaemonSet or a Job.
    reason: A DaemonSet runs one Pod on each node, and a Job has `parallelism`.
    frame: component
    wrong: "replicas: 3"
    right: "workloadSpec: {nodeSelector: {pool: web}}"

  image.malformed:
    severity: error
    summary: An image reference, or a part of one, is not one that a runtime can pull.
    reason: Kubernetes stores it, and the container then never starts.
    frame: component
    wrong: 'managedContainerSpec: [{name: puma, image: "https://registry.example.com/puma:17.3"}]'
    right: *puma

  image.digest-kept:
    severity: warning
    summary: An `imageReference` changes the tag or repository of an image that the base pins by digest.
    reason: The digest decides what runs, so the old image would stay. Give the new digest, or an empty one to drop the base's.
    frame: component
    wrong: 'managedContainerSpec: [{name: workhorse, imageReference: {tag: "17.3"}}]'
    right: 'managedContainerSpec: [{name: workhorse, imageReference: {tag: "17.3", digest: ""}}]'

  patch.unknown-kind:
    severity: error
    summary: The base of a patch is not an object of a built-in kind.
    reason: The kind says by which keys lists merge. Kubernetes has no strategic merge for custom resources either.
    run: patch ./example.yaml ./patch.yaml
    wrong: {text: "apiVersion: example.com/v1\nkind: Widget\n", files: &labelling {patch.yaml: "metadata: {labels: {team: red}}"}}
    right: {text: "apiVersion: v1\nkind: Pod\n", files: *labelling}

  patch.invalid-directive:
    severity: error
    summary: A directive of a strategic merge patch is unknown, malformed or contradicted.
    reason: >
      `$patch` is `replace` or `delete`, `$retainKeys` and `$setElementOrder` are lists, and `$retainKeys` lists every key that
      the patch sets. In a Component, a directive that would stay in the result is an error too.
    frame: patch
    wrong: "spec: {containers: [{name: puma, $patch: remove}]}"
    right: "spec: {containers: [{name: puma, $patch: delete}]}"

  patch.missing-merge-key:
    severity: error
    summary: An item lacks the key by which its list is merged.
    reason: Without the key, Kubernetes cannot tell which item of the base is meant.
    frame: patch
    wrong: 'spec: {containers: [{image: "puma:17.3"}]}'
    right: 'spec: {containers: [{name: puma, image: "puma:17.3"}]}'

  patch.unmergeable-list:
    severity: error
    summary: The items of a list cannot be merged or put in order.
    reason: Kubernetes merges mappings that have a merge key, or scalars of one type, and refuses anything else.
    frame: patch
    wrong: "metadata: {finalizers: [{name: example.com/backup}]}"
    right: "metadata: {finalizers: [example.com/backup]}"

  patch.order-conflict:
    severity: error
    summary: A patch's items are not in the order of its own `$setElementOrder`.
    reason: Kubernetes wants every item of the patch, deletions aside, in that list and in the same order.
    frame: patch
    wrong: |
      spec:
        $setElementOrder/containers: [{name: workhorse}, {name: puma}]
        containers: [{name: puma, tty: true}, {name: workhorse, tty: true}]
    right: |
      spec:
        $setElementOrder/containers: [{name: workhorse}, {name: puma}]
        containers: [{name: workhorse, tty: true}, {name: puma, tty: true}]

  patch.replaces-nothing:
    severity: warning
    summary: "A mapping with `$patch: replace` stands for a field that the base lacks."
    reason: Kubernetes drops the whole mapping, so the patch silently adds nothing.
    frame: patch
    wrong: "spec: {nodeSelector: {$patch: replace, pool: web}}"
    right: "spec: {nodeSelector: {pool: web}}"
