# No base can mend these. The lists of the first two replace the base's, and an additional container is new.
apiVersion: setpoint.dev/v1alpha1
kind: Component
metadata:
  name: webservice
spec:
  workloadSpec:
    tolerations:
      - {key: pool, operator: Exists, value: web} # expect: field.conflict
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector: {matchLabels: {app: web}} # expect: field.missing
    additionalContainers:
      - name: logs # expect: pod.incomplete
      - name: encoder
        image: registry.example.com/web/encoder:2.1
        resources: {requests: {example.com/gpu: 1}} # expect: resources.not-exact
