title: Reading files

frames:
  any:
    run: validate ./example.yaml --schema ./any.json
    files:
      any.json: &any-mapping '{"$schema": "https://json-schema.org/draft/2020-12/schema", "type": "object"}'
  json:
    run: validate ./example.json --schema ./any.json
    files:
      any.json: *any-mapping
      example.json: <example>
  table:
    run: validate ./example.csv --schema ./any.json
    files:
      any.json: '{"type": "array"}'
      example.csv: <example>
  schema:
    run: validate ./site.yaml --schema ./example.yaml
    files:
      site.yaml: "name: line-1"

rules:
  file.empty:
    severity: error
    summary: A file holds no document.
    reason: An empty file is most often what a failed download or a failed template leaves behind, so it must not pass.
    frame: any
    wrong: "# name: line-1"
    right: "name: line-1"

  file.binary:
    severity: error
    summary: A file is not text.
    reason: It holds zero bytes, as archives and images do. The path may be wrong, or the file may still be packed.
    frame: any
    wrong: "PK\x03\x04\0\0\0\0"
    right: "name: line-1"

  encoding.invalid:
    severity: error
    summary: A file is neither UTF-8, nor UTF-16 with a byte order mark.
    reason: >
      A guess at the encoding could send other characters to the device than the author saw. The wrong example is saved as
      Windows-1252, and the right one as UTF-8.
    frame: any
    wrong: {text: "site: Besançon", encoding: windows-1252}
    right: "site: Besançon"

  syntax.invalid:
    severity: error
    summary: The text is not YAML or JSON.
    reason: Nothing in this document can be checked until it parses. The other documents of the file still are.
    frame: any
    wrong: "note: warning: hot surface"
    right: 'note: "warning: hot surface"'

  table.syntax:
    severity: error
    summary: A quoted cell of a table is malformed.
    reason: A cell that starts with a double quote ends with one, and each quote inside it is written twice.
    frame: table
    wrong: "id,label\nfan-1,\"6\" duct\""
    right: "id,label\nfan-1,\"6\"\" duct\""

  table.header:
    severity: error
    summary: A table's header cannot be used.
    reason: >
      The header gives each column the name of its slot. Two columns of one name would contradict each other, and a title of several
      cells above the header would be taken for it.
    frame: table
    wrong: "id,tag,tag\nfan-1,roof,east"
    right: "id,tag\nfan-1,roof|east"

  table.extra-cell:
    severity: error
    summary: A cell of a table has no name in the header.
    reason: Its value would be lost. Most often an earlier cell holds the delimiter without quotes, which shifts the rest of the row.
    frame: table
    wrong: "id,label\nfan-1,Roof, east"
    right: "id,label\nfan-1,\"Roof, east\""

  syntax.tab:
    severity: error
    summary: A line is indented with a tab.
    reason: YAML takes its structure from indentation, and allows only spaces there. JSON may be indented with tabs.
    frame: any
    wrong: "site:\n\tname: line-1"
    right: "site:\n  name: line-1"

  syntax.lookalike:
    severity: error
    summary: A character only looks like a space or a colon.
    reason: >
      Web pages and input methods bring in no-break spaces and full-width colons. YAML takes them for text, which changes a key
      or the structure. At the edge of a value, or in an item of a list, the finding is a warning. In quotes they are left alone.
    frame: any
    wrong: "name：line-1\nzone: north"
    right: "name: line-1\nzone: north"

  syntax.control-character:
    severity: error
    summary: A control character stands in the text.
    reason: YAML and JSON allow one only as an escape in double quotes. Text copied from a terminal often holds some.
    frame: any
    wrong: "prompt: \e[1m"
    right: 'prompt: "\u001B[1m"'

  syntax.code-fence:
    severity: error
    summary: A Markdown code fence was pasted with the document.
    reason: The fence belongs to the page that the document was copied from.
    frame: any
    wrong: "```yaml\nname: line-1\n```"
    right: "name: line-1"

  syntax.merge-conflict:
    severity: error
    summary: A merge conflict is not resolved.
    reason: The file holds two versions of some lines, and only a person can choose between them.
    frame: any
    wrong: "<<<<<<< HEAD\nreplicas: 2\n=======\nreplicas: 3\n>>>>>>> main"
    right: "replicas: 3"

  syntax.placeholder:
    severity: error
    summary: A value starts with a template placeholder and has no quotes.
    reason: >
      YAML reads the braces as a mapping inside a mapping. Either the file is a template that has yet to be filled in, or the
      braces are for a later step and need quotes.
    frame: any
    wrong: "agent: {{site.agent}}"
    right: 'agent: "{{site.agent}}"'

  json.trailing-comma:
    severity: error
    summary: A comma follows the last entry in JSON.
    reason: Editors often accept it, but a JSON parser does not.
    frame: json
    wrong: '{"ports": [80, 443,]}'
    right: '{"ports": [80, 443]}'

  json.comment:
    severity: error
    summary: JSON holds a comment.
    reason: Editors often accept it, but a JSON parser does not. YAML has comments, which start with `#`.
    frame: json
    wrong: '{"port": 443 /* TLS */}'
    right: '{"port": 443}'

  json.not-finite:
    severity: error
    summary: JSON holds `NaN` or `Infinity`.
    reason: Python writes these unless told not to, but JSON has no such numbers.
    frame: json
    wrong: '{"limit": NaN}'
    right: '{"limit": null}'

  key.repeated:
    severity: error
    summary: A mapping has the same key twice.
    reason: Some readers refuse the file, and the others drop one of the values without a word.
    frame: any
    wrong: "replicas: 2\nimage: web\nreplicas: 3"
    right: "replicas: 3\nimage: web"

  key.not-text:
    severity: error
    summary: A mapping or a list stands as a key.
    reason: YAML allows it, but JSON, and so every consumer of these documents, has only text for keys.
    frame: any
    wrong: "[north]: line-1"
    right: '"[north]": line-1'

  key.bad-merge:
    severity: error
    summary: The value of a merge key is not a mapping.
    reason: The key `<<` brings in the members of a mapping, or of a list of mappings. Often the `*` of an alias is missing.
    frame: any
    wrong: "base: &base {replicas: 2}\nweb:\n  <<: base"
    right: "base: &base {replicas: 2}\nweb:\n  <<: *base"

  alias.undefined:
    severity: error
    summary: An alias names no anchor.
    reason: >
      An anchor must come before its aliases, in the same document. Text that starts with `*` reads as an alias unless it is
      quoted.
    frame: any
    wrong: "web: *port\nproxy: &port 8080"
    right: "web: &port 8080\nproxy: *port"

  alias.recursive:
    severity: error
    summary: An alias stands inside its own anchor.
    reason: The data would have no end.
    frame: any
    wrong: "web: &web\n  fallback: *web"
    right: "web: &web {replicas: 2}\nfallback: *web"

  tag.unknown:
    severity: error
    summary: A value has a tag from outside YAML's core schema.
    reason: >
      Such a tag asks one tool to work out the value. Any other reader refuses it, or drops it and passes on the wrong value. Text
      that starts with `!` reads as a tag unless it is quoted.
    frame: any
    wrong: "host: !Ref gateway"
    right: "host: gateway.example.com"

  tag.mismatch:
    severity: error
    summary: A value is not what its tag says.
    reason: A core tag such as `!!int` settles the type of a value, and this one cannot be read as that type.
    frame: any
    wrong: "port: !!int http"
    right: "port: !!int 80"

  number.too-large:
    severity: error
    summary: A number has more than 1,000 digits, or an exponent above 9999.
    reason: No consumer can hold it. It is nearly always text that happens to read as a number, such as a short commit hash.
    frame: any
    wrong: "commit: 12e45678"
    right: 'commit: "12e45678"'

  document.several:
    severity: error
    summary: A file holds several documents where one is expected.
    reason: Taking the first and dropping the others would lose them without a word.
    frame: schema
    wrong: |
      $schema: https://json-schema.org/draft/2020-12/schema
      type: object
      ---
      required: [name]
    right: |
      $schema: https://json-schema.org/draft/2020-12/schema
      type: object
      required: [name]

  limit.file-size:
    severity: error
    summary: An input is larger than the size limit.
    reason: The limit, 64 MiB unless `--max-file-size` sets another, keeps a wrong path or an endless stream from filling the memory.
    frame: any
    wrong:
      run: validate ./example.yaml --schema ./any.json --max-file-size 100
      text: &long |
        note: The first line of the north hall, which fills, caps and labels bottles.
        owner: The maintenance team of the north hall.
    right: *long

  limit.depth:
    severity: error
    summary: Mappings and lists are nested deeper than the limit.
    reason: The limit, 200 levels unless `--max-depth` sets another, keeps generated or hostile input from overflowing the stack.
    frame: any
    wrong:
      run: validate ./example.yaml --schema ./any.json --max-depth 3
      text: &deep "site: {hall: {line: {cell: 4}}}"
    right: *deep

  limit.alias-nodes:
    severity: error
    summary: Aliases expand to more than the limit.
    reason: >
      A few lines of aliases of aliases can stand for billions of values. The limit is 1,000,000 nodes for a file, unless
      `--max-alias-nodes` sets another.
    frame: any
    wrong:
      run: validate ./example.yaml --schema ./any.json --max-alias-nodes 10
      text: &aliases |
        cell: &cell [1, 2, 3]
        line: &line [*cell, *cell]
        hall: [*line, *line]
    right: *aliases
