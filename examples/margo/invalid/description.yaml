apiVersion: v1
id: com-example-flaw-finder
metadata:
  name: Flaw finder
  version: 2.0.1
  catalog:
    organization: [{name: Example Vision}]
deploymentProfiles:
  - type: helm
    id: cluster
    components:
      - name: finder
        properties:
          repository: https://git.example.com/vision/finder.git  # expect: link.git-unsupported
          revision: main
    deviceConstraints:
      eligibilityRules:
        - propertySelector:
            matchExpressions:
              - {key: vendor, operator: Exists}  # expect: expression.key
parameters:
  threshold:
    value: 1.5  # expect: parameter.range
    targets: [{pointer: model.threshold, components: [finder]}]
configuration:
  sections:
    - name: Detection
      settings:
        - {parameter: threshold, name: Confidence, schema: fraction}
        - {parameter: flaws, name: Flaws, schema: fraction}  # expect: setting.unknown-parameter
  schema:
    - {name: fraction, dataType: double, minValue: 0, maxValue: 1}
