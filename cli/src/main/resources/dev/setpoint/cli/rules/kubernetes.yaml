title: Akri, Component and Kubernetes objects
rules: {}
