# Akri's own form: one document holds the discovery and its broker.
apiVersion: akri.sh/v0
kind: Configuration
metadata:
  name: scanners
  namespace: packing
spec:
  discoveryHandler:
    name: udev
    discoveryDetails: |
      udevRules:
        - SUBSYSTEM=="tty", ATTRS{idVendor}=="05e0"
      permissions: rw
  capacity: 1
  brokerSpec:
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
  brokerProperties:
    BAUD_RATE: "9600"
