title: Rendering, converting and bundling
rules: {}
