apiVersion: application.margo.org/v1alpha1
kind: ApplicationDeployment
metadata:
  name: &name gauge
  namespce: plant
  annotations: {applicationId: com-example-gauge, id: none}
spec:
  deploymentProfile:
    type: compose
    components:
      - name: *name
        properties:
          packageLocation: https://example.com/gauge.tar.gz
  parameters:
    version:
      value: 1.10
      targets:
        - pointer: VERSION
          components: [gage]
    motto:
      value: >-
        measure twice
      targets: none
