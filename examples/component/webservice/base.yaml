apiVersion: v1
kind: ConfigMap
metadata:
  name: webservice
data:
  puma.rb: |
    workers 2
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: webservice
spec:
  selector:
    matchLabels: {app: webservice}
  template:
    metadata:
      labels: {app: webservice}
    spec:
      containers:
        - name: puma
          image: registry.example.com/web/puma:17.2
          volumeMounts:
            - {name: config, mountPath: /etc/puma}
        - name: workhorse
          image: registry.example.com/web/workhorse:17.2
      volumes:
        - name: config
          configMap: {name: webservice}
