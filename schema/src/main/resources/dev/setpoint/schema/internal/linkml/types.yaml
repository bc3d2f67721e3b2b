# What `imports: [linkml:types]` stands for. Dates and times are patterns, not JSON Schema formats,
# because LinkML follows XML Schema, where the offset is optional.
# Block style keeps this file on the quick YAML path, so that most schemas never load the full parser.
id: https://w3id.org/linkml/types
name: types
prefixes:
  linkml: https://w3id.org/linkml/
  xsd: http://www.w3.org/2001/XMLSchema#
default_prefix: linkml

settings:
  _year: '[0-9]{4}'
  _leap_year: '(?:[0-9]{2}(?:0[48]|[2468][048]|[13579][26])|(?:[02468][048]|[13579][26])00)'
  _month_and_day: '(?:(?:0[1-9]|1[0-2])-(?:0[1-9]|1[0-9]|2[0-8])|(?:0[13-9]|1[0-2])-(?:29|30)|(?:0[13578]|1[02])-31)'
  _date: '(?:{_year}-{_month_and_day}|{_leap_year}-02-29)'
  _time: '(?:[01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](?:\.[0-9]+)?'
  _offset: '(?:Z|[+-](?:(?:0[0-9]|1[0-3]):[0-5][0-9]|14:00))?'
  # Any character that an IRI may hold.
  _iri: '[^\x00-\x20\x7F<>"{}|\\^`]'
  _ncname: '[A-Za-z_\u00C0-\uD7FF][A-Za-z0-9_.\u00B7\u00C0-\uD7FF-]*'
  # Wider than an NCName, since a scheme may hold `+` and prefixes in use start with digits.
  _prefix: '[A-Za-z0-9_\u00C0-\uD7FF][A-Za-z0-9_.+\u00B7\u00C0-\uD7FF-]*'

types:
  string:
    base: str
  integer:
    base: int
  boolean:
    base: Bool
  float:
    base: float
  double:
    base: float
  decimal:
    base: Decimal
  date:
    base: XSDDate
    structured_pattern:
      syntax: '{_date}{_offset}'
      interpolated: true
    annotations:
      expected: a date such as 2024-01-31
  datetime:
    base: XSDDateTime
    structured_pattern:
      syntax: '{_date}T{_time}{_offset}'
      interpolated: true
    annotations:
      expected: 'a date and time such as 2024-01-31T09:30:00Z'
  time:
    base: XSDTime
    structured_pattern:
      syntax: '{_time}{_offset}'
      interpolated: true
    annotations:
      expected: 'a time such as 09:30:00'
  date_or_datetime:
    base: str
    structured_pattern:
      syntax: '{_date}(?:T{_time})?{_offset}'
      interpolated: true
    annotations:
      expected: 'a date such as 2024-01-31, with or without a time'
  uri:
    base: URI
    structured_pattern:
      syntax: '[A-Za-z][A-Za-z0-9+.-]*:{_iri}*'
      interpolated: true
    annotations:
      expected: 'a URI such as https://example.org/a'
  curie:
    base: Curie
    structured_pattern:
      syntax: '(?:{_prefix})?:{_iri}*'
      interpolated: true
    annotations:
      expected: 'a CURIE such as ex:a'
  # A relative reference counts: the metamodel's own data has codes and tags without a prefix.
  uriorcurie:
    base: URIorCURIE
    structured_pattern:
      syntax: '{_iri}+'
      interpolated: true
    annotations:
      expected: 'a URI or a CURIE such as ex:a'
  objectidentifier:
    base: URIorCURIE
    structured_pattern:
      syntax: '{_iri}+'
      interpolated: true
    annotations:
      expected: 'a URI or a CURIE such as ex:a'
  nodeidentifier:
    base: NodeIdentifier
    structured_pattern:
      syntax: '{_iri}+'
      interpolated: true
    annotations:
      expected: 'a URI, a CURIE or a blank node such as _:a'
  ncname:
    base: NCName
    structured_pattern:
      syntax: '{_ncname}'
      interpolated: true
    annotations:
      expected: 'a name of letters, digits, dots, hyphens and underscores that starts with a letter or an underscore'
  jsonpointer:
    base: str
    structured_pattern:
      syntax: '#?(?:/(?:[^~]|~[01])*)?'
    annotations:
      expected: a JSON pointer such as /items/0
  jsonpath:
    base: str
    pattern: '^\$'
    annotations:
      expected: 'a JSON path such as $.items[0]'
  sparqlpath:
    base: str
