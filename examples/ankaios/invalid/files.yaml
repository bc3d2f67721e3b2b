apiVersion: v1
workloads:
  web:
    agent: gateway
    runtime: podman
    runtimeConfig: "image: nginx"
    configs:
      site: site
    mountPoint: /etc/lost # expect: field.misplaced
    files:
      - {mountPoint: etc/relative, data: a} # expect: file.invalid-mount-point
      - {mountPoint: /etc/folder/, data: a} # expect: file.invalid-mount-point
      - {mountPoint: /etc/../escape, data: a} # expect: file.invalid-mount-point
      - {mountPoint: /etc/empty} # expect: field.missing
      - {mountPoint: /etc/number, data: 5} # expect: value.type
      - {mountPoint: /etc/unpadded, binaryData: aGVsbG8} # expect: value.not-base64
      - {mountPoint: /etc/text, binaryData: "{{site.motd}}"} # expect: value.not-base64
      - {mountPoint: /etc/text/inner, data: a} # expect: file.nested-mount-point
      - {mountPoint: /etc/mode, data: a, mode: "0999"} # expect: file.invalid-mode
      - {mountPoint: /etc/decimal, data: a, mode: 640} # expect: value.type
      - {mountPoint: /etc/name, data: a, owner: nginx} # expect: file.invalid-owner
      - {mountPoint: /etc/large, data: a, owner: "0:4294967295"} # expect: file.invalid-owner
configs:
  site:
    motd: good morning
