# Loops, conditions and the indent partial, in a state as `ank get state` prints it.
desiredState:
  apiVersion: v1
  workloads:
    bridge:
      agent: "{{site.agent}}"
      runtime: containerd
      restartPolicy: ON_FAILURE
      dependencies:
        broker: ADD_COND_RUNNING
      configs:
        site: site
      controlInterfaceAccess:
        allowRules:
          - type: StateRule
            operation: Read
            filterMasks: [desiredState.workloads.*.agent]
          - type: LogRule
            workloadNames: [broker, sensor-*]
      runtimeConfig: |
        image: registry.example.com/bridge:1.3
        commandArgs:
          {{#each site.machines}}
          {{#if (eq protocol "modbus")}}
          - "--modbus={{host}}:{{../site.modbusPort}}"
          {{else}}
          - "--opcua={{host}}"
          {{/if}}
          {{/each}}
    broker:
      agent: gateway
      runtime: podman-kube
      tags:
        team: line-3
      configs:
        settings: broker-settings
      runtimeConfig: |
        manifest: |
          apiVersion: v1
          kind: ConfigMap
          metadata:
            name: broker
          data:
            broker.conf: |
              {{> indent content=settings}}
  configs:
    site:
      agent: gateway
      modbusPort: "502"
      machines:
        - {host: press.local, protocol: modbus}
        - {host: oven.local, protocol: opcua}
    broker-settings: |
      listener 1883
      persistence true
workloadStates: {}
agents: {}
