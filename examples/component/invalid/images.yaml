apiVersion: setpoint.dev/v1alpha1
kind: Component
metadata:
  name: webservice
spec:
  managedContainerSpec:
    - name: puma
      image: registry.example.com/web/puma:17.3
      imageReference: {tag: "17.4"} # expect: value.union
    - name: workhorse
      image: registry.example.com/Web/workhorse # expect: image.malformed
    - name: exporter
      imageReference:
        registry: https://mirror.example.com # expect: image.malformed
