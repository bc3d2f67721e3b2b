apiVersion: margo.org/v1-alpha1
kind: ApplicationDescription
id: com-example-kiln-monitor
metadata:
  name: Kiln monitor
  version: "1.4.2"
  catalog:
    organization:
      - name: Example Ceramics
deploymentProfiles:
  - type: helm
    id: cluster
    components:
      - name: store
        properties:
          repository: oci://registry.example.com/kiln/store
          revision: "3.1.0"
          timeout: 6m0s
      - name: dashboard
        properties:
          repository: oci://registry.example.com/kiln/dashboard
          revision: "1.4.2"
          wait: true
    requiredResources:
      cpu:
        cores: 2
        architectures:
          - amd64
      memory: 4Gi
      storage: 40Gi
      peripherals:
        - type: display
      interfaces:
        - type: canbus
  - type: compose
    id: single-host
    components:
      - name: monitor
        properties:
          packageLocation: https://downloads.example.com/kiln/monitor-1.4.2.tar.gz
          keyLocation: https://downloads.example.com/kiln/signing-key.asc
parameters:
  site:
    targets:
      - pointer: site.name
        components:
          - store
          - dashboard
      - pointer: ENV.SITE_NAME
        components:
          - monitor
  interval:
    value: 60
    targets:
      - pointer: probes[0].seconds
        components:
          - dashboard
      - pointer: ENV.PROBE_SECONDS
        components:
          - monitor
configuration:
  sections:
    - name: Site
      settings:
        - parameter: site
          name: Site
          schema: siteName
          immutable: true
        - parameter: interval
          name: Seconds between probes
          schema: seconds
  schema:
    - name: siteName
      dataType: string
      minLength: 3
      maxLength: 12
      regexMatch: "[a-z]+(-[0-9]+)?"
    - name: seconds
      dataType: integer
      minValue: 10
      maxValue: 600
