id: 5f0c2b1e-7a43-4c9d-8e21-3b6a9d40c7f5
metadata:
  name: com-example-vibration-monitor-deployment
  namespace: default
  deviceId: press-shop-1
spec:
  applicationId: com-example-vibration-monitor
  deploymentProfile:
    type: helm
    components:
      - name: store
        properties:
          repository: oci://registry.example.com/charts/sample-store
          revision: "1.8.2"
      - name: analyser
        properties:
          repository: oci://registry.example.com/charts/analyser
          revision: "2.4.0"
    deviceConstraints:
      capacityRequirements:
        memory: 4Gi
  parameters:
    line:
      value: press-3
      targets:
        - pointer: site.line
          components:
            - analyser
    sampleRate:
      value: "1000"
      targets:
        - pointer: sampling.hertz
          components:
            - analyser
    storePassword:
      value: change-me
      targets:
        - pointer: auth.password
          components:
            - store
        - pointer: store.password
          components:
            - analyser
