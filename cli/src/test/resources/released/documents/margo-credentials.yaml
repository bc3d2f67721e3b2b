# Served apart from the desired state. The secrets here are placeholders.
credentials:
  - registry: registry.example.com
    repositories: [kiln]
    username: kiln-reader
    secret: placeholder-one
    expiresAt: "2999-01-01T00:00:00Z"
  - registry: registry.example.com
    username: fleet-reader
    secret: placeholder-two
    expiresAt: "2999-01-01T00:00:00Z"
