apiVersion: akri.sh/v0
kind: Configuration
metadata: {name: cameras, namespace: plant}
spec:
  discoveryHandler:
    name: onvif
    discoveryProperties:
      - name: camera_password
        value: §
  capacity: 1
  brokerProperties:
    API_TOKEN: §
