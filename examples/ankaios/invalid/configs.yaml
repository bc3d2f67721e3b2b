apiVersion: v1
workloads:
  collector:
    agent: gateway
    runtime: podman
    runtimeConfig: "image: collector"
    configs:
      env: variables
      note: note
      deep: site.port # expect: name.invalid
    envFrom: # expect: field.setpoint-only
      - env
      - note # expect: env.not-pairs
      - variables # expect: env.unknown-alias
  pod:
    agent: gateway
    runtime: podman-kube
    runtimeConfig: "manifest: text"
    configs:
      maps: maps
    envFrom: [maps] # expect: env.no-command-options
configs:
  note: text
  variables:
    log-level: debug # expect: env.invalid-name
    HOSTS: [press, oven] # expect: env.not-pairs
  site:
    ratio: 1.10 # expect: value.type
    mask: 0b101 # expect: value.type
    open: true # expect: value.type
    proxy: # expect: value.type
    password: 314159 # expect: value.type
    80: http # expect: value.type
    nginx.conf: text # expect: name.invalid
  maps:
    data:
      logo: text
    binaryData:
      logo: aGVsbG8= # expect: config.key-in-both
      icon: not base64 # expect: value.not-base64
