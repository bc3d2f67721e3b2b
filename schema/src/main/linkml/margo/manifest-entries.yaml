id: https://setpoint.dev/linkml/margo/manifest-entries
name: margo-manifest-entries
annotations: {patterns: ecmascript}
description: The parts of a state manifest, which are the same in every revision.
prefixes:
  linkml: https://w3id.org/linkml/
default_range: string
imports:
  - linkml:types
  - types

types:
  Digest:
    typeof: string
    pattern: ^sha256:[0-9a-f]{64}$
    annotations:
      expected: a SHA-256 digest
      hint: write `sha256:` and all 64 hexadecimal digits, in lower case

slots:
  manifestVersion:
    description: A number that rises with every change, from 1 up to the largest unsigned 64-bit integer.
    range: ManifestVersion
    required: true
  bundle:
    description: All the deployments in one archive. It is null when there are none, and is written even then.
    range: Bundle
    annotations:
      explicit_null: true
  deployments:
    description: Every deployment that is to run. One that is not listed is removed.
    range: DeploymentEntry
    multivalued: true
    required: true
    minimum_cardinality: 0
  digest:
    description: The SHA-256 of the exact bytes that are served.
    range: Digest
    required: true
  url:
    description: Where the bytes are served. It ends with their digest.
    required: true
  sizeBytes:
    description: Roughly how many bytes to expect. It is no check of integrity.
    range: integer
    minimum_value: 0
    maximum_value: 18446744073709551615

classes:
  Bundle:
    description: A gzipped tar archive of all the deployments of a manifest.
    attributes:
      mediaType:
        description: The archive's media type.
        equals_string: application/vnd.margo.bundle.v1+tar+gzip
        required: true
    slots: [digest, url, sizeBytes]
  DeploymentEntry:
    description: One version of one deployment.
    attributes:
      deploymentId:
        description: The deployment's id.
        range: Uuid
        required: true
    slots: [digest, url, sizeBytes]
    unique_keys:
      deploymentId:
        unique_key_slots: [deploymentId]
        annotations:
          rule_id: deployment.duplicate-id
          hint: list each deployment once, in its current version
