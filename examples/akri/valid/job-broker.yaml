apiVersion: akri.setpoint.dev/v1alpha1
kind: WorkloadConfiguration
metadata:
  name: firmware-update
  namespace: maintenance
spec:
  discoverySelector: cameras
  workloadSpec:
    brokerJobSpec:
      backoffLimit: 2
      template:
        spec:
          restartPolicy: OnFailure
          containers:
            - name: flash
              image: registry.example.com/tools/camera-flash:4.0
              resources:
                limits:
                  "{{PLACEHOLDER}}": "1"
              volumeMounts:
                - name: login
                  mountPath: /etc/login
          volumes:
            - name: login
              secret:
                secretName: camera-admin
                # Octal, as kubectl reads it.
                defaultMode: 0400
