apiVersion: akri.setpoint.dev/v1alpha1
kind: DiscoveryConfiguration
metadata:
  name: scanners
  namespace: packing # expect: namespace.cluster-scoped
spec:
  discoveryHandlerName: udev
  capacity: 0 # expect: capacity.zero
  discoveryDetails: |
    udevRules:
      - SUBSYSTEM="tty" # expect: handler.invalid-udev-rule
    permissions: rx # expect: handler.invalid-details
