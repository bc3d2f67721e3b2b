apiVersion: v1
workloads:
  gauge:
    runtime: podman
    agent: line
    restartPolicy: SOMETIMES
    configs:
      probe: probe
    runtimeConfig: |
      image: registry.example.com/gauge:{{probe.version}}
configs:
  probe:
    version: "1"
