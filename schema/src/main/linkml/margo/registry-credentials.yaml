id: https://setpoint.dev/linkml/margo/registry-credentials
name: margo-registry-credentials
annotations: {patterns: ecmascript}
description: The credentials that a fleet manager hands to a device apart from its desired state.
prefixes:
  linkml: https://w3id.org/linkml/
default_range: string
imports:
  - linkml:types

classes:
  RegistryCredentials:
    description: Every credential that a device may use to fetch artifacts. Unknown fields are ignored.
    tree_root: true
    attributes:
      credentials:
        description: The whole set, which replaces any earlier one and may be empty.
        range: RegistryCredential
        multivalued: true
        required: true
        minimum_cardinality: 0
    extra_slots:
      allowed: true
  RegistryCredential:
    description: Access to one registry, or to some of its repositories, until a set time.
    attributes:
      registry:
        description: The registry's host, with its port unless that is 443.
        pattern: ^([A-Za-z0-9_]([A-Za-z0-9._-]*[A-Za-z0-9])?|\[[0-9A-Fa-f:.]+\])(:[0-9]{1,5})?$
        required: true
        annotations:
          expected: a host with an optional port
          hint: write it like `registry.example.com:5000`, with no scheme; paths go under `repositories`
      repositories:
        description: The paths that the credential is for, each with all below it. Without any it is for the whole registry.
        multivalued: true
      username:
        description: The account's name.
        required: true
      secret:
        description: The password or token.
        required: true
        annotations:
          sensitive: true
      expiresAt:
        description: When the credential stops being usable, in UTC.
        range: datetime
        pattern: ^[0-9]{4}-[0-9]{2}-[0-9]{2}[Tt ]([01][0-9]|2[0-3])(:[0-5][0-9]){2}(\.[0-9]{1,9})?([Zz]|[+-]00:00)$
        required: true
        annotations:
          expected: a time in UTC
          hint: write it like `2031-01-31T12:00:00Z`
    extra_slots:
      allowed: true
