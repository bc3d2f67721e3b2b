# The metadata that the API server gives every custom resource, written as a CRD would write it.
description: The name, labels and bookkeeping of a Kubernetes object.
type: object
properties:
  name:
    description: The name, which no other object of its kind in its namespace has.
    type: string
    maxLength: 253
    pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'
    x-linkml-finding: {expected: "a name of at most 253 lower-case letters, digits, `-` and `.`, with a letter or digit at each end"}
  generateName: {type: string, description: "The start of a name, which the server completes if there is no `name`."}
  namespace:
    type: string
    maxLength: 63
    pattern: '^([a-z0-9]([-a-z0-9]*[a-z0-9])?)?$'
    x-linkml-finding: {expected: "a name of at most 63 lower-case letters, digits and `-`, with a letter or digit at each end"}
  labels:
    type: object
    propertyNames: &key
      pattern: '^([a-zA-Z0-9]([-a-zA-Z0-9.]{0,251}[a-zA-Z0-9])?/)?[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?$'
      x-linkml-finding: {expected: "at most 63 letters, digits, `-`, `_` and `.`, after an optional prefix such as `example.com/`"}
    additionalProperties:
      type: string
      pattern: '^([A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)?$'
      x-linkml-finding: {expected: "at most 63 letters, digits, `-`, `_` and `.`, with a letter or digit at each end"}
  annotations: {type: object, propertyNames: *key, additionalProperties: {type: string}}
  finalizers: {type: array, items: {type: string}}
  ownerReferences:
    type: array
    items:
      type: object
      required: [apiVersion, kind, name, uid]
      properties:
        apiVersion: {type: string}
        kind: {type: string}
        name: {type: string}
        uid: {type: string}
        controller: {type: boolean}
        blockOwnerDeletion: {type: boolean}
  uid: {type: string}
  resourceVersion: {type: string}
  generation: {type: integer}
  creationTimestamp: {type: string, format: date-time}
  deletionTimestamp: {type: string, format: date-time}
  deletionGracePeriodSeconds: {type: integer}
  managedFields: {type: array, items: {type: object, x-kubernetes-preserve-unknown-fields: true}}
  selfLink: {type: string}
