apiVersion: application.margo.org/v1alpha1
kind: ApplicationDeployment
id: 2e9b4d70-6a15-4f3c-8d21-c40f5b7a9e83
metadata:
  name: kiln-monitor
  namespace: plant
  deviceId: hall-gateway/*
spec:
  applicationId: com-example-kiln-monitor
  deploymentProfile:
    type: compose
    components:
      - name: monitor
        properties:
          packageLocation: https://downloads.example.com/kiln/monitor-1.4.2.tar.gz
  parameters:
    site:
      value: porto-2
      targets:
        - pointer: SITE_NAME
          components:
            - monitor
  x-example-extensions:
    rollout:
      wave: 2
      windows:
        - night
        - weekend
