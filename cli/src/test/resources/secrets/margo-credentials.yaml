credentials:
  - registry: registry.example.com
    username: reader
    secret: §
    expiresAt: "2999-01-01T00:00:00Z"
  - {registry: mirror.example.com, username: reader, secret: §, expiresAt: "2999-01-01T00:00:00Z"}
