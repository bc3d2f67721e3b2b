# What Setpoint adds to the format: envFrom, and a file's mode and owner. The config has the shape of a ConfigMap.
apiVersion: v1
workloads:
  collector:
    agent: gateway
    runtime: podman
    configs:
      defaults: defaults
      plant: plant
    envFrom: [defaults, plant] # expect: field.setpoint-only
    files:
      - mountPoint: /etc/collector/seed.bin
        binaryData: "{{plant.binaryData.seed}}"
        mode: "0640" # expect: field.setpoint-only
        owner: "1000:1000" # expect: field.setpoint-only
    runtimeConfig: |
      image: registry.example.com/collector:4.0
      commandOptions: ["--net=host"]
configs:
  defaults:
    LOG_LEVEL: info
    INTERVAL: "10"
  plant:
    data:
      LOG_LEVEL: debug
      SITE: Hall 2, "north"
    binaryData:
      seed: AAECAwQFBgc=
