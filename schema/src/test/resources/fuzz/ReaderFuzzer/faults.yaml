a: {{ x }}-y
b:
  c： *no
	d: !Ref e
a: 1
