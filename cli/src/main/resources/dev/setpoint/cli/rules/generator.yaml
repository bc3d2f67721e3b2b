title: Generating Java
rules: {}
