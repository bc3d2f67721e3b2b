apiVersion: application.margo.org/v1alpha1
kind: ApplicationDeployment
metadata:
  annotations: {applicationId: com-example-kiln-monitor, id: 5d1f0c52-7b0e-4c57-9a44-2f6f3f1b8e10}
  name: kiln-monitor
  namespace: plant
spec:
  deploymentProfile:
    type: helm.v3
    components:
      - name: store
        properties:
          repository: registry.example.com/kiln/store  # expect: link.malformed
          revision: 3.1.0
      - name: dashboard
        properties:
          repository: oci://reader:placeholder@registry.example.com/kiln/dashboard  # expect: secret.in-link
          revision: 1.4.2
      - name: alarms
        properties:
          repository: git@git.example.com:kiln/charts.git  # expect: link.git
          revision: main  # expect: revision.mutable
          path: ../alarms  # expect: link.path
      - name: store  # expect: component.duplicate
        properties:
          repository: oci://registry.example.com/kiln/store
          revision: latest  # expect: revision.malformed
  parameters: {}
