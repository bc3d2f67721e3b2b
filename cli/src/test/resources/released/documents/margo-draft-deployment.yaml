# The same application as one Compose package, for a standalone device.
apiVersion: application.margo.org/v1alpha1
kind: ApplicationDeployment
metadata:
  annotations:
    applicationId: com-example-kiln-monitor
    id: 8c3a7e94-1d26-4b8f-b5c0-77e2a9d4f631
  name: kiln-monitor
  namespace: plant
spec:
  deploymentProfile:
    type: docker-compose
    components:
      - name: monitor
        properties:
          packageLocation: https://downloads.example.com/kiln/monitor-1.4.2.tar.gz
          keyLocation: https://downloads.example.com/kiln/signing-key.asc
          wait: true
  parameters:
    site:
      value: porto-2
      targets:
        - pointer: ENV.SITE_NAME
          components: [monitor]
    interval:
      value: 120
      targets:
        - pointer: ENV.PROBE_SECONDS
          components: [monitor]
