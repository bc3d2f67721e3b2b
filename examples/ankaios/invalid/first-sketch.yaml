# The slips of a first attempt. Each is reported once, and none hides another.
desiredState: # expect: field.missing
  workload: # expect: field.misspelt
    web:
      agent: gateway
      runtime: podman
      configs:
        c1: site
        c2: assets
      files:
        - mount_point: /usr/share/nginx/html/index.html # expect: field.misspelt
          data: {{c1.text}} # expect: syntax.placeholder
        - mountPoint: /usr/share/nginx/html/pixel.gif
          binary_data: "{{c2.pixel}}" # expect: field.misspelt
      runtimeConfig: |
        image: docker.io/library/nginx:1.27
        commandOptions: ["-p", "{{c1.port}}:80"]
configs: # expect: field.misplaced
  site:
    port: 8081 # expect: value.type
    text: Line 3 is running
  assets:
    pixel: R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==
