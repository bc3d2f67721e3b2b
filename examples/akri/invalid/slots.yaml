apiVersion: akri.setpoint.dev/v1alpha1
kind: Instance
metadata:
  name: ovens-8120fe
spec:
  configurationName: ovens
  cdiName: akri.sh/ovens=ffffff # expect: instance.mismatch
  capacity: 2
  shared: true
  nodes: [edge-1]
  deviceUsage:
    ovens-8120fe-0: edge-9 # expect: instance.mismatch
    ovens-8120fe-1: C:edge-1 # expect: slot.invalid
    ovens-8120fe-2: "" # expect: slot.invalid
