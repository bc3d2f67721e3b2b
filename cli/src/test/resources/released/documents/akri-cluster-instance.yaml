apiVersion: akri.setpoint.dev/v1alpha1
kind: Instance
metadata:
  name: cameras-8120fe
spec:
  configurationName: cameras
  cdiName: akri.sh/cameras=8120fe
  capacity: 2
  shared: true
  nodes:
    - edge-1
    - edge-2
  deviceUsage:
    cameras-8120fe-0: ""
    cameras-8120fe-1: ""
  brokerProperties:
    ONVIF_DEVICE_IP_ADDRESS: "192.0.2.17"
    SITE: line-3
