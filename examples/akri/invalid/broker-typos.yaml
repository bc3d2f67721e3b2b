apiVersion: akri.sh/v0
kind: Configuration
metadata:
  name: ovens
spec:
  discoveryHandler:
    name: oven-finder
  brokerSpec:
    brokerPodSpec:
      hostnameOverride: oven # expect: field.too-new
      containers:
        - name: logger
          image: registry.example.com/bakery/logger:1.0
          imagePulPolicy: Always # expect: field.unknown
          resources:
            limits:
              "{{PLACEHOLDER}}": 1 # expect: quantity.unquoted
  instanceServiceSpec:
    ports:
      - port: "80" # expect: value.type
