title: Mistakes in a LinkML schema
rules: {}
