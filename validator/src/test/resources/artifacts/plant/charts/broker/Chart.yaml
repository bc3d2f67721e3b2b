apiVersion: v2
name: broker
version: 2.0.0
