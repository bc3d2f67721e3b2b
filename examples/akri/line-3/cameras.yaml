# The platform team decides what is discovered, and how many can use each device.
apiVersion: akri.setpoint.dev/v1alpha1
kind: DiscoveryConfiguration
metadata:
  name: cameras
spec:
  discoveryHandlerName: onvif
  discoveryDetails: |
    scopes:
      items: [onvif://www.onvif.org/location/line-3]
  discoveryProperties:
    - name: password_default
      valueFrom:
        secretKeyRef: {name: camera-login, key: password, namespace: platform}
  capacity: 2
  extraInstancesProperties:
    SITE: line-3
