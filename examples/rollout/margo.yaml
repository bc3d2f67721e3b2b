# What the vendor ships: one application, as two Helm charts or as one Compose project.
apiVersion: v1
id: com-example-vibration-monitor
metadata:
  name: Vibration monitor
  version: 2.4.0
  catalog:
    organization:
      - name: Example Sensors
deploymentProfiles:
  - id: cluster
    type: helm
    components:
      - name: store
        properties:
          repository: oci://registry.example.com/charts/sample-store
          revision: 1.8.2
      - name: analyser
        properties:
          repository: oci://registry.example.com/charts/analyser
          revision: 2.4.0
    deviceConstraints:
      capacityRequirements:
        memory: 4Gi
  - id: single-device
    type: compose
    components:
      - name: monitor
        properties:
          repository: oci://registry.example.com/compose/monitor
          revision: 2.4.0
parameters:
  line:
    targets:
      - {pointer: site.line, components: [analyser]}
      - {pointer: LINE, components: [monitor]}
  sampleRate:
    value: 1000
    targets:
      - {pointer: sampling.hertz, components: [analyser]}
      - {pointer: SAMPLE_RATE, components: [monitor]}
  storePassword:
    targets:
      - {pointer: auth.password, components: [store]}
      - {pointer: store.password, components: [analyser]}
      - {pointer: STORE_PASSWORD, components: [monitor]}
configuration:
  sections:
    - name: Site
      settings:
        - {parameter: line, name: Production line, schema: text, immutable: true}
        - {parameter: sampleRate, name: Samples a second, schema: rate}
        - {parameter: storePassword, name: Password of the sample store, schema: text}
  schema:
    - {name: text, dataType: string, maxLength: 64}
    - {name: rate, dataType: integer, minValue: 100, maxValue: 20000}
