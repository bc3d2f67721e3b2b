apiVersion: application.margo.org/v1alpha1
kind: ApplicationDeployment
metadata:
  annotations:
    applicationId: com-example-kiln-monitor
    id: 5d1f0c52-7b0e-4c57-9a44-2f6f3f1b8e10
  name: kiln-monitor
  namespace: plant
spec:
  deploymentProfile:
    type: helm.v3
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
          wait: "true"
  parameters:
    site:
      value: porto-2
      targets:
        - pointer: site.name
          components:
            - store
            - dashboard
    interval:
      value: "120"
      targets:
        - pointer: probes[0].seconds
          components:
            - dashboard
