# Version 1.1.0 of the vendor's description, with a new chart and a new parameter.
apiVersion: v1
id: flaw-finder
metadata:
  name: Flaw finder
  version: 1.1.0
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
          revision: 1.1.0
    deviceConstraints:
      capacityRequirements:
        memory: 4Gi
parameters:
  line:
    targets: [{pointer: site.line, components: [finder]}]
  framesPerSecond:
    value: 10
    targets: [{pointer: camera.fps, components: [finder]}]
  keepImages:
    targets: [{pointer: archive.enabled, components: [finder]}]
configuration:
  sections:
    - name: Site
      settings:
        - {parameter: line, name: Production line, schema: text, immutable: true}
        - {parameter: framesPerSecond, name: Frames a second, schema: rate}
        - {parameter: keepImages, name: Keep images of flaws, schema: switch}
  schema:
    - {name: text, dataType: string, maxLength: 64}
    - {name: rate, dataType: integer, minValue: 1, maxValue: 60}
    - {name: switch, dataType: boolean}
