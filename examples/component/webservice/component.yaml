apiVersion: setpoint.dev/v1alpha1
kind: Component
metadata:
  name: webservice
spec:
  replicas: 3
  workloadSpec:
    nodeSelector:
      pool: web
  managedContainerSpec:
    - name: puma
      imageReference:
        tag: "17.3"
      resources:
        limits: {memory: 2Gi}
