apiVersion: setpoint.dev/v1alpha1
kind: Component
metadata:
  name: webservice
spec:
  workloadSpec:
    tolerations:
      - $patch: replace # expect: patch.directive-invalid
    podSecurityContext:
      runAsUsr: 1000 # expect: field.unknown
  managedContainerSpec:
    - name: puma
      ports:
        - name: metrics # expect: patch.merge-key-missing
      env:
        - name: WORKERS
          value: 4 # expect: value.type
      resources:
        limits:
          memory: 2GB # expect: quantity.malformed
