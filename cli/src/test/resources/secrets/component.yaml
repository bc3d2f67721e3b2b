apiVersion: setpoint.dev/v1alpha1
kind: Component
metadata: {name: web}
spec:
  managedContainerSpec:
    - name: web
      env:
        - name: DB_PASSWORD
          value: §
