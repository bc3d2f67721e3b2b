title: Reading files
rules: {}
