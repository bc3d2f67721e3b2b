# note
---
name: "a b" # why
parts:
- id: 1.10
  tags: [x, 'y', -2]
  none:
-
- - é
  - {}
more:
    <<:
      url: oci://h:1/p#f
