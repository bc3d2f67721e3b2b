apiVersion: application.margo.org/v1alpha1
kind: ApplicationDeployment
metadata:
  annotations: {applicationId: com-example-kiln-monitor, id: 5d1f0c52-7b0e-4c57-9a44-2f6f3f1b8e10}
  name: kiln-monitor
  namespace: plant
spec:
  deploymentProfile:
    type: compose
    components:
      - name: monitor
        properties:
          repository: oci://registry.example.com/kiln/monitor  # expect: component.foreign-properties
          revision: 1.4.2
      - name: gauge
        properties:
          packageLocation: https://packages.example.com/kiln/gauge.tar.gz
  parameters:
    site:
      value: porto-2
      targets:
        - {pointer: site.name, components: [gauge]}  # expect: pointer.variable-name
