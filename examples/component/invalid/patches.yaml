apiVersion: setpoint.dev/v1alpha1
kind: Component
metadata:
  name: webservice
spec:
  workloadSpec:
    tolerations:
      - $patch: replace # expect: patch.invalid-directive
    podSecurityContext:
      runAsUsr: 1000 # expect: field.unknown
  managedContainerSpec:
    - name: puma
      ports:
        - name: metrics # expect: patch.missing-merge-key
      env:
        - name: WORKERS
          value: 4 # expect: value.type
      resources:
        limits:
          memory: 2GB # expect: quantity.malformed
