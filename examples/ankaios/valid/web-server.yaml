# Configs apart from the workload: two aliases, a text file, a binary file, and a port in runtimeConfig.
apiVersion: v1
workloads:
  web:
    agent: gateway
    runtime: podman
    configs:
      c1: site
      c2: assets
    files:
      - mountPoint: /usr/share/nginx/html/index.html
        data: "{{c1.text}}"
      - mountPoint: /usr/share/nginx/html/pixel.gif
        binaryData: "{{c2.pixel}}"
    runtimeConfig: |
      image: docker.io/library/nginx:1.27
      commandOptions: ["-p", "{{c1.port}}:80"]
  clock:
    agent: gateway
    runtime: podman
    runtimeConfig: |
      image: registry.example.com/clock:2.1
configs:
  site:
    port: "8081"
    text: |
      <h1>Line 3 is running</h1>
  assets:
    pixel: R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==
  # No workload reads this one.
  old-site:
    port: "8080"
