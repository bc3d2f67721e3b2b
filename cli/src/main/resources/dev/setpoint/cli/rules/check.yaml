title: Checking against a schema
rules: {}
