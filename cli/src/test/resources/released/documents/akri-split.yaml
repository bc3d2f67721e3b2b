apiVersion: akri.setpoint.dev/v1alpha1
kind: DiscoveryConfiguration
metadata:
  name: scanners
spec:
  discoveryHandlerName: udev
  discoveryDetails: |
    udevRules:
      - SUBSYSTEM=="tty", ATTRS{idVendor}=="05e0"
    permissions: rw
  capacity: 1
  extraInstancesProperties:
    BAUD_RATE: "9600"
---
apiVersion: akri.setpoint.dev/v1alpha1
kind: WorkloadConfiguration
metadata:
  name: scanners
  namespace: packing
spec:
  discoverySelector: scanners
  workloadSpec:
    brokerPodSpec:
      containers:
        - name: reader
          image: registry.example.com/packing/barcode-reader:2.1
          resources:
            limits:
              "{{PLACEHOLDER}}": "1"
  instanceServiceSpec:
    ports:
      - port: 80
        targetPort: 8080
