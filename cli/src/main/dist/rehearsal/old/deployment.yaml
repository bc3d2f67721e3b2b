apiVersion: application.margo.org/v1alpha1
kind: ApplicationDeployment
metadata:
  name: gauge
  namespace: plant
  annotations:
    applicationId: com-example-gauge
    id: 0b0e6f3c-7a54-4c19-9d55-2f6a1c8e4b70
spec:
  deploymentProfile:
    type: helm.v3
    components:
      - name: gauge
        properties:
          repository: oci://registry.example.com/charts/gauge
          revision: 1.0.0
          timeout: 5m0s
          wait: "true"
  parameters:
    interval:
      value: "30"
      targets:
        - pointer: probes[0].interval
          components: [gauge]
