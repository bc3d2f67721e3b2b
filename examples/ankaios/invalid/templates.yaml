apiVersion: v1
workloads:
  web:
    agent: "{{site.hall}}" # expect: name.invalid
    runtime: podman
    configs:
      site: site
      tls: certificates # expect: config.unknown
    runtimeConfig: |
      image: nginx
      commandOptions:
        - "-p={{site.prot}}:80" # expect: template.unresolved
        - "--label={{tls.issuer}}"
        {{#each site.hosts}}
        - "--add-host={{this}}:{{site.port}}" # expect: template.unresolved
        {{/each}}
    files:
      - mountPoint: /etc/a
        data: "{{#if site.port}}open{{/each}}" # expect: template.syntax
      - mountPoint: /etc/b
        data: '{{.State}}' # expect: template.syntax
      - mountPoint: /etc/c
        data: "{{upper site.hall}}" # expect: template.bad-call
      - mountPoint: /etc/d
        data: '{{#*inline "again"}}{{> again}}{{/inline}}{{> again}}' # expect: limit.template
  plain:
    agent: "{{site.agent}}" # expect: name.invalid
    runtime: podman
    runtimeConfig: "image: nginx"
configs:
  site:
    hall: Hall 2
    port: "8081"
    hosts: [press, oven]
