apiVersion: v0.1 # expect: api-version.deprecated
workloads:
  monitor:
    agent: gateway
    runtime: podman
    tags:
      - key: team
        value: line-3
    controlInterfaceAccess:
      allowRules:
        - type: StateRule
          operation: Read
          filterMask: [workloadStates]
    runtimeConfig: |
      image: registry.example.com/monitor:0.9
