# The agent writes these. One slot is free, one is held by a node, and one was claimed through the Configuration.
apiVersion: akri.sh/v0
kind: Instance
metadata:
  name: ovens-8120fe
  namespace: bakery
spec:
  configurationName: ovens
  cdiName: akri.sh/ovens=8120fe
  capacity: 3
  shared: true
  nodes: [edge-1, edge-2]
  deviceUsage:
    ovens-8120fe-0: ""
    ovens-8120fe-1: edge-1
    ovens-8120fe-2: C:0:edge-2
