apiVersion: application.margo.org/v1alpha1
kind: ApplicationDeployment
metadata:
  name: historian
  namespace: plant
  annotations:
    applicationId: com-example-historian
    id: 0b7e6c1a-52d4-4f0e-9a37-6d1c8e2f4a90
spec:
  deploymentProfile:
    type: helm.v3
    components:
      - name: historian
        properties:
          repository: oci://registry.example.com/charts/historian
          revision: 1.4.2
  parameters:
    retentionDays:
      value: 30
      targets:
        - pointer: storage.retentionDays
          components: [historian]
