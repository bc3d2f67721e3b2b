# A partial state, for: --mask desiredState.configs.site.port
desiredState:
  configs:
    site:
      port: "9090"
