# Uses the `setpoint` on PATH. It checks folders rather than the changed files, so that YAML of other kinds is skipped
# and `--together` sees the whole fleet.
- id: setpoint
  name: setpoint validate
  description: Checks Margo, Ankaios, Akri and Component documents.
  language: system
  entry: setpoint validate
  args: [.]
  pass_filenames: false
  files: (?i)\.(ya?ml|json)$
