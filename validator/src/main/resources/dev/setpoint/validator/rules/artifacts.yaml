title: Charts and Compose packages

frames:
  parameter:
    run: validate ./example.yaml --artifact store=./chart
    files:
      example.yaml: |
        id: 5d1f0c52-7b0e-4c57-9a44-2f6f3f1b8e10
        metadata: {name: kiln, namespace: plant, deviceId: line-1}
        spec:
          applicationId: kiln
          deploymentProfile:
            type: helm
            components:
              - name: store
                properties: {repository: "oci://registry.example.com/store", revision: 3.1.0}
          parameters:
            <example>
      chart/Chart.yaml: &chart "{apiVersion: v2, name: store, version: 3.1.0}"
      chart/values.yaml: "{replicaCount: 1, image: {tag: stable}, metrics: true}"
      chart/values.schema.json: '{"properties": {"replicaCount": {"type": "integer", "minimum": 1}}}'
  chart:
    run: validate ./example.yaml --artifact store=./chart
    files:
      example.yaml: &helm |
        id: 5d1f0c52-7b0e-4c57-9a44-2f6f3f1b8e10
        metadata: {name: kiln, namespace: plant, deviceId: line-1}
        spec:
          applicationId: kiln
          deploymentProfile:
            type: helm
            components:
              - name: store
                properties: {repository: "oci://registry.example.com/store", revision: 3.1.0}
          parameters: {}
      chart/Chart.yaml: <example>
  component:
    run: validate ./example.yaml --artifact store=./chart
    files:
      example.yaml: |
        id: 5d1f0c52-7b0e-4c57-9a44-2f6f3f1b8e10
        metadata: {name: kiln, namespace: plant, deviceId: line-1}
        spec:
          applicationId: kiln
          deploymentProfile:
            type: helm
            components:
              <example>
          parameters: {}
      chart/Chart.yaml: *chart
  compose:
    run: validate ./example.yaml --artifact store=./compose.yaml
    files:
      example.yaml: &compose |
        id: 5d1f0c52-7b0e-4c57-9a44-2f6f3f1b8e10
        metadata: {name: kiln, namespace: plant, deviceId: line-1}
        spec:
          applicationId: kiln
          deploymentProfile:
            type: compose
            components:
              - name: store
                properties: {repository: "oci://registry.example.com/store", revision: 3.1.0}
          parameters:
            site: {value: north, targets: [{pointer: SITE_NAME, components: [store]}]}
      compose.yaml: |
        services:
          store:
            image: store
            <example>
  archive:
    run: validate ./example.yaml --artifact store=./store.tgz
    files:
      example.yaml: *compose
      store.tgz: {archive: "services: {store: {image: store, hostname: $SITE_NAME}}"}
  lock:
    run: validate ./example.yaml --artifacts ./artifacts
    files:
      example.yaml: *helm
      artifacts/artifacts.lock.yaml: <example>
  package:
    run: validate ./margo.yaml
    files:
      margo.yaml: |
        apiVersion: v1
        id: kiln
        metadata:
          name: Kiln
          version: 3.1.0
          catalog:
            organization: [{name: Example}]
            application:
              <example>
        deploymentProfiles:
          - type: helm
            id: cluster
            components:
              - name: store
                properties: {repository: "oci://registry.example.com/store", revision: 3.1.0}
      resources/icon.svg: <svg/>
  download:
    run: pull ./example.yaml --out ./artifacts
    files:
      example.yaml: |
        id: 5d1f0c52-7b0e-4c57-9a44-2f6f3f1b8e10
        apiVersion: application.margo.org/v1alpha1
        kind: ApplicationDeployment
        metadata: {name: kiln, namespace: plant, deviceId: line-1}
        spec:
          applicationId: kiln
          deploymentProfile:
            type: compose
            components:
              - name: store
                properties:
                  <example>
          parameters: {}
      downloads.example.com/store.yaml: |
        services: {store: {image: store}}
      downloads.example.com/store.yaml.asc: |
        -----BEGIN PGP SIGNATURE-----

        iHUEABYIAB0WIQTzfs6hjh6AHIPFJ2c2VP/pWB7iwAUCay5yQwAKCRA2VP/pWB7i
        wMgSAQDwplH8ZBU/bXxfLRrEV3GnyJ91SEzUPwygWLpFuhaZWAD8DTTmsLUJkORc
        z/mvMQ2rh6CA1qqSj1NtXY3uDQtoHQs=
        =/8pB
        -----END PGP SIGNATURE-----
      downloads.example.com/vendor.asc: |
        -----BEGIN PGP PUBLIC KEY BLOCK-----

        mDMEay5yQxYJKwYBBAHaRw8BAQdAJar91mcVM8dVaVloT1WmLvGAFrOoKo2sn73I
        cPD6ZE60HEV4YW1wbGUgPHZlbmRvckBleGFtcGxlLmNvbT6IkAQTFggAOBYhBPN+
        zqGOHoAcg8UnZzZU/+lYHuLABQJrLnJDAhsDBQsJCAcCBhUKCQgLAgQWAgMBAh4B
        AheAAAoJEDZU/+lYHuLA1CgA/2LN9/9ZF3Rs+14cB0cNLVS/EhitLFGy/gITpSuh
        PLX4AQDl3r4Abhie0D0O5Rof7xFjv9WYu0jCfTgDXc1Cna+CCw==
        =WsGG
        -----END PGP PUBLIC KEY BLOCK-----
      downloads.example.com/store.html: <html>Our downloads</html>
      downloads.example.com/store-nightly.yaml: "services: {store: {image: nightly}}"
      downloads.example.com/private/store.yaml: "401"
      downloads.example.com/mirror/store.yaml: "501"

rules:
  artifact.unreadable:
    severity: error
    summary: An artifact cannot be read as the chart or Compose package that its component needs.
    reason: >
      It is of the other kind, is damaged, is past the limits of size or count, or is no longer the file that `pull` wrote.
      The example is the chart's `Chart.yaml`.
    frame: chart
    wrong: |
      apiVersion: v2
      version: 3.1.0
    right: |
      apiVersion: v2
      name: store
      version: 3.1.0

  artifact.unused:
    severity: warning
    summary: No artifact was given for any component of a document.
    reason: >
      The name before `=` in `--artifact` is a component's. If it is misspelt, nothing is checked, which should not look
      like a pass. Documents that are only met in a folder get no warning.
    frame: component
    wrong: |
      - name: storage
        properties: {repository: "oci://registry.example.com/store", revision: 3.1.0}
    right: |
      - name: store
        properties: {repository: "oci://registry.example.com/store", revision: 3.1.0}

  artifact.not-pulled:
    severity: warning
    summary: The folder of artifacts has nothing for a link.
    reason: >
      The link or its revision has changed since `pull` last ran, so the parameters are not checked. Pull again, or give that
      component's artifact by name. The example is the lock file.
    frame: lock
    wrong: &empty-lock |
      lockVersion: 1
      artifacts: []
    right:
      text: *empty-lock
      run: validate ./example.yaml --artifacts ./artifacts --artifact store=./chart
      files:
        chart/Chart.yaml: *chart

  lock.unreadable:
    severity: error
    summary: The lock file is faulty, or was written by a later version.
    reason: >
      Without it nobody can tell whether an artifact has changed, so `pull` neither uses nor replaces it. A merge conflict is
      the usual cause.
    frame: lock
    wrong: |
      lockVersion: 2
      artifacts: []
    right: *empty-lock

  chart.unread-pointer:
    severity: warning
    summary: The chart never reads a pointer.
    reason: >
      Helm ignores such a value without a word, and the default stays. A chart reads what its `values.yaml`, its schema or its
      templates name. This chart has `replicaCount`.
    frame: parameter
    wrong: |
      replicas: {value: "2", targets: [{pointer: replicaCont, components: [store]}]}
    right: &replicas |
      replicas: {value: "2", targets: [{pointer: replicaCount, components: [store]}]}

  chart.values-schema:
    severity: error
    summary: The values, merged with the defaults, break a chart's `values.schema.json`.
    reason: >
      Helm refuses to install them. The schemas of enabled subcharts count too. A value without a `dataType` is typed as
      `helm --set` types it. This chart's `replicaCount` must be at least 1.
    frame: parameter
    wrong: |
      replicas: {value: "0", targets: [{pointer: replicaCount, components: [store]}]}
    right: *replicas

  chart.value-shape:
    severity: warning
    summary: A scalar is written over a mapping or a list of the chart, or the reverse.
    reason: >
      The templates then fail, or print something that was not meant. This chart's `image` is a mapping.
    frame: parameter
    wrong: |
      version: {value: nightly, targets: [{pointer: image, components: [store]}]}
    right: |
      version: {value: nightly, targets: [{pointer: image.tag, components: [store]}]}

  chart.false-as-text:
    severity: warning
    summary: The text `false` goes where the chart has a boolean.
    reason: >
      A template takes any text as true, so the option turns on. Margo's reference client hands Helm a quoted value as text,
      and so does any client for the `dataType` `string`.
    frame: parameter
    wrong: |
      metrics: {value: "false", targets: [{pointer: metrics, components: [store]}]}
    right: |
      metrics: {value: false, targets: [{pointer: metrics, components: [store]}]}

  chart.other-version:
    severity: error
    summary: The chart has another version than `revision`.
    reason: >
      Either the document or the chart is not the one that was meant, and the check says nothing about what a device will
      install. The example is the `Chart.yaml` for the revision `3.1.0`.
    frame: chart
    wrong: |
      apiVersion: v2
      name: store
      version: 3.0.9
    right: &current |
      apiVersion: v2
      name: store
      version: 3.1.0

  chart.not-portable:
    severity: warning
    summary: The chart uses `lookup`, hooks, CRDs or chart API v1.
    reason: >
      Margo says not to depend on these, since a device may render the templates and apply them by other means than Helm. A
      test hook does not count. The example is the chart's `Chart.yaml`.
    frame: chart
    wrong: |
      apiVersion: v1
      name: store
      version: 3.1.0
    right: *current

  compose.unread-variable:
    severity: warning
    summary: The Compose file never reads a parameter's variable.
    reason: >
      A variable reaches a container only through `${NAME}`, `$NAME`, or an `environment` entry without a value. Here a
      parameter sets `SITE_NAME`.
    frame: compose
    wrong: |
      environment:
        SITE_NAME: ${SITE:-unknown}
    right: |
      environment:
        SITE_NAME: ${SITE_NAME:-unknown}

  compose.unset-variable:
    severity: warning
    summary: The Compose file reads a variable that has no default, and that no parameter or `.env` sets.
    reason: >
      Compose goes on with an empty text, which may be an empty password. For `${NAME:?}` and `${NAME?}` it stops, so there
      this is an error.
    frame: compose
    wrong: |
      command: serve --site ${SITE_NAME} --line ${LINE}
    right: |
      command: serve --site ${SITE_NAME} --line ${LINE:-1}

  compose.layout:
    severity: error
    summary: A Compose archive breaks Margo's layout.
    reason: >
      It must have one top folder with a `compose.yaml`, no absolute or `..` paths, no links that lead out, and none of the
      files that `secrets` names. The example lists the archive's files.
    frame: archive
    wrong: |
      store/docker-compose.yml
    right: |
      store/compose.yaml

  package.missing-file:
    severity: warning
    summary: A file that the catalogue entry names is not in the package.
    reason: >
      A catalogue cannot show the icon, the licence, the description or the release notes. It is checked where a `margo.yaml`
      has a `resources` folder beside it. Here that holds `icon.svg`.
    frame: package
    wrong: |
      icon: ./resources/logo.png
    right: |
      icon: ./resources/icon.svg

  pull.unreachable:
    severity: error
    summary: A source cannot be reached, is not trusted, times out, or cuts a download short.
    reason: >
      What the protocol says may pass has been tried again already. The other links are still pulled. Here the mirror is out of
      order.
    frame: download
    wrong: |
      packageLocation: http://downloads.example.com/mirror/store.yaml
    right: &download |
      packageLocation: http://downloads.example.com/store.yaml

  pull.refused:
    severity: error
    summary: A source wants credentials that are missing, expired or wrong, or that would travel in the clear.
    reason: >
      A link logs in with its entry in the file given with `--credentials`. A secret never follows a redirect to another host,
      and goes over plain HTTP only with `--plain-http`.
    frame: download
    wrong: |
      packageLocation: http://downloads.example.com/private/store.yaml
    right: *download

  pull.not-found:
    severity: error
    summary: A source does not have the repository, tag, version, folder or file.
    reason: >
      A device would fail in the same way. Where the source lists its tags or versions, the hint names the nearest.
    frame: download
    wrong: |
      packageLocation: http://downloads.example.com/stroe.yaml
    right: *download

  pull.damaged:
    severity: error
    summary: A download does not have its digest, is too large, or is not a package.
    reason: >
      It is neither stored nor pinned. Here the link is to a web page.
    frame: download
    wrong: |
      packageLocation: http://downloads.example.com/store.html
    right: *download

  pull.bad-signature:
    severity: error
    summary: A package with a `keyLocation` has no signature that this key made of it.
    reason: >
      The detached PGP signature is looked for at the package's address with `.asc` or `.sig` added. Here the nightly package
      has none.
    frame: download
    wrong: |
      packageLocation: http://downloads.example.com/store-nightly.yaml
      keyLocation: http://downloads.example.com/vendor.asc
    right: |
      packageLocation: http://downloads.example.com/store.yaml
      keyLocation: http://downloads.example.com/vendor.asc

  pull.changed:
    severity: error
    summary: A version has other bytes than the lock file records.
    reason: >
      Somebody has overwritten the tag or the file, so the same desired state would now install something else. Find out why,
      and then accept the new bytes with `--update`. Here the lock file has an earlier digest for the link.
    frame: download
    wrong:
      text: *download
      files: &earlier
        artifacts/artifacts.lock.yaml: |
          lockVersion: 1
          artifacts:
            - link: http://downloads.example.com/store.yaml
              digest: sha256:4be1c0de4be1c0de4be1c0de4be1c0de4be1c0de4be1c0de4be1c0de4be1c0de
              file: store-4be1c0de4be1.yaml
    right:
      text: *download
      run: pull ./example.yaml --out ./artifacts --update
      files: *earlier
