id: https://example.com/units
name: units
imports: [linkml:types]

types:
  MetresPerMinute: {typeof: integer, minimum_value: 0, maximum_value: 120}
