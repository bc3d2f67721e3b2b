# What the handler would find.
apiVersion: setpoint.dev/v1alpha1
kind: DiscoveredDevices
spec:
  discoveryConfiguration: cameras
  devices:
    - id: foo0
      shared: true
      nodes: [edge-1, edge-2]
      properties:
        ONVIF_DEVICE_IP_ADDRESS: 192.0.2.17
