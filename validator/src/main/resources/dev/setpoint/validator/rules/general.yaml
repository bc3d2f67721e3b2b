# The files of this folder feed `setpoint explain`, SARIF's rule help and docs/rules.md. Tests run every example.
#
# A rule has `severity` (the usual one), `summary` (a short sentence), `reason`, and a `wrong` and a `right` example. The wrong
# one must give the rule's finding; the right one must not, and must exit with 0. An example is the whole of ./example.yaml,
# checked by `validate ./example.yaml`, unless the rule says otherwise:
#   frame   names an entry of `frames`, whose `files` are written. The example takes the place of `<example>` in them, indented
#           like it, so that it shows only the lines that matter. `{link: TARGET}` for a file makes a symbolic link, and
#           `{archive: TEXT}` an archive of the files that the example lists, each with that text. The files under
#           `downloads.example.com/` are served on loopback, in the place of that host.
#   run     gives the commands, one to a line, on the example, the rule or the frame. Words that start with ./ are files.
#   bind    names a model class to bind the example to, for a rule that no command reports.
# An example may also be a mapping of `text`, and its own `run`, `files` (added to the frame's) or `encoding`.
title: Documents and examples

frames:
  deployment:
    files:
      example.yaml: &deployment |
        apiVersion: application.margo.org/v1alpha1
        kind: ApplicationDeployment
        metadata:
          name: historian
          namespace: plant
          annotations: {applicationId: com-example-historian, id: 0b7e6c1a-52d4-4f0e-9a37-6d1c8e2f4a90}
        spec:
          parameters: {}
          deploymentProfile:
            type: helm.v3
            components:
              - name: historian
                properties:
                  repository: oci://registry.example.com/charts/historian
                  revision: 1.4.2
                  <example>
  invalid-example:
    run: test ./examples
    files:
      examples/invalid/example.yaml: *deployment
  link:
    run: validate ./fleet
    files:
      fleet/line-1.yaml: "apiVersion: v1\nworkloads: {}\n"
      fleet/current.yaml: {link: <example>}

rules:
  document.unrecognised:
    severity: error
    summary: A named file is of no known format.
    reason: >
      Setpoint tells a format by its top-level keys. A file that is named on the command line and has none of them cannot be
      checked, so it must not pass. In a folder such a file is skipped and counted, unless it nearly has the keys of a format.
    wrong: |
      name: web
      image: nginx
    right: |
      apiVersion: v1
      workloads:
        web: {agent: gateway, runtime: podman, runtimeConfig: "image: nginx"}

  document.none:
    severity: error
    summary: A run found no document to check.
    reason: A mistyped folder or a glob that excludes too much would otherwise pass for a clean fleet.
    wrong:
      run: validate ./example.yaml --exclude *.yaml
      text: &empty-state |
        apiVersion: v1
        workloads: {}
    right: *empty-state

  file.unreadable:
    severity: error
    summary: A file or folder cannot be opened.
    reason: >
      What cannot be read has not been checked. The other files still are. Here a symbolic link in the folder points at a file
      that is gone, and then at one that is there.
    frame: link
    wrong: line-0.yaml
    right: line-1.yaml

  example.not-rejected:
    severity: error
    summary: An example among the invalid ones has no error.
    reason: Either the example has lost its fault, or the schema has stopped catching it.
    frame: invalid-example
    wrong: "timeout: 8m0s"
    right: "timeout: 8 minutes"

  example.missing-finding:
    severity: error
    summary: An `# expect:` comment names a finding that does not come.
    reason: >
      The comment pins the rule and the line, so that an example cannot pass by failing for another reason. It marks its own
      line or, if it stands alone, the next one.
    frame: invalid-example
    wrong: "timeot: 8m0s  # expect: value.type"
    right: "timeot: 8m0s  # expect: field.unknown"

  model.mismatch:
    severity: error
    summary: The data does not fit the Java class that it is bound to.
    reason: >-
      `Document.bind` fills a class without a schema, so it can only say where the class refused the data. A validator's `read`
      checks first and says why; it has this finding only for a sound document of another kind or revision.
      No command reports this rule; the example is bound to a Margo `Target`.
    bind: dev.setpoint.model.margo.Target
    wrong: |
      pointer: server.port
      components: {name: historian}
    right: |
      pointer: server.port
      components: [historian]

  settings.invalid:
    severity: error
    summary: A path, a glob or a size in `.setpoint.yaml` cannot be used.
    reason: A check that went on without it would not be the check that the project asked for, so nothing is checked.
    run: validate ./ --config ./example.yaml
    wrong:
      text: "{version: 1, application: [descriptions/]}"
      files: &manifest {site.yaml: "{apiVersion: v1, configs: {}}"}
    right:
      text: "{version: 1, exclude: [descriptions/]}"
      files: *manifest
