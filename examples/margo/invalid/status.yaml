deploymentId: b7f2c6a8-3e49-4d10-a6b3-91d8e0c5f247
adoptedManifestVersion: 12
status:
  state: installed  # expect: status.overall-state
components:
  - {name: finder, state: installing}
