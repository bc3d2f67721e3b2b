id: https://example.com/kiosk
name: kiosk
prefixes:
  linkml: https://w3id.org/linkml/
default_range: string
imports:
  - linkml:types

enums:
  Orientation:
    description: How a screen is mounted.
    permissible_values:
      landscape:
      portrait:
        description: Turned a quarter clockwise.

classes:
  Any:
    class_uri: linkml:Any
  Kiosk:
    description: A screen in a shop, and what it shows.
    tree_root: true
    attributes:
      name:
        description: The name on the label, such as `till-2`.
        pattern: ^[a-z0-9-]+$
        required: true
      orientation:
        range: Orientation
        ifabsent: Orientation(landscape)
      installed:
        range: date
      pin:
        description: Unlocks the settings.
        annotations:
          sensitive: true
      slides:
        description: What it shows, by name.
        range: Slide
        multivalued: true
      source:
        range: Source
  Slide:
    attributes:
      name:
        key: true
      seconds:
        description: How long it stays, or `until-touched`.
        range: Any
        any_of:
          - range: integer
            minimum_value: 1
          - range: string
            equals_string: until-touched
      caption:
  Source:
    description: Where the pictures come from.
    abstract: true
    attributes:
      type:
        designates_type: true
        required: true
  Folder:
    is_a: Source
    attributes:
      paths:
        multivalued: true
        required: true
