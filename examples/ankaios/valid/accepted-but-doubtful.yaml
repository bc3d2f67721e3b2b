# The server accepts all of this.
apiVersion: v1
workloads:
  pod:
    agent: gateway
    runtime: podman-kube
    replicas: 2 # expect: field.unknown
    files: # expect: file.unsupported-runtime
      - mountPoint: /etc/motd
        data: hello
        binaryData: aGVsbG8= # expect: file.two-contents
      - mountPoint: /etc/./motd # expect: file.duplicate-mount-point
        data: "{{site.motd}}" # expect: template.not-rendered
    runtimeConfig: "image: nginx" # expect: runtime-config.unreadable runtime-config.ignored-field
  machine:
    <<: {restartPolicy: ALWAYS} # expect: field.unknown
    agent: gateway
    runtime: qemu # expect: runtime.unknown
    runtimeConfig: disk.img
    tags:
      example.com/team: line-3 # expect: apply.refused
    dependencies:
      pods: ADD_COND_RUNNING # expect: dependency.absent
  greeter:
    agent: gateway
    runtime: podman
    configs:
      site: site
    runtimeConfig: | # expect: runtime-config.unreadable
      image: alpine
      commandArgs: ["echo", "{{site.motd}}"]
configs:
  site:
    motd: Say "hello"
    grid:
      - - a.b: c # expect: name.invalid
