apiVersion: margo.org/v2  # expect: api-version.unknown
kind: ApplicationDeployment
metadata:
  annotations:
    applicationId: com-example-kiln-monitor
    id: kiln-1  # expect: value.pattern
  name: kiln-monitor
  namespace: plant
spec:
  deploymentProfile:
    type: helm.v3
    components:
      - name: store
        properties:
          repositry: oci://registry.example.com/kiln/store  # expect: field.unknown
          revision: 3.1.0
          timeout: 8 minutes  # expect: value.pattern
      - name: dashboard
        properties:
          repository: oci://registry.example.com/kiln/dashboard
          revision: 1.10  # expect: value.ambiguous
  parameters:
    site:
      value: porto-2
      targets:
        - pointer: site.name
          components: [dashbord]  # expect: target.unknown-component
