spec:
  containers:
    - name: puma
      env:
        - {name: DEBUG, $patch: delete}
        - {name: THREADS, value: "8"}
