apiVersion: v1
workloads:
  web:
    agent: gateway
    runtime: podman
    runtimeConfig: "image: web"
    tags: [{key: team, value: line-3}] # expect: tags.wrong-form
    dependencies: {api: ADD_COND_RUNNING, cache: ADD_COND_RUNNING, jobs: ADD_COND_RUNNING}
  api:
    agent: gateway
    runtime: podman
    runtimeConfig: "image: api"
    dependencies: {setup: ADD_COND_SUCCEEDED}
  setup:
    agent: gateway
    runtime: podman
    runtimeConfig: "image: setup"
    dependencies: {web: ADD_COND_RUNNING} # expect: dependency.cycle
  cache:
    agent: gateway
    runtime: podman
    runtimeConfig: "image: cache"
  jobs:
    agent: gateway
    runtime: podman
    runtimeConfig: "image: jobs"
    dependencies: {cache: ADD_COND_RUNNING, jobs: ADD_COND_FAILED} # expect: dependency.cycle
