# In rc3 there is no kind, and a deployment carries what it needs of its device.
id: b7f2c6a8-3e49-4d10-a6b3-91d8e0c5f247
metadata:
  name: flaw-finder
  namespace: plant
  deviceId: line-1
spec:
  applicationId: com-example-flaw-finder
  deploymentProfile:
    type: helm
    components:
      - name: finder
        properties:
          repository: oci://registry.example.com/vision/finder
          revision: 2.0.1
    deviceConstraints:
      capacityRequirements:
        cpu: {cores: 2, architectures: [arm64]}
        memory: 6Gi
        storage: 20Gi
      eligibilityRules:
        - propertySelector:
            matchExpressions:
              - key: /peripherals
                operator: ContainsAll
                itemSelector:
                  matchExpressions:
                    - {key: /type, operator: In, values: [camera]}
  parameters:
    threshold:
      value: 0.85
      targets:
        - {pointer: model.threshold, components: [finder]}
    flaws:
      value: [crack, chip]
      targets:
        - {pointer: model.classes, components: [finder]}
