apiVersion: v1
kind: Secret
metadata:
  name: db
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: '{"stringData":{"a":"§"}}'
stringData:
  a: §
---
apiVersion: v1
kind: ConfigMap
metadata: {name: web}
data:
  web.yaml: |
    size: 1
    password: §
  start: run password=$§
---
apiVersion: v1
kind: Pod
metadata: {name: web}
spec:
  containers:
    - name: web
      image: registry.example.com/web:1
      args: [--password, §]
      env:
        - name: DB_PASSWORD
          value: §
        - {name: API_TOKEN, value: §}
