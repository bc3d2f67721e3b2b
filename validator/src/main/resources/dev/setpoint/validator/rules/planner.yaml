title: Rendering, converting and bundling

frames:
  helm-parameter:
    run: render ./example.yaml
    files:
      example.yaml: |
        id: 0b7e6c1a-52d4-4f0e-9a37-6d1c8e2f4a90
        metadata: {name: historian, namespace: plant, deviceId: edge-01}
        spec:
          applicationId: historian
          deploymentProfile:
            type: helm
            components:
              - name: web
                properties: {repository: "oci://registry.example.com/historian", revision: 1.4.2}
          parameters:
            <example>
  compose-parameter:
    run: render ./example.yaml
    files:
      example.yaml: |
        id: 0b7e6c1a-52d4-4f0e-9a37-6d1c8e2f4a90
        metadata: {name: historian, namespace: plant, deviceId: edge-01}
        spec:
          applicationId: historian
          deploymentProfile:
            type: compose
            components:
              - name: web
                properties: {repository: "oci://registry.example.com/historian", revision: 1.4.2}
          parameters:
            <example>
  pr1-metadata:
    files:
      example.yaml: |
        apiVersion: application.margo.org/v1alpha1
        kind: ApplicationDeployment
        metadata:
          name: historian
          namespace: plant
          <example>
        spec:
          parameters: {}
          deploymentProfile:
            type: helm.v3
            components:
              - name: web
                properties: {repository: "oci://registry.example.com/historian", revision: 1.4.2}
  fleet:
    run: instantiate ./margo.yaml --device ./devices --out ./fleet --sites ./sites.csv
    files:
      sites.csv: |
        <example>
      margo.yaml: |
        apiVersion: v1
        id: historian
        metadata: {name: Historian, version: 1.4.2, catalog: {organization: [{name: Example}]}}
        deploymentProfiles:
          - id: cluster
            type: helm
            components:
              - name: web
                properties: {repository: "oci://registry.example.com/historian", revision: 1.4.2}
        parameters:
          line: {targets: [{pointer: line, components: [web]}]}
          password: {targets: [{pointer: auth.password, components: [web]}]}
        configuration:
          sections:
            - name: Site
              settings:
                - {parameter: line, name: Line, schema: text}
                - {parameter: password, name: Password, schema: text}
          schema:
            - {name: text, dataType: string, allowEmpty: true}
      devices/edge-01.json: |
        {"properties": {"id": "edge-01", "vendor": "Example", "modelNumber": "E1", "serialNumber": "E1-1", "cpus": [{"cores": 4}],
          "memory": "8Gi", "storage": "64Gi", "peripherals": [], "interfaces": [], "otelCollector": true,
          "supportedRuntimes": ["oci"], "supportedDeploymentTypes": ["helm"]}}
  two-deployments:
    run: bundle ./example.yaml --out ./out
    files:
      example.yaml: |
        id: 0b7e6c1a-52d4-4f0e-9a37-6d1c8e2f4a90
        metadata: {name: historian, namespace: plant, deviceId: hall}
        spec:
          applicationId: historian
          parameters: {}
          deploymentProfile: {type: helm, components: [{name: web, properties: {repository: "oci://a.example/b", revision: 1.4.2}}]}
        ---
        id: 5d1f0c52-7b0e-4c57-9a44-2f6f3f1b8e10
        metadata:
          name: historian
          namespace: plant
          <example>
        spec:
          applicationId: historian
          parameters: {}
          deploymentProfile: {type: helm, components: [{name: web, properties: {repository: "oci://a.example/b", revision: 1.4.2}}]}
  pr1-chart:
    run: convert ./example.yaml --to rc3 --device-id edge-01
    files:
      example.yaml: |
        apiVersion: application.margo.org/v1alpha1
        kind: ApplicationDeployment
        metadata:
          name: historian
          namespace: plant
          annotations: {applicationId: historian, id: 0b7e6c1a-52d4-4f0e-9a37-6d1c8e2f4a90}
        spec:
          parameters: {}
          deploymentProfile:
            type: helm.v3
            components:
              - name: web
                properties:
                  revision: 1.4.2
                  <example>
  pr1-needs:
    run: convert ./example.yaml --to rc3
    files:
      example.yaml: |
        apiVersion: margo.org/v1-alpha1
        kind: ApplicationDescription
        metadata: {id: historian, name: Historian, version: 1.4.2, catalog: {organization: [{name: Example}]}}
        deploymentProfiles:
          - id: cluster
            type: helm.v3
            components:
              - name: web
                properties: {repository: "oci://registry.example.com/historian", revision: 1.4.2}
            requiredResources:
              <example>
  site:
    run: instantiate ./margo.yaml --device ./device.yaml --values ./example.yaml
    files:
      deployment.yaml: &deployment |
        id: 0b7e6c1a-52d4-4f0e-9a37-6d1c8e2f4a90
        metadata: {name: historian, namespace: plant, deviceId: edge-01}
        spec:
          applicationId: historian
          parameters: {}
          deploymentProfile:
            type: helm
            components:
              - name: web
                properties: {repository: "oci://registry.example.com/historian", revision: 1.4.2}
      margo.yaml: |
        apiVersion: v1
        id: historian
        metadata: {name: Historian, version: 1.4.2, catalog: {organization: [{name: Example}]}}
        deploymentProfiles:
          - id: cluster
            type: helm
            components:
              - name: web
                properties: {repository: "oci://registry.example.com/historian", revision: 1.4.2}
        parameters:
          line: {targets: [{pointer: site.line, components: [web]}]}
        configuration:
          sections: [{name: Site, settings: [{parameter: line, name: Line, schema: text}]}]
          schema: [{name: text, dataType: string}]
      settings.yaml: "{apiVersion: v1, kind: ConfigMap, metadata: {name: settings}}\n"
      site.yaml: "line: press-3\n"
      device.yaml: |
        properties: {id: edge-01, vendor: Example, modelNumber: EX-400, serialNumber: 400-17, cpus: [{cores: 4}],
          memory: 8Gi, storage: 64Gi, peripherals: [], interfaces: [], otelCollector: true, supportedRuntimes: [oci],
          supportedDeploymentTypes: [helm]}
      named-device.yaml: |
        properties:
          <example>
  published:
    run: |-
      bundle ./deployment.yaml --out ./v1
      verify ./v1
    files:
      deployment.yaml: *deployment
      # A bundle whose files have the digests listed, and are still not what they should be.
      forged/bundle.tar.gz: "not an archive\n"
      forged/deployments/0b7e6c1a-52d4-4f0e-9a37-6d1c8e2f4a90.yaml: "id: 5f0c2b1e-7a43-4c9d-8e21-3b6a9d40c7f5\n"
      forged/manifest.json: |
        {"manifestVersion": 1,
         "bundle": {"mediaType": "application/vnd.margo.bundle.v1+tar+gzip", "sizeBytes": 4096,
           "digest": "sha256:904330787961428ffcb3dc757d9f319755fb279da86413e97d37ad356a2cf8cf",
           "url": "/api/v1/bundles/sha256:904330787961428ffcb3dc757d9f319755fb279da86413e97d37ad356a2cf8cf"},
         "deployments": [{"deploymentId": "0b7e6c1a-52d4-4f0e-9a37-6d1c8e2f4a90",
           "digest": "sha256:156b08cc70be23d0a961a0a2cfee293cdb141751c98059c982a17ae5f029ebae",
           "url": "/api/v1/deployments/0b7e6c1a-52d4-4f0e-9a37-6d1c8e2f4a90/sha256:156b08cc70be23d0a961a0a2cfee293cdb141751c98059c982a17ae5f029ebae"}]}

rules:
  unit.duplicate:
    severity: error
    summary: Two documents of one state give a unit the same name.
    reason: >
      A plan matches units by kind and name, and `--out` files them by it, so only one of the two could take effect.
    frame: site
    run: render ./settings.yaml ./example.yaml
    wrong: "{apiVersion: v1, kind: ConfigMap, metadata: {name: settings}}"
    right: "{apiVersion: v1, kind: ConfigMap, metadata: {name: limits}}"

  document.not-a-state:
    severity: error
    summary: The files named for rendering hold no desired state.
    reason: >
      A description or a device's capabilities may sit beside deployments. Given alone, they would pass for the empty
      state, whose plan removes everything. An empty folder is the way to say that.
    frame: site
    wrong: {run: render ./margo.yaml, text: "# margo.yaml is a description."}
    right: {run: render ./margo.yaml ./deployment.yaml, text: "# deployment.yaml deploys it."}

  pointer.too-sparse:
    severity: error
    summary: The list indexes of a deployment skip more than 100,000 items.
    reason: Helm fills a list with nulls up to the index that is set, so a few short pointers could fill the memory.
    frame: helm-parameter
    wrong: |
      cell: {value: x, targets: [{pointer: "grid[60000][60000]", components: [web]}]}
    right: |
      cell: {value: x, targets: [{pointer: "grid[0][0]", components: [web]}]}

  parameter.beyond-helm:
    severity: warning
    summary: A number is too large for Helm to read unchanged from a values file.
    reason: >
      Helm reads each number of a file as a double, where `--set` gives an integer. From a million on, a template prints it
      like `1.048576e+06` unless it goes through `int`. Beyond 2^53 a double loses digits, so `render --out` puts such a
      number in quotes, and the chart gets every digit, but as text.
    frame: helm-parameter
    wrong: |
      serial: {value: "9007199254740993", targets: [{pointer: serial, components: [web]}]}
    right: |
      serial: {value: SN-9007199254740993, targets: [{pointer: serial, components: [web]}]}

  parameter.retyped:
    severity: warning
    summary: A text value looks like a number, a boolean or null.
    reason: >
      A deployment does not carry its parameters' types. A device that follows the specification, and does not have the
      description, types a Helm value as `helm --set` does, so the chart gets `4100` as a number even if it is quoted.
    frame: fleet
    wrong: {run: instantiate ./margo.yaml --device ./devices/edge-01.json --set line=4100, text: "# line is a string."}
    right: {run: instantiate ./margo.yaml --device ./devices/edge-01.json --set line=L4100, text: "# line is a string."}

  client.value:
    severity: warning
    summary: The reference client passes on another value than the specification does.
    reason: >
      The sandbox's client gives Helm a value in its YAML type, so `"false"` is text, which a template takes as true. It
      gives Compose what Go prints, such as `[a b]` for a list and `1.048576e+06` for 1048576.
    frame: helm-parameter
    run: validate ./example.yaml --client sandbox
    wrong: |
      debug: {value: "false", targets: [{pointer: debug, components: [web]}]}
    right: |
      debug: {value: false, targets: [{pointer: debug, components: [web]}]}

  client.pointer:
    severity: warning
    summary: The reference client follows a pointer to another place than the specification does.
    reason: >
      The sandbox's client splits a pointer at each dot and knows no index, no backslash and no `ENV.`. It writes a variable's
      name in capitals, and sets Helm's `fullnameOverride` itself.
    frame: compose-parameter
    run: validate ./example.yaml --client sandbox
    wrong: |
      site: {value: porto, targets: [{pointer: ENV.SITE, components: [web]}]}
    right: |
      site: {value: porto, targets: [{pointer: SITE, components: [web]}]}

  client.fails:
    severity: warning
    summary: The reference client fails a deployment that the specification allows.
    reason: >
      The sandbox's client cannot parse a quoted `wait`, and has no `custom` provider. It names a Helm release after the component
      and the start of the id, and Helm takes 53 characters at most.
    frame: pr1-chart
    run: validate ./example.yaml --client sandbox
    wrong: |
      repository: oci://registry.example.com/charts/historian
      wait: "true"
    right: |
      repository: oci://registry.example.com/charts/historian
      wait: true

  shape.openapi:
    severity: warning
    summary: A deployment of pr1 has the metadata of the OpenAPI file, and not those of the specification's page.
    reason: >
      The OpenAPI file has the id at `metadata.id`, and needs neither a namespace nor the application's id. A device that follows
      the page looks for both ids under `annotations`.
    frame: pr1-metadata
    wrong: |
      id: 0b7e6c1a-52d4-4f0e-9a37-6d1c8e2f4a90
      annotations: {applicationId: historian}
    right: |
      annotations: {applicationId: historian, id: 0b7e6c1a-52d4-4f0e-9a37-6d1c8e2f4a90}

  parameter.nul:
    severity: error
    summary: The value of an environment variable holds a NUL character.
    reason: A NUL ends a variable's value, so a container with one in its environment cannot be started.
    frame: compose-parameter
    wrong: |
      key: {value: "a\0b", targets: [{pointer: KEY, components: [web]}]}
    right: |
      key: {value: YQBi, targets: [{pointer: KEY, components: [web]}]}

  convert.other-format:
    severity: error
    summary: A named document has no form of the target's name.
    reason: Margo's revisions apply to deployments and descriptions, and each other target to its own format.
    frame: site
    wrong: {run: convert ./device.yaml --to rc2, text: "# device.yaml holds capabilities."}
    right: {run: convert ./deployment.yaml --to rc2, text: "# deployment.yaml is a deployment."}

  convert.dropped:
    severity: warning
    summary: The target revision has no place for something.
    reason: It is left out of the result, and converting back does not restore it.
    frame: site
    wrong: {run: convert ./deployment.yaml --to pr1, text: "# pr1 has no deviceId."}
    right: {run: convert ./deployment.yaml --to rc2, text: "# rc2 has one."}

  convert.rewritten:
    severity: warning
    summary: The target revision says the same in other words.
    reason: >
      After pr1, `x86_64` is `amd64`. In rc3, peripherals and interfaces are asked for by eligibility rules. The same devices
      meet the result, but it no longer reads like the original.
    frame: pr1-needs
    wrong: "cpu: {cores: 2, architectures: [x86_64]}"
    right: "cpu: {cores: 2, architectures: [amd64]}"

  convert.lacking:
    severity: error
    summary: The target revision needs something that the document does not have.
    reason: >
      A conversion invents nothing. A device id can be given as an option. A Compose package's address in a registry
      does not follow from its address on a web server, nor the other way round.
    frame: pr1-chart
    wrong: {run: convert ./example.yaml --to rc3, text: &chart "repository: oci://registry.example.com/historian"}
    right: *chart

  convert.refused:
    severity: error
    summary: The converted document would not be valid in the target revision.
    reason: The result is checked before it is printed, and each error is reported at the value that it comes from.
    frame: pr1-chart
    wrong: "repository: https://charts.example.com/stable"
    right: *chart

  profile.unknown:
    severity: error
    summary: The profile asked for is not in the description.
    reason: "`--profile` takes a profile's `id`. Without it, the first profile that fits the device is taken."
    frame: site
    wrong:
      run: instantiate ./margo.yaml --device ./device.yaml --values ./example.yaml --profile helm
      text: &values "line: press-3"
    right:
      run: instantiate ./margo.yaml --device ./device.yaml --values ./example.yaml --profile cluster
      text: *values

  instantiate.refused:
    severity: error
    summary: The deployment that would be made is not valid.
    reason: >
      A deployment is held to more than its sources are. A device's id must be one that a deployment can name, and a
      link can no longer be a stand-in.
    frame: site
    run: instantiate ./margo.yaml --device ./named-device.yaml --values ./site.yaml
    wrong: |
      id: press shop 1
      vendor: Example
      supportedDeploymentTypes: [helm]
    right: |
      id: press-shop-1
      vendor: Example
      supportedDeploymentTypes: [helm]

  bundle.not-a-deployment:
    severity: error
    summary: A file named for a bundle is not a Margo deployment.
    reason: A bundle holds deployments alone. Other documents that are met in a folder are left out.
    frame: site
    wrong: {run: bundle ./margo.yaml --out ./v1, text: "# margo.yaml is a description."}
    right: {run: bundle ./deployment.yaml --out ./v1, text: "# deployment.yaml deploys it."}

  bundle.empty:
    severity: error
    summary: The paths hold no deployment.
    reason: A device removes whatever its manifest does not list, so a mistaken path must not publish an empty state.
    frame: published
    wrong: {run: bundle ./example.yaml --exclude *.yaml --out ./v1, text: "# Every file is left out."}
    right: {run: bundle ./example.yaml --exclude *.yaml --out ./v1 --allow-empty, text: "# That is what is meant."}

  manifest.last-version:
    severity: error
    summary: The previous manifest has the highest version there is.
    reason: A version has 64 bits and must rise with every change, so nothing more can be published to this client.
    frame: published
    run: bundle ./deployment.yaml --previous ./example.yaml --out ./v1
    wrong: '{"manifestVersion": 18446744073709551615, "bundle": null, "deployments": []}'
    right: '{"manifestVersion": 41, "bundle": null, "deployments": []}'

  bundle.missing-file:
    severity: error
    summary: A file that the manifest lists is not in the folder, or not in the archive.
    reason: A device gives up the whole update if it cannot get one of its parts.
    frame: published
    wrong: {run: verify ./forged/deployments, text: "# This folder has no manifest.json."}
    right: &untouched "# v1 is as `bundle` wrote it."

  bundle.extra-file:
    severity: error
    summary: The folder or the archive holds something that the manifest does not list.
    reason: >
      No digest vouches for it. The archive may hold only the listed deployments, as plain files at its root. Hidden
      entries at the top of the folder, such as `.git`, do not count.
    frame: published
    wrong: {text: "# v1/deployments/old.yaml was copied in by hand.", files: {v1/deployments/old.yaml: *deployment}}
    right: *untouched

  bundle.id-mismatch:
    severity: error
    summary: A listed file is not the deployment that its entry names.
    reason: The digest is right, but a device would track the workload under one id and report on it under another.
    frame: published
    wrong: {run: verify ./forged, text: "# The file for 0b7e6c1a-… says `id: 5f0c2b1e-…`."}
    right: *untouched

  bundle.damaged-archive:
    severity: error
    summary: The archive has the listed digest, but is not a gzipped tar.
    reason: It was damaged before its digest was taken, or has data after its end that some tools would unpack.
    frame: published
    wrong: {run: verify ./forged, text: "# forged/bundle.tar.gz is a text file."}
    right: *untouched

  bundle.size-mismatch:
    severity: warning
    summary: A file has the listed digest, but not the listed size.
    reason: The size is only an estimate for a device, but a wrong one shows that the manifest has been edited.
    frame: published
    wrong: {run: verify ./forged, text: "# The manifest gives `sizeBytes` as 4096 for a file of 15 bytes."}
    right: *untouched

  bundle.too-large:
    severity: error
    summary: A part of a bundle is larger than the limit.
    reason: A small archive can unpack to gigabytes, so reading stops at the limit, 128 MiB unless it is raised.
    frame: published
    wrong:
      run: |-
        bundle ./deployment.yaml --out ./v1
        verify ./v1 --max-bundle-size 1KiB
      text: "# The archive unpacks to 2 KiB."
    right: *untouched

  sites.form:
    severity: error
    summary: A table of sites does not say which device a row is for.
    reason: >
      The table has a `device` column with each device's id, and a column for each parameter that a site gives a value.
    frame: fleet
    wrong: |
      site,line
      edge-01,glazing
    right: |
      device,line
      edge-01,glazing

  sites.unknown-device:
    severity: error
    summary: A row of the sites table is for a device that is not there.
    reason: >
      Most often the id is misspelt, and the device that was meant would go without its values.
    frame: fleet
    wrong: |
      device,line
      edge-1,glazing
    right: |
      device,line
      edge-01,glazing

  sites.duplicate-device:
    severity: error
    summary: Two rows of the sites table are for one device.
    reason: >
      Only one of them could count.
    frame: fleet
    wrong: |
      device,line
      edge-01,glazing
      edge-01,packing
    right: |
      device,line
      edge-01,glazing

  secret.in-clear:
    severity: warning
    summary: A secret is written into a deployment file.
    reason: >
      A deployment holds its values as plain text, so whoever can read the file or its history has the secret. Margo has no
      way to refer to one. Where the chart can take the name of a secret that the device holds, give that instead.
    frame: fleet
    wrong: |
      device,password
      edge-01,change-me
    right: |
      device,password
      edge-01,

  device.unsafe-id:
    severity: error
    summary: A device's id cannot name a folder.
    reason: >
      Deployments and bundles are kept in a folder named after the device. A part of the id that is `.` or `..` would lead
      into another device's folder, or out of the output.
    frame: fleet
    wrong:
      run: instantiate ./margo.yaml --device ./devices --out ./fleet
      text: "# A second device has the id ../edge-02."
      files:
        devices/second.json: '{"properties": {"id": "../edge-02", "vendor": "Example", "modelNumber": "E1"}}'
    right:
      run: instantiate ./margo.yaml --device ./devices --out ./fleet
      text: "# Its id is hall/edge-02."
      files:
        devices/second.json: '{"properties": {"id": "hall/edge-02", "vendor": "Example", "modelNumber": "E1"}}'

  device.duplicate-id:
    severity: error
    summary: Two devices have one id.
    reason: >
      Both would get the same file, and a deployment with the same id.
    frame: fleet
    wrong:
      run: instantiate ./margo.yaml --device ./devices --out ./fleet
      text: "# A second device has the id edge-01 too."
      files:
        devices/second.json: '{"properties": {"id": "edge-01", "vendor": "Example", "modelNumber": "E1"}}'
    right:
      run: instantiate ./margo.yaml --device ./devices --out ./fleet
      text: "# Its id is edge-02."
      files:
        devices/second.json: '{"properties": {"id": "edge-02", "vendor": "Example", "modelNumber": "E1"}}'

  instantiate.no-device:
    severity: error
    summary: No device is picked, or none fits.
    reason: >
      A rollout that reaches no device is most likely a wrong path or a wrong glob, and must not look like a success.
    frame: fleet
    wrong: {run: instantiate ./margo.yaml --device ./devices --out ./fleet --only edge, text: "# The device is edge-01."}
    right: {run: instantiate ./margo.yaml --device ./devices --out ./fleet --only edge-*, text: "# The device is edge-01."}

  instantiate.other-deployment:
    severity: error
    summary: The deployment to upgrade is of another application, or for another device.
    reason: >
      An upgrade keeps the deployment's id. A file that was copied from elsewhere would give two deployments one id.
    frame: fleet
    wrong:
      run: instantiate ./margo.yaml --device ./devices --out ./fleet
      text: "# fleet/edge-01/historian.yaml deploys the application archive."
      files:
        fleet/edge-01/historian.yaml: |
          id: 0b7e6c1a-52d4-4f0e-9a37-6d1c8e2f4a90
          metadata: {name: historian, namespace: plant, deviceId: edge-01}
          spec:
            applicationId: archive
            deploymentProfile: {type: helm, components: [{name: web, properties: {repository: "oci://a.example/b", revision: 1.0.0}}]}
            parameters: {line: {value: glazing, targets: [{pointer: line, components: [web]}]}}
    right:
      run: instantiate ./margo.yaml --device ./devices --out ./fleet
      text: "# It deploys historian."
      files:
        fleet/edge-01/historian.yaml: |
          id: 0b7e6c1a-52d4-4f0e-9a37-6d1c8e2f4a90
          metadata: {name: historian, namespace: plant, deviceId: edge-01}
          spec:
            applicationId: historian
            deploymentProfile: {type: helm, components: [{name: web, properties: {repository: "oci://a.example/b", revision: 1.0.0}}]}
            parameters: {line: {value: glazing, targets: [{pointer: line, components: [web]}]}}

  parameter.dropped:
    severity: warning
    summary: An upgrade drops a value, since the new version has no such parameter.
    reason: >
      If the parameter was only renamed, the site would silently go back to the default.
    frame: fleet
    wrong:
      run: instantiate ./margo.yaml --device ./devices --out ./fleet
      text: "# The existing deployment has the parameter site, and the description has line."
      files:
        fleet/edge-01/historian.yaml: |
          id: 0b7e6c1a-52d4-4f0e-9a37-6d1c8e2f4a90
          metadata: {name: historian, namespace: plant, deviceId: edge-01}
          spec:
            applicationId: historian
            deploymentProfile: {type: helm, components: [{name: web, properties: {repository: "oci://a.example/b", revision: 1.0.0}}]}
            parameters: {site: {value: glazing, targets: [{pointer: line, components: [web]}]}}
    right:
      run: instantiate ./margo.yaml --device ./devices --out ./fleet
      text: "# Both have line."
      files:
        fleet/edge-01/historian.yaml: |
          id: 0b7e6c1a-52d4-4f0e-9a37-6d1c8e2f4a90
          metadata: {name: historian, namespace: plant, deviceId: edge-01}
          spec:
            applicationId: historian
            deploymentProfile: {type: helm, components: [{name: web, properties: {repository: "oci://a.example/b", revision: 1.0.0}}]}
            parameters: {line: {value: glazing, targets: [{pointer: line, components: [web]}]}}

  bundle.several-devices:
    severity: warning
    summary: One bundle holds the deployments of unrelated devices.
    reason: >
      A bundle is for one client, which is a device or a gateway with its children. Each device that fetches this one gets
      the values of all the others, passwords included. `--per-device` makes one for each.
    frame: two-deployments
    wrong: |
      deviceId: line-2   # the other deployment is for hall
    right: |
      deviceId: hall/camera-1

  bundle.no-device:
    severity: error
    summary: A deployment names no device, where its bundle depends on that.
    reason: >
      `--per-device` and `{device}` in a URL prefix go by `metadata.deviceId`, which `pr1` does not have.
    frame: pr1-metadata
    wrong: {run: bundle ./example.yaml --out ./out --per-device, text: "annotations: {applicationId: historian, id: 0b7e6c1a-52d4-4f0e-9a37-6d1c8e2f4a90}"}
    right: {run: bundle ./example.yaml --out ./out, text: "annotations: {applicationId: historian, id: 0b7e6c1a-52d4-4f0e-9a37-6d1c8e2f4a90}"}

  bundle.url-prefix:
    severity: warning
    summary: A bundle of pr1 deployments has the URLs of rc3.
    reason: >
      In `pr1` each URL starts with `/api/v1/devices/<device id>`, and the manifest's revision is told by that. A deployment
      of `pr1` does not name its device, so the prefix has to be given.
    frame: pr1-metadata
    wrong: {run: bundle ./example.yaml --out ./out, text: "annotations: {applicationId: historian, id: 0b7e6c1a-52d4-4f0e-9a37-6d1c8e2f4a90}"}
    right: {run: bundle ./example.yaml --out ./out --url-prefix /api/v1/devices/edge-01, text: "annotations: {applicationId: historian, id: 0b7e6c1a-52d4-4f0e-9a37-6d1c8e2f4a90}"}

  bundle.left-behind:
    severity: warning
    summary: A device has a bundle, but no deployment any more.
    reason: >
      The device goes on running what that bundle lists. It is left alone because the paths may be only a part of the fleet;
      `--allow-empty` publishes an empty manifest, which removes the workloads.
    frame: two-deployments
    wrong:
      text: "deviceId: line-2"
      run: |
        bundle ./example.yaml --out ./out --per-device
        bundle ./out/hall/deployments --out ./out --per-device
    right:
      text: "deviceId: line-2"
      run: |
        bundle ./example.yaml --out ./out --per-device
        bundle ./out/hall/deployments --out ./out --per-device --allow-empty
