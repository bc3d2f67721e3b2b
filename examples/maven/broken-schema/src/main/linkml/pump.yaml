id: https://example.com/pump
name: pump
imports: [linkml:types]

classes:
  Pump:
    attributes:
      flow: {range: flaot}
