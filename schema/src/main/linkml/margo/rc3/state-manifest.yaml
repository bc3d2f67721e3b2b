id: https://setpoint.dev/linkml/margo/rc3/state-manifest
name: margo-rc3-state-manifest
description: The state manifest of Margo rc3.
prefixes:
  linkml: https://w3id.org/linkml/
default_range: string
imports:
  - linkml:types
  - ../any-revision
  - ../manifest-entries

classes:
  StateManifest:
    mixins: [AnyManifest]
    description: The list of everything that a device is to run. Its URLs start with `/api/v1`.
    tree_root: true
    slots: [manifestVersion, bundle, deployments]
