apiVersion: akri.setpoint.dev/v1alpha1
kind: WorkloadConfiguration
metadata:
  name: calibration
spec:
  discoverySelector: ovens
  workloadSpec:
    brokerJobSpec: # expect: broker.no-pod-template
      backoffLimit: 1
