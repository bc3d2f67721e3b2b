# Our own statement of `linkml:units`: the names and ranges that data depends on.
id: https://w3id.org/linkml/units
name: units
default_prefix: linkml
imports: [linkml:types, linkml:annotations, linkml:mappings]
slots:
  unit: {range: UnitOfMeasure}
  symbol: {range: string}
  abbreviation: {range: string}
  descriptive_name: {range: string}
  ucum_code: {range: string, recommended: true}
  derivation: {range: string}
  has_quantity_kind: {range: uriorcurie}
  iec61360code: {range: string}
classes:
  UnitOfMeasure:
    class_uri: http://qudt.org/schema/qudt/Unit
    slots: [symbol, abbreviation, descriptive_name, exact mappings, ucum_code, derivation, has_quantity_kind, iec61360code]
