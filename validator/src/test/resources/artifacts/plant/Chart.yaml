apiVersion: v2
name: plant
version: 1.4.0
dependencies:
  - {name: broker, version: 2.0.0, condition: broker.enabled}
  - {name: broker, version: 2.0.0, alias: spare, condition: useSpare, tags: [redundancy]}
  - {name: kit, version: 1.0.0}
