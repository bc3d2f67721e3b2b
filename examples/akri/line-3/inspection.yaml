# An application team decides what runs on the devices.
apiVersion: akri.setpoint.dev/v1alpha1
kind: WorkloadConfiguration
metadata:
  name: inspection
  namespace: quality
spec:
  discoverySelector: cameras
  workloadSpec:
    brokerPodSpec:
      containers:
        - name: inspector
          image: registry.example.com/quality/inspector:1.8
          resources:
            limits:
              "{{PLACEHOLDER}}": "1"
  configurationServiceSpec:
    ports:
      - port: 80
        targetPort: 8080
