title: Ankaios
rules: {}
