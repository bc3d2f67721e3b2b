title: Margo

frames:
  header:
    files:
      example.yaml: |
        <example>
        kind: ApplicationDeployment
        metadata:
          name: kiln
          namespace: plant
          annotations: {applicationId: kiln, id: 5d1f0c52-7b0e-4c57-9a44-2f6f3f1b8e10}
        spec:
          parameters: {}
          deploymentProfile:
            type: helm.v3
            components:
              - name: store
                properties: {repository: "oci://registry.example.com/store", revision: 3.1.0}
  pr1-profile:
    files:
      example.yaml: |
        apiVersion: application.margo.org/v1alpha1
        kind: ApplicationDeployment
        metadata:
          name: kiln
          namespace: plant
          annotations: {applicationId: kiln, id: 5d1f0c52-7b0e-4c57-9a44-2f6f3f1b8e10}
        spec:
          parameters: {}
          deploymentProfile:
            <example>
  chart:
    files:
      example.yaml: |
        apiVersion: application.margo.org/v1alpha1
        kind: ApplicationDeployment
        metadata:
          name: kiln
          namespace: plant
          annotations: {applicationId: kiln, id: 5d1f0c52-7b0e-4c57-9a44-2f6f3f1b8e10}
        spec:
          parameters: {}
          deploymentProfile:
            type: helm.v3
            components:
              - name: store
                properties:
                  <example>
  profile:
    files:
      example.yaml: &any-profile |
        id: 5d1f0c52-7b0e-4c57-9a44-2f6f3f1b8e10
        metadata:
          name: kiln
          namespace: plant
          deviceId: line-1
        spec:
          applicationId: kiln
          deploymentProfile:
            <example>
          parameters: {}
  parameters:
    files:
      example.yaml: |
        id: 5d1f0c52-7b0e-4c57-9a44-2f6f3f1b8e10
        metadata:
          name: kiln
          namespace: plant
          deviceId: line-1
        spec:
          applicationId: kiln
          deploymentProfile:
            type: helm
            components:
              - name: store
                properties: {repository: "oci://registry.example.com/store", revision: 3.1.0}
          parameters:
            <example>
  compose-parameters:
    files:
      example.yaml: |
        id: 5d1f0c52-7b0e-4c57-9a44-2f6f3f1b8e10
        metadata:
          name: kiln
          namespace: plant
          deviceId: line-1
        spec:
          applicationId: kiln
          deploymentProfile:
            type: compose
            components:
              - name: store
                properties: {repository: "oci://registry.example.com/store", revision: 3.1.0}
          parameters:
            <example>
  rc2-metadata:
    files:
      example.yaml: |
        apiVersion: application.margo.org/v1alpha1
        kind: ApplicationDeployment
        id: 5d1f0c52-7b0e-4c57-9a44-2f6f3f1b8e10
        metadata:
          name: kiln
          namespace: plant
          <example>
        spec:
          applicationId: kiln
          deploymentProfile:
            type: helm
            components:
              - name: store
                properties: {repository: "oci://registry.example.com/store", revision: 3.1.0}
          parameters: {}
  mixed-metadata:
    files:
      example.yaml: |
        apiVersion: application.margo.org/v1alpha1
        kind: ApplicationDeployment
        id: 5d1f0c52-7b0e-4c57-9a44-2f6f3f1b8e10
        metadata:
          name: kiln
          namespace: plant
          <example>
        spec:
          applicationId: kiln
          deploymentProfile:
            type: helm.v3
            components:
              - name: store
                properties: {repository: "oci://registry.example.com/store", revision: 3.1.0}
          parameters: {}
  application-id:
    files:
      example.yaml: |
        id: 5d1f0c52-7b0e-4c57-9a44-2f6f3f1b8e10
        metadata:
          name: kiln
          namespace: plant
          deviceId: line-1
        spec:
          <example>
          deploymentProfile:
            type: helm
            components:
              - name: store
                properties: {repository: "oci://registry.example.com/store", revision: 3.1.0}
          parameters: {}
  expression:
    files:
      example.yaml: |
        id: 5d1f0c52-7b0e-4c57-9a44-2f6f3f1b8e10
        metadata:
          name: kiln
          namespace: plant
          deviceId: line-1
        spec:
          applicationId: kiln
          deploymentProfile:
            type: helm
            components:
              - name: store
                properties: {repository: "oci://registry.example.com/store", revision: 3.1.0}
            deviceConstraints:
              eligibilityRules:
                - propertySelector:
                    matchExpressions:
                      <example>
          parameters: {}
  profiles:
    files:
      example.yaml: |
        apiVersion: v1
        id: kiln
        metadata: {name: Kiln, version: 1.0.0, catalog: {organization: [{name: Example}]}}
        deploymentProfiles:
          <example>
  setting:
    files:
      example.yaml: |
        apiVersion: v1
        id: kiln
        metadata: {name: Kiln, version: 1.0.0, catalog: {organization: [{name: Example}]}}
        deploymentProfiles:
          - id: cluster
            type: helm
            components:
              - name: store
                properties: {repository: "oci://registry.example.com/store", revision: 3.1.0}
        parameters:
          probe:
            targets: [{pointer: probe.setting, components: [store]}]
        configuration:
          sections:
            - name: Probes
              settings:
                <example>
          schema:
            - {name: probe, dataType: string}
  schemas:
    files:
      example.yaml: |
        apiVersion: v1
        id: kiln
        metadata: {name: Kiln, version: 1.0.0, catalog: {organization: [{name: Example}]}}
        deploymentProfiles:
          - id: cluster
            type: helm
            components:
              - name: store
                properties: {repository: "oci://registry.example.com/store", revision: 3.1.0}
        parameters:
          probe:
            targets: [{pointer: probe.setting, components: [store]}]
        configuration:
          sections:
            - name: Probes
              settings:
                - {parameter: probe, name: Probe, schema: probe}
          schema:
            <example>
  described-profile:
    run: validate ./example.yaml --application ./margo.yaml
    files:
      example.yaml: *any-profile
      margo.yaml: &description |
        apiVersion: v1
        id: kiln
        metadata: {name: Kiln, version: 1.0.0, catalog: {organization: [{name: Example}]}}
        deploymentProfiles:
          - id: cluster
            type: helm
            components:
              - name: store
                properties: {repository: "oci://registry.example.com/store", revision: 3.1.0}
  described-parameters:
    run: validate ./example.yaml --application ./margo.yaml
    files:
      example.yaml: |
        id: 5d1f0c52-7b0e-4c57-9a44-2f6f3f1b8e10
        metadata:
          name: kiln
          namespace: plant
          deviceId: line-1
        spec:
          applicationId: kiln
          deploymentProfile:
            type: helm
            components:
              - name: store
                properties: {repository: "oci://registry.example.com/store", revision: 3.1.0}
          parameters:
            <example>
      margo.yaml: &configured |
        apiVersion: v1
        id: kiln
        metadata: {name: Kiln, version: 1.0.0, catalog: {organization: [{name: Example}]}}
        deploymentProfiles:
          - id: cluster
            type: helm
            components:
              - name: store
                properties: {repository: "oci://registry.example.com/store", revision: 3.1.0}
        parameters:
          probe:
            targets: [{pointer: probe.setting, components: [store]}]
        configuration:
          sections:
            - name: Probes
              settings:
                - {parameter: probe, name: Probe, schema: probe}
          schema:
            - {name: probe, dataType: string}
  described-value:
    run: validate ./example.yaml --application ./margo.yaml
    files:
      example.yaml: &one-value |
        id: 5d1f0c52-7b0e-4c57-9a44-2f6f3f1b8e10
        metadata:
          name: kiln
          namespace: plant
          deviceId: line-1
        spec:
          applicationId: kiln
          deploymentProfile:
            type: helm
            components:
              - name: store
                properties: {repository: "oci://registry.example.com/store", revision: 3.1.0}
          parameters:
            probe:
              <example>
              targets: [{pointer: probe.setting, components: [store]}]
      margo.yaml: *configured
  update:
    run: validate ./example.yaml --application ./margo.yaml --previous ./installed.yaml
    files:
      example.yaml: *one-value
      installed.yaml: |
        id: 5d1f0c52-7b0e-4c57-9a44-2f6f3f1b8e10
        metadata:
          name: kiln
          namespace: plant
          deviceId: line-1
        spec:
          applicationId: kiln
          deploymentProfile:
            type: helm
            components:
              - name: store
                properties: {repository: "oci://registry.example.com/store", revision: 3.1.0}
          parameters:
            probe:
              value: kiln-a
              targets: [{pointer: probe.setting, components: [store]}]
      margo.yaml: |
        apiVersion: v1
        id: kiln
        metadata: {name: Kiln, version: 1.0.0, catalog: {organization: [{name: Example}]}}
        deploymentProfiles:
          - id: cluster
            type: helm
            components:
              - name: store
                properties: {repository: "oci://registry.example.com/store", revision: 3.1.0}
        parameters:
          probe:
            targets: [{pointer: probe.setting, components: [store]}]
        configuration:
          sections:
            - name: Probes
              settings:
                - {parameter: probe, name: Probe, schema: probe, immutable: true}
          schema:
            - {name: probe, dataType: string}
  needs:
    run: validate ./example.yaml --device ./device.yaml
    files:
      example.yaml: |
        id: 5d1f0c52-7b0e-4c57-9a44-2f6f3f1b8e10
        metadata:
          name: kiln
          namespace: plant
          deviceId: line-1
        spec:
          applicationId: kiln
          deploymentProfile:
            type: helm
            components:
              - name: store
                properties: {repository: "oci://registry.example.com/store", revision: 3.1.0}
            deviceConstraints:
              <example>
          parameters: {}
      device.yaml: &device |
        properties:
          id: line-1
          vendor: Example
          modelNumber: EC-900
          serialNumber: B-2210
          cpus: [{cores: 4, architecture: arm64}]
          storage: 128Gi
          peripherals: []
          interfaces: [{type: ethernet}]
          supportedDeploymentTypes: [helm]
          otelCollector: true
          supportedRuntimes: [oci]
          memory: 8Gi
  device:
    run: validate ./deployment.yaml --device ./example.yaml
    files:
      deployment.yaml: |
        id: 5d1f0c52-7b0e-4c57-9a44-2f6f3f1b8e10
        metadata:
          name: kiln
          namespace: plant
          deviceId: line-1
        spec:
          applicationId: kiln
          deploymentProfile:
            type: helm
            components:
              - name: store
                properties: {repository: "oci://registry.example.com/store", revision: 3.1.0}
            deviceConstraints:
              capacityRequirements: {memory: 1Gi}
          parameters: {}
      example.yaml: |
        properties:
          id: line-1
          vendor: Example
          modelNumber: EC-900
          serialNumber: B-2210
          cpus: [{cores: 4, architecture: arm64}]
          storage: 128Gi
          peripherals: []
          interfaces: [{type: ethernet}]
          supportedDeploymentTypes: [helm]
          otelCollector: true
          supportedRuntimes: [oci]
          <example>
  capabilities:
    files:
      example.yaml: |
        properties:
          id: line-1
          vendor: Example
          modelNumber: EC-900
          serialNumber: B-2210
          cpus: [{cores: 4, architecture: arm64}]
          storage: 128Gi
          peripherals: []
          interfaces: [{type: ethernet}]
          supportedDeploymentTypes: [helm]
          memory: 8Gi
          <example>
  labels:
    files:
      example.yaml: |
        properties:
          id: line-1
          vendor: Example
          modelNumber: EC-900
          serialNumber: B-2210
          cpus: [{cores: 4, architecture: arm64}]
          storage: 128Gi
          peripherals: []
          interfaces: [{type: ethernet}]
          supportedDeploymentTypes: [helm]
          memory: 8Gi
          otelCollector: true
          supportedRuntimes: [custom]
        <example>
  with-deployment:
    run: validate --together ./
    files:
      deployment.yaml: &deployment |
        id: 5d1f0c52-7b0e-4c57-9a44-2f6f3f1b8e10
        metadata:
          name: kiln
          namespace: plant
          deviceId: line-1
        spec:
          applicationId: kiln
          deploymentProfile:
            type: helm
            components:
              - name: store
                properties: {repository: "oci://registry.example.com/store", revision: 3.1.0}
          parameters: {}
  second-deployment:
    run: validate --together ./
    files:
      deployment.yaml: *deployment
      example.yaml: |
        <example>
        metadata:
          name: kiln
          namespace: plant
          deviceId: line-1
        spec:
          applicationId: kiln
          deploymentProfile:
            type: helm
            components:
              - name: store
                properties: {repository: "oci://registry.example.com/store", revision: 3.1.0}
          parameters: {}
  target-device:
    run: validate --together ./
    files:
      example.yaml: |
        id: 5d1f0c52-7b0e-4c57-9a44-2f6f3f1b8e10
        metadata:
          name: kiln
          namespace: plant
          <example>
        spec:
          applicationId: kiln
          deploymentProfile:
            type: helm
            components:
              - name: store
                properties: {repository: "oci://registry.example.com/store", revision: 3.1.0}
          parameters: {}
      device.yaml: *device
  second-device:
    run: validate --together ./
    files:
      deployment.yaml: *deployment
      device.yaml: *device
      example.yaml: |
        properties:
          <example>
          vendor: Example
          modelNumber: EC-900
          serialNumber: B-2210
          cpus: [{cores: 4, architecture: arm64}]
          storage: 128Gi
          peripherals: []
          interfaces: [{type: ethernet}]
          supportedDeploymentTypes: [helm]
          otelCollector: true
          supportedRuntimes: [oci]
          memory: 8Gi
  shared-device:
    run: validate --together ./
    files:
      deployment.yaml: |
        id: 5d1f0c52-7b0e-4c57-9a44-2f6f3f1b8e10
        metadata:
          name: kiln
          namespace: plant
          deviceId: line-1
        spec:
          applicationId: kiln
          deploymentProfile:
            type: helm
            components:
              - name: store
                properties: {repository: "oci://registry.example.com/store", revision: 3.1.0}
            deviceConstraints:
              capacityRequirements: {memory: 6Gi}
          parameters: {}
      example.yaml: |
        id: 8c3a7e94-1d26-4b8f-b5c0-77e2a9d4f631
        metadata:
          name: kiln
          namespace: plant
          deviceId: line-1
        spec:
          applicationId: kiln
          deploymentProfile:
            type: helm
            components:
              - name: store
                properties: {repository: "oci://registry.example.com/store", revision: 3.1.0}
            deviceConstraints:
              <example>
          parameters: {}
      device.yaml: *device
  second-description:
    run: validate --together ./
    files:
      deployment.yaml: *deployment
      margo.yaml: *description
      example.yaml: |
        apiVersion: v1
        <example>
        metadata: {name: Kiln, version: 1.0.0, catalog: {organization: [{name: Example}]}}
        deploymentProfiles:
          - id: cluster
            type: helm
            components:
              - name: store
                properties: {repository: "oci://registry.example.com/store", revision: 3.1.0}
  entries:
    run: validate --together ./
    files:
      deployment.yaml: *deployment
      example.yaml: |
        manifestVersion: 7
        bundle:
          mediaType: application/vnd.margo.bundle.v1+tar+gzip
          digest: sha256:0000000000000000000000000000000000000000000000000000000000000000
          url: /api/v1/bundles/sha256:0000000000000000000000000000000000000000000000000000000000000000
        deployments:
          <example>
  published:
    run: validate --together ./
    files:
      deployment.yaml: *deployment
      manifest.yaml: &manifest |
        manifestVersion: 7
        bundle:
          mediaType: application/vnd.margo.bundle.v1+tar+gzip
          digest: sha256:0000000000000000000000000000000000000000000000000000000000000000
          url: /api/v1/bundles/sha256:0000000000000000000000000000000000000000000000000000000000000000
        deployments:
          - deploymentId: 5d1f0c52-7b0e-4c57-9a44-2f6f3f1b8e10
            digest: sha256:5c32ddc857946f24527cbed9b170d090c46882ee137b402f81d83689ffb23fa2
            url: /api/v1/deployments/5d1f0c52-7b0e-4c57-9a44-2f6f3f1b8e10/sha256:5c32ddc857946f24527cbed9b170d090c46882ee137b402f81d83689ffb23fa2
  credentials:
    run: validate ./deployment.yaml --credentials ./example.yaml
    files:
      deployment.yaml: *deployment
  equipment:
    run: validate ./deployment.yaml --application ./example.yaml --device ./device.yaml
    files:
      deployment.yaml: |
        apiVersion: application.margo.org/v1alpha1
        kind: ApplicationDeployment
        id: 5d1f0c52-7b0e-4c57-9a44-2f6f3f1b8e10
        metadata:
          name: kiln
          namespace: plant
          deviceId: line-1
        spec:
          applicationId: kiln
          deploymentProfile:
            type: helm
            components:
              - name: store
                properties: {repository: "oci://registry.example.com/store", revision: 3.1.0}
          parameters: {}
      device.yaml: *device
      example.yaml: |
        apiVersion: margo.org/v1-alpha1
        kind: ApplicationDescription
        id: kiln
        metadata: {name: Kiln, version: 1.0.0, catalog: {organization: [{name: Example}]}}
        deploymentProfiles:
          - id: cluster
            type: helm
            components:
              - name: store
                properties: {repository: "oci://registry.example.com/store", revision: 3.1.0}
            <example>
  application-unknown:
    run: validate ./example.yaml --application ./margo.yaml
    files:
      example.yaml: |
        id: 5d1f0c52-7b0e-4c57-9a44-2f6f3f1b8e10
        metadata:
          name: kiln
          namespace: plant
          deviceId: line-1
        spec:
          <example>
          deploymentProfile:
            type: helm
            components:
              - name: store
                properties: {repository: "oci://registry.example.com/store", revision: 3.1.0}
          parameters: {}
      margo.yaml: *description
  parameter-type:
    run: validate ./example.yaml --application ./margo.yaml
    files:
      example.yaml: *one-value
      margo.yaml: |
        apiVersion: v1
        id: kiln
        metadata: {name: Kiln, version: 1.0.0, catalog: {organization: [{name: Example}]}}
        deploymentProfiles:
          - id: cluster
            type: helm
            components:
              - name: store
                properties: {repository: "oci://registry.example.com/store", revision: 3.1.0}
        parameters:
          probe:
            targets: [{pointer: probe.setting, components: [store]}]
        configuration:
          sections:
            - name: Probes
              settings:
                - {parameter: probe, name: Probe, schema: probe}
          schema:
            - {name: probe, dataType: integer}
  parameter-range:
    run: validate ./example.yaml --application ./margo.yaml
    files:
      example.yaml: *one-value
      margo.yaml: |
        apiVersion: v1
        id: kiln
        metadata: {name: Kiln, version: 1.0.0, catalog: {organization: [{name: Example}]}}
        deploymentProfiles:
          - id: cluster
            type: helm
            components:
              - name: store
                properties: {repository: "oci://registry.example.com/store", revision: 3.1.0}
        parameters:
          probe:
            targets: [{pointer: probe.setting, components: [store]}]
        configuration:
          sections:
            - name: Probes
              settings:
                - {parameter: probe, name: Probe, schema: probe}
          schema:
            - {name: probe, dataType: integer, maxValue: 600}
  parameter-length:
    run: validate ./example.yaml --application ./margo.yaml
    files:
      example.yaml: *one-value
      margo.yaml: |
        apiVersion: v1
        id: kiln
        metadata: {name: Kiln, version: 1.0.0, catalog: {organization: [{name: Example}]}}
        deploymentProfiles:
          - id: cluster
            type: helm
            components:
              - name: store
                properties: {repository: "oci://registry.example.com/store", revision: 3.1.0}
        parameters:
          probe:
            targets: [{pointer: probe.setting, components: [store]}]
        configuration:
          sections:
            - name: Probes
              settings:
                - {parameter: probe, name: Probe, schema: probe}
          schema:
            - {name: probe, dataType: string, maxLength: 6}
  parameter-precision:
    run: validate ./example.yaml --application ./margo.yaml
    files:
      example.yaml: *one-value
      margo.yaml: |
        apiVersion: v1
        id: kiln
        metadata: {name: Kiln, version: 1.0.0, catalog: {organization: [{name: Example}]}}
        deploymentProfiles:
          - id: cluster
            type: helm
            components:
              - name: store
                properties: {repository: "oci://registry.example.com/store", revision: 3.1.0}
        parameters:
          probe:
            targets: [{pointer: probe.setting, components: [store]}]
        configuration:
          sections:
            - name: Probes
              settings:
                - {parameter: probe, name: Probe, schema: probe}
          schema:
            - {name: probe, dataType: double, maxPrecision: 1}
  parameter-pattern:
    run: validate ./example.yaml --application ./margo.yaml
    files:
      example.yaml: *one-value
      margo.yaml: |
        apiVersion: v1
        id: kiln
        metadata: {name: Kiln, version: 1.0.0, catalog: {organization: [{name: Example}]}}
        deploymentProfiles:
          - id: cluster
            type: helm
            components:
              - name: store
                properties: {repository: "oci://registry.example.com/store", revision: 3.1.0}
        parameters:
          probe:
            targets: [{pointer: probe.setting, components: [store]}]
        configuration:
          sections:
            - name: Probes
              settings:
                - {parameter: probe, name: Probe, schema: probe}
          schema:
            - {name: probe, dataType: string, regexMatch: "kiln-[a-z]"}
  parameter-option:
    run: validate ./example.yaml --application ./margo.yaml
    files:
      example.yaml: *one-value
      margo.yaml: |
        apiVersion: v1
        id: kiln
        metadata: {name: Kiln, version: 1.0.0, catalog: {organization: [{name: Example}]}}
        deploymentProfiles:
          - id: cluster
            type: helm
            components:
              - name: store
                properties: {repository: "oci://registry.example.com/store", revision: 3.1.0}
        parameters:
          probe:
            targets: [{pointer: probe.setting, components: [store]}]
        configuration:
          sections:
            - name: Probes
              settings:
                - {parameter: probe, name: Probe, schema: probe}
          schema:
            - {name: probe, dataType: string, options: [crack, chip]}
  device-unsupported-type:
    run: validate ./example.yaml --device ./device.yaml
    files:
      example.yaml: *any-profile
      device.yaml: *device
  manifest-version:
    run: validate ./example.yaml --previous ./previous.yaml
    files:
      previous.yaml: *manifest

rules:
  api-version.unknown:
    severity: warning
    summary: No revision uses this `apiVersion`.
    reason: >
      Readers rarely look at it, since it stayed the same across breaking changes. Another value is still likely to be a slip,
      or a dialect.
    frame: header
    wrong: "apiVersion: margo.org/v2"
    right: "apiVersion: application.margo.org/v1alpha1"

  shape.draft:
    severity: warning
    summary: A document uses a draft's spelling.
    reason: A draft is read as pr1, but a client that was built for pr1 knows only the later spelling.
    frame: pr1-profile
    wrong: |
      type: docker-compose
      components:
        - name: monitor
          properties: {packageLocation: "https://example.com/monitor.tar.gz"}
    right: |
      type: compose
      components:
        - name: monitor
          properties: {packageLocation: "https://example.com/monitor.tar.gz"}

  shape.mixed:
    severity: warning
    summary: A field or value belongs to another revision than the rest.
    reason: >
      Margo changed one piece at a time, so such documents exist. A client of either revision will miss part of this one. With
      `--revision` it is an error.
    frame: pr1-profile
    wrong: |
      type: helm
      components:
        - name: store
          properties: {repository: "oci://registry.example.com/store", revision: 3.1.0}
    right: |
      type: helm.v3
      components:
        - name: store
          properties: {repository: "oci://registry.example.com/store", revision: 3.1.0}

  shape.missing-field:
    severity: warning
    summary: A draft or mixed document lacks a field of its nearest revision.
    reason: >
      A revision that the document draws on did without the field, so it may have been valid in its day. Here `helm.v3` comes
      from pr1, which names no device.
    frame: mixed-metadata
    wrong: "# no deviceId"
    right: "deviceId: line-1"

  shape.conflict:
    severity: error
    summary: One fact is written in the places of two revisions, with two values.
    reason: Which value counts would depend on the reader.
    frame: rc2-metadata
    wrong: |
      deviceId: line-1
      annotations: {id: 8c3a7e94-1d26-4b8f-b5c0-77e2a9d4f631}
    right: "deviceId: line-1"

  shape.sandbox:
    severity: error
    summary: A deployment is in the dialect of Margo's sandbox.
    reason: No revision has `appPackageRef`, so a conforming client finds no application id.
    frame: application-id
    wrong: "appPackageRef: {id: kiln}"
    right: "applicationId: kiln"

  option.wrong-document:
    severity: error
    summary: An option was given the wrong kind of document.
    reason: Nothing can be checked against it, and the run must not pass as if it had been.
    frame: credentials
    wrong: |
      manifestVersion: 1
      bundle: null
      deployments: []
    right: |
      credentials:
        - registry: registry.example.com
          username: reader
          secret: placeholder
          expiresAt: "2999-01-01T00:00:00Z"

  role.unsupported-type:
    severity: error
    summary: The device's role does not run this type of profile.
    reason: The two cluster roles run Helm, a standalone device runs Compose, and a gateway runs nothing itself.
    frame: profile
    run: validate ./example.yaml --role standalone-device
    wrong: |
      type: helm
      components:
        - name: store
          properties: {repository: "oci://registry.example.com/store", revision: 3.1.0}
    right: |
      type: compose
      components:
        - name: store
          properties: {repository: "oci://registry.example.com/store", revision: 3.1.0}

  component.duplicate:
    severity: error
    summary: Two components have one name.
    reason: Targets and statuses know a component only by its name.
    frame: profile
    wrong: |
      type: helm
      components:
        - name: store
          properties: {repository: "oci://registry.example.com/store", revision: 3.1.0}
        - name: store
          properties: {repository: "oci://registry.example.com/store", revision: 3.1.0}
    right: |
      type: helm
      components:
        - name: store
          properties: {repository: "oci://registry.example.com/store", revision: 3.1.0}
        - name: archive
          properties: {repository: "oci://registry.example.com/store", revision: 3.1.0}

  component.foreign-properties:
    severity: error
    summary: A component has the properties of another provider or revision.
    reason: >
      Before rc3 a chart has `repository` and `revision`, and a Compose package has `packageLocation`. In rc3 every component
      has the first two. Where all of several components have the other provider's, the error is at the profile's `type`.
      The OpenAPI file of rc2 lets a Compose component name an OCI repository, so that is only a warning.
    frame: chart
    wrong: "packageLocation: https://example.com/store.tar.gz"
    right: |
      repository: oci://registry.example.com/store
      revision: 3.1.0

  link.malformed:
    severity: error
    summary: An artifact's address is not one that its provider can fetch.
    reason: >
      The installation would fail on the device. In a description, a `packageLocation` or `keyLocation` may be a stand-in, and
      is only a warning.
    frame: chart
    wrong: |
      repository: registry.example.com/store
      revision: 3.1.0
    right: |
      repository: oci://registry.example.com/store
      revision: 3.1.0

  link.git:
    severity: warning
    summary: A chart is in Git.
    reason: The published specification has no such location, so only some clients can fetch it.
    frame: chart
    wrong: |
      repository: git@git.example.com:kiln/charts.git
      revision: v3.1.0
    right: |
      repository: oci://registry.example.com/store
      revision: 3.1.0

  link.git-unsupported:
    severity: error
    summary: A component of rc3 is in Git.
    reason: In rc3 every artifact comes from an OCI registry.
    frame: profile
    wrong: |
      type: helm
      components:
        - name: store
          properties: {repository: "https://git.example.com/store.git", revision: 3.1.0}
    right: |
      type: helm
      components:
        - name: store
          properties: {repository: "oci://registry.example.com/store", revision: 3.1.0}

  link.path:
    severity: error
    summary: A `path` is not a folder inside a Git repository.
    reason: It is relative to the root of the repository and cannot leave it. A chart in a registry has none.
    frame: chart
    wrong: |
      repository: git@git.example.com:kiln/charts.git
      revision: v3.1.0
      path: ../store
    right: |
      repository: git@git.example.com:kiln/charts.git
      revision: v3.1.0
      path: charts/store

  revision.malformed:
    severity: error
    summary: A `revision` is no version, tag or commit.
    reason: The client cannot resolve it to an artifact.
    frame: chart
    wrong: |
      repository: oci://registry.example.com/store
      revision: latest
    right: |
      repository: oci://registry.example.com/store
      revision: 3.1.0

  revision.mutable:
    severity: warning
    summary: A `revision` is a branch or a range.
    reason: >
      What it names can change while the desired state does not, so devices drift apart and a rollback restores nothing.
    frame: chart
    wrong: |
      repository: git@git.example.com:kiln/charts.git
      revision: main
    right: |
      repository: git@git.example.com:kiln/charts.git
      revision: v3.1.0

  secret.in-link:
    severity: error
    summary: A link holds a password or token.
    reason: >
      Desired state is stored, copied and shown. Credentials reach a device in a RegistryCredentials document. Treat this one
      as leaked.
    frame: chart
    wrong: |
      repository: oci://reader:placeholder@registry.example.com/store
      revision: 3.1.0
    right: |
      repository: oci://registry.example.com/store
      revision: 3.1.0

  secret.in-property:
    severity: error
    summary: A component's properties hold a password or token.
    reason: No client reads it there, and everyone who can read the desired state does. Treat it as leaked.
    frame: chart
    wrong: |
      repository: oci://registry.example.com/store
      revision: 3.1.0
      password: placeholder
    right: |
      repository: oci://registry.example.com/store
      revision: 3.1.0

  target.unknown-component:
    severity: error
    summary: A target names no component.
    reason: The value would reach nothing. A profile's id is not a component's name.
    frame: parameters
    wrong: |
      site:
        value: porto
        targets: [{pointer: site.name, components: [shop]}]
    right: |
      site:
        value: porto
        targets: [{pointer: site.name, components: [store]}]

  pointer.helm-path:
    severity: error
    summary: A Helm pointer is not a path into the values.
    reason: >
      It is read as `helm --set` reads it: keys joined by dots, `[0]` for an item of a list, and a backslash before a literal
      dot. Helm takes no index above 65536.
    frame: parameters
    wrong: |
      site:
        value: porto
        targets: [{pointer: site..name, components: [store]}]
    right: |
      site:
        value: porto
        targets: [{pointer: site.name, components: [store]}]

  pointer.variable-name:
    severity: error
    summary: A Compose pointer is not an environment variable's name.
    reason: After an optional `ENV.` it has only letters, digits and underscores, and does not start with a digit.
    frame: compose-parameters
    wrong: |
      site:
        value: porto
        targets: [{pointer: site.name, components: [store]}]
    right: |
      site:
        value: porto
        targets: [{pointer: SITE_NAME, components: [store]}]

  pointer.clash:
    severity: error
    summary: Two parameters write one place of a component, or one inside the other.
    reason: Only one of the values can take effect, and Margo does not say which.
    frame: parameters
    wrong: |
      site:
        value: porto
        targets: [{pointer: site, components: [store]}]
      city:
        value: porto
        targets: [{pointer: site.city, components: [store]}]
    right: |
      site:
        value: porto
        targets: [{pointer: site.name, components: [store]}]
      city:
        value: porto
        targets: [{pointer: site.city, components: [store]}]

  profile.duplicate:
    severity: error
    summary: Two profiles have one id.
    reason: An operator picks a profile by its id.
    frame: profiles
    wrong: |
      - id: cluster
        type: helm
        components:
          - name: store
            properties: {repository: "oci://registry.example.com/store", revision: 3.1.0}
      - id: cluster
        type: helm
        components:
          - name: store
            properties: {repository: "oci://registry.example.com/store", revision: 3.1.0}
    right: |
      - id: cluster
        type: helm
        components:
          - name: store
            properties: {repository: "oci://registry.example.com/store", revision: 3.1.0}
      - id: small
        type: helm
        components:
          - name: store
            properties: {repository: "oci://registry.example.com/store", revision: 3.1.0}

  profile.custom-without-labels:
    severity: error
    summary: A custom profile has no label selector.
    reason: "`custom` stands for every provider that Margo does not name. Only a label tells which one a device has."
    frame: profiles
    wrong: |
      - id: cluster
        type: custom
        components:
          - name: store
            properties: {repository: "oci://registry.example.com/store", revision: 3.1.0}
    right: |
      - id: cluster
        type: custom
        components:
          - name: store
            properties: {repository: "oci://registry.example.com/store", revision: 3.1.0}
        deviceConstraints:
          eligibilityRules:
            - labelSelector:
                matchExpressions: [{key: example.com/wasm, operator: Exists}]

  profile.unexplained-other:
    severity: error
    summary: A profile needs `other` and has no description.
    reason: No program can match `other`, so a person has to be told what is meant.
    frame: profiles
    wrong: |
      - id: cluster
        type: helm
        components:
          - name: store
            properties: {repository: "oci://registry.example.com/store", revision: 3.1.0}
        deviceConstraints:
          capacityRequirements:
            cpu: {cores: 1, architectures: [other]}
    right: |
      - id: cluster
        description: Runs on s390x only.
        type: helm
        components:
          - name: store
            properties: {repository: "oci://registry.example.com/store", revision: 3.1.0}
        deviceConstraints:
          capacityRequirements:
            cpu: {cores: 1, architectures: [other]}

  expression.key:
    severity: error
    summary: A property selector's key is not a JSON pointer.
    reason: It would find nothing on any device.
    frame: expression
    wrong: "- {key: vendor, operator: Exists}"
    right: "- {key: /vendor, operator: Exists}"

  expression.operands:
    severity: error
    summary: An expression has operands that its operator does not take.
    reason: >
      `In` and `NotIn` take texts, numbers or one boolean; `Gt` and `Lt` one number; `ContainsAll` and `ContainsAny` an item
      selector; `Exists` and `DoesNotExist` nothing.
    frame: expression
    wrong: "- {key: /cpus/0/cores, operator: Gt, values: [many]}"
    right: "- {key: /cpus/0/cores, operator: Gt, values: [2]}"

  setting.unknown-parameter:
    severity: error
    summary: A setting names no parameter.
    reason: What the operator enters would go nowhere.
    frame: setting
    wrong: "- {parameter: prob, name: Probe, schema: probe}"
    right: "- {parameter: probe, name: Probe, schema: probe}"

  setting.unknown-schema:
    severity: error
    summary: A setting names no validation schema.
    reason: Its value could not be checked.
    frame: setting
    wrong: "- {parameter: probe, name: Probe, schema: text}"
    right: "- {parameter: probe, name: Probe, schema: probe}"

  validation-schema.duplicate:
    severity: error
    summary: Two validation schemas have one name.
    reason: A setting could mean either.
    frame: schemas
    wrong: |
      - {name: probe, dataType: string}
      - {name: probe, dataType: integer}
    right: "- {name: probe, dataType: string}"

  validation-schema.bounds:
    severity: error
    summary: A minimum is above its maximum.
    reason: No value can meet both.
    frame: schemas
    wrong: "- {name: probe, dataType: integer, minValue: 60, maxValue: 10}"
    right: "- {name: probe, dataType: integer, minValue: 10, maxValue: 60}"

  validation-schema.pattern:
    severity: error
    summary: A `regexMatch` is not a regular expression.
    reason: No value could be checked against it. The spellings of JavaScript, Python, Go and Java are all accepted.
    frame: schemas
    wrong: "- {name: probe, dataType: string, regexMatch: \"(kiln\"}"
    right: "- {name: probe, dataType: string, regexMatch: \"kiln-.+\"}"

  validation-schema.type:
    severity: error
    summary: An option or a bound is not of the schema's `dataType`.
    reason: An operator would be offered a value that the same schema refuses.
    frame: schemas
    wrong: "- {name: probe, dataType: integer, options: [10, often]}"
    right: "- {name: probe, dataType: integer, options: [10, 60]}"

  validation-schema.ignored-key:
    severity: warning
    summary: A constraint does not apply to the schema's `dataType`.
    reason: It limits nothing. Lengths and patterns are for strings, bounds for numbers, and precision for doubles.
    frame: schemas
    wrong: "- {name: probe, dataType: integer, maxLength: 600}"
    right: "- {name: probe, dataType: integer, maxValue: 600}"

  application.unknown:
    severity: error
    summary: No description has the application id of a deployment.
    reason: Where descriptions are given, a deployment without one would pass with its values unchecked.
    frame: application-unknown
    wrong: "applicationId: oven"
    right: "applicationId: kiln"

  application.ambiguous:
    severity: error
    summary: Several descriptions of an application are equally near to a deployment.
    reason: >
      A deployment does not say which version it is of. It goes with the description whose artifacts it has, and where several
      or none have them, with the nearest.
    frame: second-description
    wrong: "id: kiln"
    right: "id: oven"

  profile.type-not-offered:
    severity: error
    summary: The description has no profile of the deployment's type.
    reason: The vendor has not packaged the application for that provider. Here it offers Helm only.
    frame: described-profile
    wrong: |
      type: compose
      components:
        - name: store
          properties: {repository: "oci://registry.example.com/store", revision: 3.1.0}
    right: |
      type: helm
      components:
        - name: store
          properties: {repository: "oci://registry.example.com/store", revision: 3.1.0}

  profile.components:
    severity: error
    summary: A deployment's components are not those of a profile.
    reason: A deployment carries every component of one profile and no other, in the order of the description.
    frame: described-profile
    wrong: |
      type: helm
      components:
        - name: shop
          properties: {repository: "oci://registry.example.com/store", revision: 3.1.0}
    right: |
      type: helm
      components:
        - name: store
          properties: {repository: "oci://registry.example.com/store", revision: 3.1.0}

  profile.other-artifact:
    severity: warning
    summary: A component has another location or version than in the description.
    reason: That is right for a mirror. Otherwise the values are being checked against the description of another version.
    frame: described-profile
    wrong: |
      type: helm
      components:
        - name: store
          properties: {repository: "oci://registry.example.com/store", revision: 3.2.0}
    right: |
      type: helm
      components:
        - name: store
          properties: {repository: "oci://registry.example.com/store", revision: 3.1.0}

  profile.not-copied:
    severity: error
    summary: A deployment's constraints or extensions differ from its profile's.
    reason: >
      The device sees only the deployment, so the fleet manager copies them unchanged. It may add extensions of its own.
    frame: described-profile
    wrong: |
      type: helm
      components:
        - name: store
          properties: {repository: "oci://registry.example.com/store", revision: 3.1.0}
      deviceConstraints:
        capacityRequirements: {memory: 1Gi}
    right: |
      type: helm
      components:
        - name: store
          properties: {repository: "oci://registry.example.com/store", revision: 3.1.0}

  parameter.unknown:
    severity: error
    summary: A value is given for a parameter that the description lacks.
    reason: >
      The application does not expect it. A device of rc3 ignores it, so in such a deployment it is a warning unless a needed
      parameter was meant.
    frame: described-parameters
    wrong: |
      prob:
        value: kiln-a
        targets: [{pointer: probe.setting, components: [store]}]
    right: |
      probe:
        value: kiln-a
        targets: [{pointer: probe.setting, components: [store]}]

  parameter.missing:
    severity: error
    summary: A parameter that needs a value is given none.
    reason: >
      The parameter reaches one of the deployed components, has no default, and may not be empty. If it has no validation
      schema to say so, `instantiate` only warns, and leaves it out.
    frame: described-parameters
    wrong: "{}"
    right: |
      probe:
        value: kiln-a
        targets: [{pointer: probe.setting, components: [store]}]

  parameter.empty:
    severity: error
    summary: A value is empty.
    reason: "Its validation schema does not have `allowEmpty: true`."
    frame: described-value
    wrong: "value: \"\""
    right: "value: kiln-a"

  parameter.type:
    severity: error
    summary: A value is not of its schema's `dataType`.
    reason: "Quotes do not matter: `\"120\"` is an integer. Here the schema has `dataType: integer`."
    frame: parameter-type
    wrong: "value: often"
    right: "value: \"120\""

  parameter.range:
    severity: error
    summary: A number is outside its bounds.
    reason: "Both bounds are inclusive. Here the schema has `dataType: integer, maxValue: 600`."
    frame: parameter-range
    wrong: "value: 601"
    right: "value: 600"

  parameter.length:
    severity: error
    summary: A text is too short or too long.
    reason: "Length counts code points, and both bounds are inclusive. Here the schema has `dataType: string, maxLength: 6`."
    frame: parameter-length
    wrong: "value: kiln-north"
    right: "value: kiln-a"

  parameter.precision:
    severity: error
    summary: A number has too few or too many digits after its point.
    reason: "They are counted as written. Here the schema has `dataType: double, maxPrecision: 1`."
    frame: parameter-precision
    wrong: "value: 0.25"
    right: "value: 0.2"

  parameter.pattern:
    severity: error
    summary: A text does not match its `regexMatch`.
    reason: "The whole text must match. Here the schema has `dataType: string, regexMatch: \"kiln-[a-z]\"`."
    frame: parameter-pattern
    wrong: "value: kiln-a2"
    right: "value: kiln-a"

  parameter.option:
    severity: error
    summary: A value is not among its options.
    reason: "With `multiselect`, each element must be. Here the schema has `dataType: string, options: [crack, chip]`."
    frame: parameter-option
    wrong: "value: dent"
    right: "value: chip"

  parameter.immutable:
    severity: error
    summary: An update changes an immutable parameter.
    reason: The vendor has fixed it for the life of an installation. Here it was installed as `kiln-a`.
    frame: update
    wrong: "value: kiln-b"
    right: "value: kiln-a"

  parameter.unchecked-change:
    severity: warning
    summary: A value changes, and there is no description to judge that by.
    reason: Only the description says which parameters are immutable, so `--previous` needs `--application`.
    frame: update
    run: validate ./example.yaml --previous ./installed.yaml
    wrong: "value: kiln-b"
    right: "value: kiln-a"

  device.unsupported-type:
    severity: error
    summary: The device does not run the profile's type.
    reason: Its roles decide that, or in rc3 its `supportedDeploymentTypes`. Here it supports Helm only.
    frame: device-unsupported-type
    wrong: |
      type: compose
      components:
        - name: store
          properties: {repository: "oci://registry.example.com/store", revision: 3.1.0}
    right: |
      type: helm
      components:
        - name: store
          properties: {repository: "oci://registry.example.com/store", revision: 3.1.0}

  device.cpu:
    severity: error
    summary: No processor of the device has the cores and architecture needed.
    reason: One processor must meet both, since several never add up. Here the device has four cores.
    frame: needs
    wrong: "capacityRequirements: {cpu: {cores: 6}}"
    right: "capacityRequirements: {cpu: {cores: 4}}"

  device.capacity:
    severity: error
    summary: The device has too little memory or storage.
    reason: Units are powers of 1024. Here the device has `8Gi` of memory.
    frame: needs
    wrong: "capacityRequirements: {memory: 8193Mi}"
    right: "capacityRequirements: {memory: 8192Mi}"

  device.equipment:
    severity: error
    summary: The device lacks a peripheral or an interface.
    reason: Before rc3 a description lists them under `requiredResources`. Here the device has Ethernet only.
    frame: equipment
    wrong: |
      requiredResources:
        interfaces: [{type: canbus}]
    right: |
      requiredResources:
        interfaces: [{type: ethernet}]

  device.ineligible:
    severity: error
    summary: The device meets none of the eligibility rules.
    reason: >
      It would refuse the deployment. Rules are alternatives, and within one every expression must hold. Here the device's
      vendor is `Example`.
    frame: needs
    wrong: |
      eligibilityRules:
        - propertySelector:
            matchExpressions: [{key: /vendor, operator: In, values: [Other]}]
    right: |
      eligibilityRules:
        - propertySelector:
            matchExpressions: [{key: /vendor, operator: In, values: [Example]}]

  device.unreadable:
    severity: error
    summary: A fact that the match needs cannot be read from the capabilities.
    reason: Other faults of a `--device` file are warnings, but without this fact the deployment is not known to fit.
    frame: device
    wrong: "memory: \"64\""
    right: "memory: 64Gi"

  device.unknown:
    severity: error
    summary: A deployment's device is not in the fleet.
    reason: >
      A deployment goes with the device that its `deviceId` names or, without one, with the capabilities in the nearest
      folder.
    frame: target-device
    wrong: "deviceId: line-2"
    right: "deviceId: line-1"

  device.ambiguous:
    severity: error
    summary: A deployment could be for several devices.
    reason: They have the id that it names, or it names none and they are equally near.
    frame: second-device
    wrong: "id: line-1"
    right: "id: line-2"

  device.overcommitted:
    severity: warning
    summary: A device's deployments together ask for more than it has.
    reason: Each fits alone. Here the device has `8Gi` of memory, of which another deployment asks for `6Gi`.
    frame: shared-device
    wrong: "capacityRequirements: {memory: 3Gi}"
    right: "capacityRequirements: {memory: 2Gi}"

  deployment.duplicate-id:
    severity: error
    summary: Two deployments have one id.
    reason: The id is how a device tells an update from a new installation, so one would replace the other.
    frame: second-deployment
    wrong: "id: 5d1f0c52-7b0e-4c57-9a44-2f6f3f1b8e10"
    right: "id: 8c3a7e94-1d26-4b8f-b5c0-77e2a9d4f631"

  capabilities.no-collector:
    severity: error
    summary: A device hosts workloads without an OpenTelemetry collector.
    reason: Workloads count on one to send their telemetry to.
    frame: capabilities
    wrong: |
      otelCollector: false
      supportedRuntimes: [oci]
    right: |
      otelCollector: true
      supportedRuntimes: [oci]

  capabilities.custom-without-labels:
    severity: error
    summary: A device reports `custom` and no labels.
    reason: Only a label says which runtime or provider is meant.
    frame: labels
    wrong: "labels: {}"
    right: "labels: {example.com/wasm: true}"

  capabilities.label:
    severity: error
    summary: A label's list is neither all texts nor all numbers.
    reason: Every expression on such a label is false.
    frame: labels
    wrong: "labels: {buses: [opcua, 7]}"
    right: "labels: {buses: [opcua, s7]}"

  manifest.bundle:
    severity: error
    summary: A manifest has no bundle for its deployments, or a bundle for none.
    reason: "`bundle` is always written, and is null exactly when `deployments` is empty."
    wrong: |
      manifestVersion: 7
      deployments: []
    right: |
      manifestVersion: 7
      bundle: null
      deployments: []

  manifest.url:
    severity: error
    summary: A URL does not end in its entry's own id and digest.
    reason: The device would fetch other content, and abandon the update when the digest does not match.
    frame: entries
    wrong: |
      - deploymentId: 5d1f0c52-7b0e-4c57-9a44-2f6f3f1b8e10
        digest: sha256:5c32ddc857946f24527cbed9b170d090c46882ee137b402f81d83689ffb23fa2
        url: /api/v1/deployments/5d1f0c52-7b0e-4c57-9a44-2f6f3f1b8e10/latest
    right: |
      - deploymentId: 5d1f0c52-7b0e-4c57-9a44-2f6f3f1b8e10
        digest: sha256:5c32ddc857946f24527cbed9b170d090c46882ee137b402f81d83689ffb23fa2
        url: /api/v1/deployments/5d1f0c52-7b0e-4c57-9a44-2f6f3f1b8e10/sha256:5c32ddc857946f24527cbed9b170d090c46882ee137b402f81d83689ffb23fa2

  manifest.digest:
    severity: error
    summary: A digest is not that of the deployment's bytes.
    reason: One mismatch makes a device abandon the whole update. Reformatting a file changes its digest too.
    frame: entries
    wrong: |
      - deploymentId: 5d1f0c52-7b0e-4c57-9a44-2f6f3f1b8e10
        digest: sha256:0000000000000000000000000000000000000000000000000000000000000000
        url: /api/v1/deployments/5d1f0c52-7b0e-4c57-9a44-2f6f3f1b8e10/sha256:0000000000000000000000000000000000000000000000000000000000000000
    right: |
      - deploymentId: 5d1f0c52-7b0e-4c57-9a44-2f6f3f1b8e10
        digest: sha256:5c32ddc857946f24527cbed9b170d090c46882ee137b402f81d83689ffb23fa2
        url: /api/v1/deployments/5d1f0c52-7b0e-4c57-9a44-2f6f3f1b8e10/sha256:5c32ddc857946f24527cbed9b170d090c46882ee137b402f81d83689ffb23fa2

  manifest.unknown-deployment:
    severity: error
    summary: A manifest lists a deployment that is not there.
    reason: The device could not fetch it.
    frame: entries
    wrong: |
      - deploymentId: 5d1f0c52-7b0e-4c57-9a44-2f6f3f1b8e10
        digest: sha256:5c32ddc857946f24527cbed9b170d090c46882ee137b402f81d83689ffb23fa2
        url: /api/v1/deployments/5d1f0c52-7b0e-4c57-9a44-2f6f3f1b8e10/sha256:5c32ddc857946f24527cbed9b170d090c46882ee137b402f81d83689ffb23fa2
      - deploymentId: 8c3a7e94-1d26-4b8f-b5c0-77e2a9d4f631
        digest: sha256:5c32ddc857946f24527cbed9b170d090c46882ee137b402f81d83689ffb23fa2
        url: /api/v1/deployments/8c3a7e94-1d26-4b8f-b5c0-77e2a9d4f631/sha256:5c32ddc857946f24527cbed9b170d090c46882ee137b402f81d83689ffb23fa2
    right: |
      - deploymentId: 5d1f0c52-7b0e-4c57-9a44-2f6f3f1b8e10
        digest: sha256:5c32ddc857946f24527cbed9b170d090c46882ee137b402f81d83689ffb23fa2
        url: /api/v1/deployments/5d1f0c52-7b0e-4c57-9a44-2f6f3f1b8e10/sha256:5c32ddc857946f24527cbed9b170d090c46882ee137b402f81d83689ffb23fa2

  manifest.unlisted-deployment:
    severity: error
    summary: A deployment beside a manifest is not listed in it.
    reason: A device removes whatever its manifest does not list.
    frame: entries
    wrong: |
      - deploymentId: 8c3a7e94-1d26-4b8f-b5c0-77e2a9d4f631
        digest: sha256:5c32ddc857946f24527cbed9b170d090c46882ee137b402f81d83689ffb23fa2
        url: /api/v1/deployments/8c3a7e94-1d26-4b8f-b5c0-77e2a9d4f631/sha256:5c32ddc857946f24527cbed9b170d090c46882ee137b402f81d83689ffb23fa2
    right: |
      - deploymentId: 5d1f0c52-7b0e-4c57-9a44-2f6f3f1b8e10
        digest: sha256:5c32ddc857946f24527cbed9b170d090c46882ee137b402f81d83689ffb23fa2
        url: /api/v1/deployments/5d1f0c52-7b0e-4c57-9a44-2f6f3f1b8e10/sha256:5c32ddc857946f24527cbed9b170d090c46882ee137b402f81d83689ffb23fa2

  manifest.version:
    severity: error
    summary: A manifest has changed and its version has not risen.
    reason: A device refuses it. A rollback is old content under a higher version. Here the previous version is 7.
    frame: manifest-version
    wrong: |
      manifestVersion: 7
      bundle: null
      deployments: []
    right: |
      manifestVersion: 8
      bundle: null
      deployments: []

  status.overall-state:
    severity: error
    summary: A status's overall state is not that of its worst component.
    reason: >
      From the worst: failed, removing, installing, pending, removed, installed. In pr1 it may also follow the component that
      is being installed.
    wrong: |
      deploymentId: 5d1f0c52-7b0e-4c57-9a44-2f6f3f1b8e10
      adoptedManifestVersion: 7
      status: {state: installed}
      components: [{name: store, state: failed}]
    right: |
      deploymentId: 5d1f0c52-7b0e-4c57-9a44-2f6f3f1b8e10
      adoptedManifestVersion: 7
      status: {state: failed}
      components: [{name: store, state: failed}]

  status.error-source:
    severity: error
    summary: An error's source is not what failed.
    reason: >
      It is the component's name, the deployment's name for the whole, or a gateway's id. Codes 101 to 103 are always a
      gateway's. The reference client gives the device's id, so a source that may be that is only a warning.
    wrong: |
      deploymentId: 5d1f0c52-7b0e-4c57-9a44-2f6f3f1b8e10
      deviceId: line-1
      adoptedManifestVersion: 7
      status: {state: failed}
      components:
        - {name: store, state: failed, error: {code: E2, source: helm, message: no such image}}
    right: |
      deploymentId: 5d1f0c52-7b0e-4c57-9a44-2f6f3f1b8e10
      deviceId: line-1
      adoptedManifestVersion: 7
      status: {state: failed}
      components:
        - {name: store, state: failed, error: {code: E2, source: store, message: no such image}}

  status.unknown-deployment:
    severity: error
    summary: A status is of no deployment in the fleet.
    reason: The device runs something that is not desired. A deployment that is being removed is exempt.
    frame: with-deployment
    wrong: |
      deploymentId: 8c3a7e94-1d26-4b8f-b5c0-77e2a9d4f631
      adoptedManifestVersion: 7
      status: {state: installed}
      components: [{name: store, state: installed}]
    right: |
      deploymentId: 5d1f0c52-7b0e-4c57-9a44-2f6f3f1b8e10
      adoptedManifestVersion: 7
      status: {state: installed}
      components: [{name: store, state: installed}]

  status.components:
    severity: error
    summary: A status's components are not the deployment's.
    reason: It has one entry for each, and no other.
    frame: with-deployment
    wrong: |
      deploymentId: 5d1f0c52-7b0e-4c57-9a44-2f6f3f1b8e10
      adoptedManifestVersion: 7
      status: {state: installed}
      components: [{name: shop, state: installed}]
    right: |
      deploymentId: 5d1f0c52-7b0e-4c57-9a44-2f6f3f1b8e10
      adoptedManifestVersion: 7
      status: {state: installed}
      components: [{name: store, state: installed}]

  status.other-device:
    severity: error
    summary: A status is from another device than the deployment is for.
    reason: Then the workload runs in the wrong place. A status for a child device must name it.
    frame: with-deployment
    wrong: |
      deploymentId: 5d1f0c52-7b0e-4c57-9a44-2f6f3f1b8e10
      adoptedManifestVersion: 7
      deviceId: line-2
      status: {state: installed}
      components: [{name: store, state: installed}]
    right: |
      deploymentId: 5d1f0c52-7b0e-4c57-9a44-2f6f3f1b8e10
      adoptedManifestVersion: 7
      deviceId: line-1
      status: {state: installed}
      components: [{name: store, state: installed}]

  status.future-version:
    severity: error
    summary: A device has adopted a later version than its manifest has.
    reason: It will refuse that manifest. Here the manifest is at version 7.
    frame: published
    wrong: |
      deploymentId: 5d1f0c52-7b0e-4c57-9a44-2f6f3f1b8e10
      adoptedManifestVersion: 8
      status: {state: installed}
      components: [{name: store, state: installed}]
    right: |
      deploymentId: 5d1f0c52-7b0e-4c57-9a44-2f6f3f1b8e10
      adoptedManifestVersion: 7
      status: {state: installed}
      components: [{name: store, state: installed}]

  credential.unmatched:
    severity: warning
    summary: No credential matches a link.
    reason: >
      That is fine if the artifact is public or the device has a credential of its own. Here the link is to
      `registry.example.com`.
    frame: credentials
    wrong: |
      credentials:
        - registry: mirror.example.com
          username: reader
          secret: placeholder
          expiresAt: "2999-01-01T00:00:00Z"
    right: |
      credentials:
        - registry: registry.example.com
          username: reader
          secret: placeholder
          expiresAt: "2999-01-01T00:00:00Z"

  credential.expired:
    severity: error
    summary: A link's credential has expired.
    reason: A device must not use it.
    frame: credentials
    wrong: |
      credentials:
        - registry: registry.example.com
          username: reader
          secret: placeholder
          expiresAt: "2020-01-01T00:00:00Z"
    right: |
      credentials:
        - registry: registry.example.com
          username: reader
          secret: placeholder
          expiresAt: "2999-01-01T00:00:00Z"

  credential.misspelt-field:
    severity: warning
    summary: A credential has a field that is nearly `repositories`.
    reason: Unknown fields are ignored, so the credential would be offered for the whole registry.
    wrong: |
      credentials:
        - registry: registry.example.com
          repository: [kiln]
          username: reader
          secret: placeholder
          expiresAt: "2999-01-01T00:00:00Z"
    right: |
      credentials:
        - registry: registry.example.com
          repositories: [kiln]
          username: reader
          secret: placeholder
          expiresAt: "2999-01-01T00:00:00Z"
