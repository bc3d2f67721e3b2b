id: https://setpoint.dev/linkml/component/component
name: component-component
annotations: {patterns: ecmascript}
title: Component
description: Customises a workload by strategic merge, with containers matched by name.
license: Apache-2.0
prefixes:
  linkml: https://w3id.org/linkml/
  component: https://setpoint.dev/linkml/component/
default_prefix: component
default_range: string
imports:
  - linkml:types
  - ../kubernetes/metadata

classes:
  Component:
    description: Customises a workload that an Inventory builds, or that a plain Kubernetes file holds.
    tree_root: true
    attributes:
      apiVersion:
        description: The API group and its version.
        required: true
        equals_string: setpoint.dev/v1alpha1
      kind:
        description: The kind of object.
        required: true
        equals_string: Component
      metadata:
        description: The name and the namespace, which are those of the workload.
        range: ObjectMeta
        required: true
      spec:
        description: The customisation. Without it, the workload only gains its config digest.
        range: ComponentSpec

  ComponentSpec:
    description: Changes to a workload. Whatever is left out stays as the base has it.
    attributes:
      replicas:
        description: How many Pods a Deployment or a StatefulSet runs.
        range: integer
        minimum_value: 0
        maximum_value: 2147483647
      workloadSpec:
        description: Changes to the Pod as a whole.
        range: WorkloadSpec
      managedContainerSpec:
        description: Changes to containers that the base has.
        range: ManagedContainerSpec
        multivalued: true
        inlined_as_list: true

  WorkloadSpec:
    description: >-
      Fields of a Pod, applied as a strategic merge patch. A null removes what the base has, and directives such as
      `$patch` work inside each field.
    extra_slots:
      allowed: true
    annotations:
      extra_keys: '^\$setElementOrder/(initContainers|volumes|topologySpreadConstraints)$'
    attributes:
      nodeSelector:
        description: Labels that a node must have, merged by key.
        range: Any
      affinity:
        description: A Kubernetes Affinity. Each list of terms in it replaces the base's.
        range: Any
      tolerations:
        description: Kubernetes Tolerations, which replace the base's.
        range: Any
        multivalued: true
      topologySpreadConstraints:
        description: Kubernetes TopologySpreadConstraints, merged by `topologyKey`.
        range: Any
        multivalued: true
      priorityClassName:
        description: The name of the Pod's PriorityClass.
      volumes:
        description: Kubernetes Volumes, merged by `name`.
        range: Any
        multivalued: true
      initContainers:
        description: Kubernetes Containers that run before the others, merged by `name`. New ones come first.
        range: Any
        multivalued: true
      additionalContainers:
        description: Kubernetes Containers that run beside the base's, and are listed after them.
        range: Any
        multivalued: true
      podAnnotations:
        description: Annotations of the Pod template, merged by key.
        range: Any
      podSecurityContext:
        description: A Kubernetes PodSecurityContext, merged into the Pod's `securityContext`.
        range: Any
      serviceAccount:
        description: The Pod's `serviceAccountName`.
      hostNetwork:
        description: Whether the Pod uses its node's network.
        range: boolean
      shareProcessNamespace:
        description: Whether the containers see each other's processes.
        range: boolean
      podDnsConfig:
        description: A Kubernetes PodDNSConfig, merged into the Pod's `dnsConfig`.
        range: Any
      terminationGracePeriodSeconds:
        description: How long the containers get to stop before they are killed.
        range: integer
        minimum_value: 0

  ManagedContainerSpec:
    description: Changes to one container or init container of the base, applied as a strategic merge patch.
    extra_slots:
      allowed: true
    annotations:
      extra_keys: '^\$setElementOrder/(env|ports|volumeMounts)$'
    attributes:
      name:
        description: The container to change. The base must have it.
        required: true
      image:
        description: The whole image reference. Not allowed beside `imageReference`.
      imageReference:
        description: Some parts of the image reference. Not allowed beside `image`.
        range: ImageReference
      imagePullPolicy:
        description: When a node pulls the image.
        range: ImagePullPolicy
      resources:
        description: Kubernetes ResourceRequirements, merged by resource.
        range: Any
      env:
        description: Kubernetes EnvVars, merged by `name`. New ones come first.
        range: Any
        multivalued: true
      envFrom:
        description: Kubernetes EnvFromSources, which replace the base's.
        range: Any
        multivalued: true
      ports:
        description: Kubernetes ContainerPorts, merged by `containerPort`.
        range: Any
        multivalued: true
      volumeMounts:
        description: Kubernetes VolumeMounts, merged by `mountPath`.
        range: Any
        multivalued: true
      securityContext:
        description: A Kubernetes SecurityContext, merged by field.
        range: Any
      lifecycle:
        description: A Kubernetes Lifecycle, merged by field.
        range: Any
    unique_keys:
      name:
        unique_key_slots:
          - name
        annotations:
          hint: put all changes to a container in one entry
    rules:
      - description: An image is given whole or in parts.
        preconditions:
          slot_conditions:
            image:
              required: true
        postconditions:
          slot_conditions:
            imageReference:
              value_presence: ABSENT
        annotations:
          rule_id: value.union
          hint: keep `image` to replace the whole reference, or `imageReference` to change parts of it

  ImageReference:
    description: >-
      The parts of `registry/repository:tag@digest`. A part that is left out comes from the base's image, and an empty
      one removes the base's.
    attributes:
      registry:
        description: The host that serves the image, with any port and any path that comes before the repository.
        pattern: '^(|([A-Za-z0-9]([-.A-Za-z0-9]*[A-Za-z0-9])?|\[[0-9A-Fa-f:]+\])(:[0-9]+)?(/[a-z0-9]+(([._]|__|-+)[a-z0-9]+)*)*)$'
        annotations:
          rule_id: image.malformed
          expected: a host such as `registry.example.com:5000`, with no scheme
      repository:
        description: The image's path in the registry.
        pattern: '^[a-z0-9]+(([._/]|__|-+)[a-z0-9]+)*$'
        annotations:
          rule_id: image.malformed
          expected: a lower-case path such as `team/web`, with no tag
      tag:
        description: The image's version.
        pattern: '^(|[A-Za-z0-9_][-.A-Za-z0-9_]{0,127})$'
        annotations:
          rule_id: image.malformed
          expected: a tag of at most 128 letters, digits, `_`, `.` and `-`, such as `v1.2.3`
      digest:
        description: The hash of the image's manifest. Where there is one, the tag decides nothing.
        pattern: '^(|sha256:[0-9a-f]{64}|sha384:[0-9a-f]{96}|sha512:[0-9a-f]{128})$'
        annotations:
          rule_id: image.malformed
          expected: '`sha256:` and 64 lower-case hexadecimal digits'

enums:
  ImagePullPolicy:
    description: When a node pulls a container's image.
    permissible_values:
      Always:
        description: Each time that the container starts.
      IfNotPresent:
        description: Only if the node lacks the image.
      Never:
        description: Not at all, so the node must have the image.
