apiVersion: v1
kind: Pod
metadata:
  name: web
spec:
  containers:
    - name: puma
      image: puma:17.2
      env:
        - {name: WORKERS, value: "2"}
        - {name: DEBUG, value: "1"}
