apiVersion: v1
id: com-example-flaw-finder
metadata:
  name: Flaw finder
  version: "2.0.1"
  catalog:
    organization:
      - name: Example Vision
deploymentProfiles:
  - type: helm
    id: cluster
    components:
      - name: finder
        properties:
          repository: oci://registry.example.com/vision/finder
          revision: "2.0.1"
    deviceConstraints:
      capacityRequirements:
        cpu:
          cores: 2
          architectures:
            - arm64
        memory: 6Gi
        storage: 20Gi
      eligibilityRules:
        - propertySelector:
            matchExpressions:
              - key: /peripherals
                operator: ContainsAll
                itemSelector:
                  matchExpressions:
                    - key: /type
                      operator: In
                      values:
                        - camera
parameters:
  threshold:
    value: 0.9
    targets:
      - pointer: model.threshold
        components:
          - finder
  flaws:
    targets:
      - pointer: model.classes
        components:
          - finder
configuration:
  sections:
    - name: Detection
      settings:
        - parameter: threshold
          name: Confidence
          schema: fraction
        - parameter: flaws
          name: Flaws to look for
          schema: flawKinds
  schema:
    - name: fraction
      dataType: double
      minValue: 0.5
      maxValue: 1
      minPrecision: 1
      maxPrecision: 2
    - name: flawKinds
      dataType: string
      options:
        - crack
        - chip
        - blister
      multiselect: true
