apiVersion: v1
workloads:
  web:
    runtime: podman
    agent: line-1
    configs: {db: database}
    runtimeConfig: |
      image: registry.example.com/web:1
      commandOptions: ["-e", "DB_PASSWORD=§", "-e", "SIZE=1"]
      commandArgs: [--password, §]
    files:
      - mountPoint: /etc/web.conf
        data: "size = 1\npassword: {{db.password}}\ntoken = §\n"
configs:
  database:
    host: db
    password: §
    secrets: {backup: §}
