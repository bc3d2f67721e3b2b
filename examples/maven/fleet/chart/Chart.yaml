apiVersion: v2
name: historian
version: 1.3.0
