%YAML 1.2
---
base: &base {image: "web:1.10", ports: [80, 0x1F, 1e3], on: !!str no}
web:
  <<: *base
  password: 'it''s' # a comment
  script: |+
    echo "é😀"

  note: >-
    folded
  ? long
  : - - 12:30:45
    - link: https://user:pw@example.com/?token=1
...
---
- "\u00e9\n"
- ~
