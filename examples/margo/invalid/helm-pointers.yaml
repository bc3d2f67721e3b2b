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
        properties: {repository: "oci://registry.example.com/kiln/store", revision: 3.1.0}
  parameters:
    retention:
      value: 30d
      targets:
        - {pointer: storage.retention, components: [store]}
    storage:
      value: local
      targets:
        - {pointer: storage, components: [store]}  # expect: pointer.clash
    probe:
      value: kiln-a
      targets:
        - {pointer: "probes[first].name", components: [store]}  # expect: pointer.helm-path
