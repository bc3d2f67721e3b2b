id: https://setpoint.dev/linkml/kubernetes/metadata
name: kubernetes-metadata
annotations: {patterns: ecmascript}
title: Kubernetes object metadata
description: What every document that is a Kubernetes object has in common.
license: Apache-2.0
prefixes:
  linkml: https://w3id.org/linkml/
  kubernetes: https://setpoint.dev/linkml/kubernetes/
default_prefix: kubernetes
default_range: string
imports:
  - linkml:types

types:
  ObjectName:
    description: The name of an object or a node, which Kubernetes calls a DNS subdomain.
    typeof: string
    pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'
    annotations:
      rule_id: name.invalid
      expected: a name of lower-case letters, digits, `-` and `.` that starts and ends with a letter or digit
    all_of:
      - pattern: '^.{0,253}$'
        annotations:
          rule_id: name.invalid
          expected: a name of at most 253 characters

  LabelName:
    description: The name of a namespace or a container, which Kubernetes calls a DNS label.
    typeof: string
    pattern: '^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$'
    annotations:
      rule_id: name.invalid
      expected: a name of at most 63 lower-case letters, digits and `-` that starts and ends with a letter or digit

classes:
  Any:
    description: A part of a Kubernetes object. The validator checks it against the Kubernetes type that its slot names.
    class_uri: linkml:Any

  StringMap:
    description: Text values under keys of the author's choosing.
    extra_slots:
      range_expression:
        range: string

  ObjectMeta:
    description: An object's name and labels, and what the API server records about it.
    attributes:
      name:
        description: Tells the object from others of its kind in its namespace.
        range: ObjectName
        required: true
      namespace:
        description: Where the object lives. If it is left out, the namespace that the object is applied to.
        range: LabelName
      labels:
        description: Values by which selectors find the object.
        range: StringMap
      annotations:
        description: Values that tools and people attach to the object.
        range: StringMap
      finalizers:
        description: The tasks that must finish before the object is deleted.
        multivalued: true
      ownerReferences:
        description: The objects whose deletion also deletes this one, each a Kubernetes OwnerReference.
        range: Any
        multivalued: true
      generateName:
        description: The prefix from which the server made the name.
      uid:
        description: Set by the server, to tell this object from an earlier one of the same name.
      resourceVersion:
        description: Set by the server on every write.
      generation:
        description: Set by the server, which counts the changes to `spec`.
        range: integer
        minimum_value: 0
      creationTimestamp:
        description: Set by the server when the object is created.
      deletionTimestamp:
        description: Set by the server when deletion is asked for.
      deletionGracePeriodSeconds:
        description: Set by the server to the time that a deletion allows.
        range: integer
      managedFields:
        description: Set by the server to say who wrote which field, each a Kubernetes ManagedFieldsEntry.
        range: Any
        multivalued: true
      selfLink:
        description: Set by old servers to the object's path.
