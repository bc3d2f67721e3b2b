# Version 1.0.0 of the vendor's description.
apiVersion: v1
id: flaw-finder
metadata:
  name: Flaw finder
  version: 1.0.0
  catalog:
    organization:
      - name: Example Vision
deploymentProfiles:
  - id: cluster
    type: helm
    components:
      - name: finder
        properties:
          repository: oci://registry.example.com/vision/finder
          revision: 1.0.0
    deviceConstraints:
      capacityRequirements:
        memory: 4Gi
parameters:
  line:
    targets: [{pointer: site.line, components: [finder]}]
  framesPerSecond:
    value: 10
    targets: [{pointer: camera.fps, components: [finder]}]
configuration:
  sections:
    - name: Site
      settings:
        - {parameter: line, name: Production line, schema: text, immutable: true}
        - {parameter: framesPerSecond, name: Frames a second, schema: rate}
  schema:
    - {name: text, dataType: string, maxLength: 64}
    - {name: rate, dataType: integer, minValue: 1, maxValue: 60}
