apiVersion: v2 # expect: api-version.unsupported
workloads:
  my web: # expect: name.invalid
    agent: gateway
    runtime: podman
    runtimeConfig: "image: nginx"
    restartPolicy: SOMETIMES # expect: value.enum
    dependencies: # expect: field.no-value
    tags:
      release: 2 # expect: value.type
  nowhere: # expect: field.missing
    runtime: podman
    image: nginx # expect: field.misplaced
    runtimeConfig: "image: nginx"
    controlInterfaceAccess:
      allowRules:
        - {type: StateRule, operation: Read, filterMasks: [""]} # expect: access.invalid-mask
        - {type: StateRule, operation: Read} # expect: field.missing
        - {type: StateRule, operation: Read, filterMask: [a], filterMasks: [b]} # expect: access.both-spellings
        - {type: LogRule, workloadNames: ["*a*"]} # expect: access.invalid-workload-name
  files: [] # expect: field.misplaced
configs: null # expect: field.no-value
