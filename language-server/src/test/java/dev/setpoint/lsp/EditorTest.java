package dev.setpoint.lsp;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test an editor on an empty folder, and documents to start from. */
abstract class EditorTest {
    static final String DEPLOYMENT = """
            id: b7f2c6a8-3e49-4d10-a6b3-91d8e0c5f247
            metadata:
              name: flaw-finder
              namespace: plant
              deviceId: line-1
            spec:
              applicationId: com-example-finder
              deploymentProfile:
                type: helm
                components:
                  - name: finder
                    properties:
                      repository: oci://registry.example.com/vision/finder
                      revision: 2.0.1
              parameters:
                threshold:
                  value: 5
                  targets:
                    - pointer: model.threshold
                      components: [finder]
            """;

    static final String DESCRIPTION = """
            apiVersion: margo.org/v1-alpha1
            id: com-example-finder
            metadata:
              name: Finder
              version: 2.0.1
              catalog:
                organization:
                  - name: Example
            deploymentProfiles:
              - type: helm
                id: on-clusters
                components:
                  - name: finder
                    properties:
                      repository: oci://registry.example.com/vision/finder
                      revision: 2.0.1
            parameters:
              threshold:
                value: 5
                targets:
                  - pointer: model.threshold
                    components: [finder]
            configuration:
              sections:
                - name: Model
                  settings:
                    - parameter: threshold
                      name: Threshold
                      description: How sure the model must be.
                      schema: digit
              schema:
                - name: digit
                  dataType: integer
                  maxValue: 9
            """;

    static final String MANIFEST = """
            apiVersion: v1
            workloads:
              web:
                agent: edge
                runtime: podman
                configs:
                  net: network
                runtimeConfig: |
                  image: example.com/web:{{net.port}}
              db:
                agent: edge
                runtime: podman
                runtimeConfig: "image: example.com/db:1"
            configs:
              network:
                port: "80"
            """;

    static final String SCHEMA = """
            id: https://example.com/plant
            name: plant
            imports: [linkml:types, parts]
            classes:
              Plant:
                tree_root: true
                attributes:
                  machines:
                    range: Machine
                    multivalued: true
                    inlined_as_list: true
              Press:
                is_a: Machine
                attributes:
                  force: {range: integer, maximum_value: 900, description: In kilonewtons.}
              Oven:
                is_a: Machine
                attributes:
                  fuel: {range: Fuel}
            """;

    static final String PARTS = """
            id: https://example.com/parts
            name: parts
            imports: [linkml:types]
            default_range: string
            classes:
              Machine:
                description: Makes things.
                slots: [id, kind, feeds]
            slots:
              id: {identifier: true}
              kind: {designates_type: true}
              feeds: {range: Machine}
            enums:
              Fuel:
                permissible_values:
                  gas: {description: From the mains.}
                  coal:
            """;

    @TempDir
    Path folder;

    Editor editor;

    @BeforeEach
    void start() throws Exception {
        editor = new Editor(folder);
    }

    @AfterEach
    void stop() throws IOException {
        editor.close();
    }

    void savePlant(String moreSettings) throws IOException {
        editor.save("schema/plant.yaml", SCHEMA);
        editor.save("schema/parts.yaml", PARTS);
        editor.save(
                ".setpoint.yaml", "version: 1\nschemas: [{files: [data], schema: schema/plant.yaml}]\n" + moreSettings);
    }
}
