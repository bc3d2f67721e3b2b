title: Margo
rules: {}
