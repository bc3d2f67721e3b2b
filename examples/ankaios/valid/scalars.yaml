# Ankaios reads all of these as the text that is written.
apiVersion: v1
workloads:
  007:
    agent: 12
    runtime: podman
    controlInterfaceAccess:
    runtimeConfig: "{image: nginx, commandArgs: [sleep, 10]}"
configs:
  1: [yes, on, 010, 1_000, 1:30, 2024-01-01, 123e4567]
  empty: {text: "", list: [], map: {}}
