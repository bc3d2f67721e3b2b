apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: widgets.example.com}
spec:
  group: example.com
  scope: Namespaced
  names: {kind: Widget, plural: widgets}
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            metadata: {type: object, properties: {name: {type: string, maxLength: 8}}}
            spec:
              type: object
              required: [size]
              properties:
                size: {type: integer, format: int32, default: 1, minimum: 0, exclusiveMinimum: true}
                port: {x-kubernetes-int-or-string: true}
                limit: {x-kubernetes-int-or-string: true, anyOf: [{type: integer}, {type: string}], pattern: "^[0-9]+%$"}
                mode: {type: string, enum: [fast, slow]}
                tier: {type: string, nullable: true, enum: [gold]}
                note: {type: string, nullable: true}
                wait: {type: string, format: duration}
                since: {type: string, format: date-time}
                blob: {type: string, format: byte}
                empty: {type: object}
                free:
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                  properties: {fixed: {type: object, properties: {a: {type: string}}}}
                any: {x-kubernetes-preserve-unknown-fields: true}
                words: {type: object, additionalProperties: {type: string}}
                tags: {type: array, x-kubernetes-list-type: set, items: {type: string}}
                holes: {type: array, items: {type: string, nullable: true}}
                ports:
                  type: array
                  x-kubernetes-list-type: map
                  x-kubernetes-list-map-keys: [number, protocol]
                  items:
                    type: object
                    required: [number]
                    properties: {number: {type: integer}, protocol: {type: string, default: TCP}, name: {type: string}}
                source:
                  type: object
                  properties: {text: {type: string, nullable: true}, file: {type: string}}
                  oneOf: [{required: [text]}, {required: [file]}]
                inner: {type: object, x-kubernetes-embedded-resource: true, x-kubernetes-preserve-unknown-fields: true}
    - name: v1beta1
      served: true
      storage: false
      schema:
        openAPIV3Schema:
          type: object
          properties: {spec: {type: object, required: [count], properties: {count: {type: integer}}}}
    - name: v1alpha1
      served: false
      storage: false
      schema: {openAPIV3Schema: {type: object}}
