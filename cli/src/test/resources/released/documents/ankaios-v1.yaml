apiVersion: v1
workloads:
  monitor:
    agent: gateway
    runtime: podman
    tags:
      team: line-3
    controlInterfaceAccess:
      allowRules:
        - type: StateRule
          operation: Read
          filterMasks:
            - workloadStates
    runtimeConfig: |
      image: registry.example.com/monitor:0.9
