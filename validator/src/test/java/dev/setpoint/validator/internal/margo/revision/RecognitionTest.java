package dev.setpoint.validator.internal.margo.revision;

import static org.assertj.core.api.Assertions.assertThat;

import dev.setpoint.schema.Document;
import dev.setpoint.schema.spi.read.ParsedDocument;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.Validator;
import dev.setpoint.validator.spi.margo.view.DocumentKind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RecognitionTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{$schema: 'https://json-schema.org/draft/2020-12/schema', properties: {vendor: {}, roles: {}}}",
                "{properties: {vendor: {type: string}, modelNumber: {type: string}, roles: {type: array}}}",
                "{type: Feature, properties: {vendor: a, serialNumber: b}}",
                "{properties: {colour: red}}",
                "{manifest_version: 3, name: extension, version: '1.0'}",
                "{manifestVersion: 1, id: task, publisher: someone}",
                "{name: package, version: 1.0.0, bundle: true, dependencies: {}}",
                "{deploymentId: d-123, status: Succeeded}",
                "{credentials: [{id: a, password: b}]}",
                "{credentials: {user: a}}",
                "{apiVersion: argoproj.io/v1alpha1, kind: Application, spec: {project: default}}",
                "{apiVersion: example.com/v1, kind: Site, spec: {deploymentProfile: small}}",
                "{deploymentProfile: small, replicas: 2}",
                "{spec: {replicas: 2}}",
                "{id: 7, metadata: {deviceId: sensor-3}, celsius: 21}",
                "{vendor: a, modelNumber: b, serialNumber: c}",
                "[deploymentProfiles]",
                "text"
            })
    void leavesWhatIsPlainlySomethingElse(String text) {
        assertThat(recognise(text)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            DEPLOYMENT   | {spec: {deploymentProfle: {}}}
            DEPLOYMENT   | {SPEC: {deployment_profile: {}}}
            DEPLOYMENT   | {spec: {deploymentProfiles: []}}
            DEPLOYMENT   | {deploymentProfile: {components: []}}
            DEPLOYMENT   | {Kind: applicationdeployment}
            DEPLOYMENT   | {id: a, spec: {applicationId: b, profile: {}}}
            DEPLOYMENT   | {id: a, metadata: {name: b, namespace: c, deviceId: d}}
            CAPABILITIES | {properties: null, vendor: a, supportedDeploymentTypes: [helm]}
            DESCRIPTION  | {deploymentProfile: [{type: helm}]}
            DESCRIPTION  | {metadata: {catalog: {organization: []}}, profiles: []}
            DESCRIPTION  | {apiVersion: margo.org/v1-alpha1, kind: application}
            CAPABILITIES | {propertes: {vendor: a, serialNumber: b}}
            MANIFEST     | {manifestversion: 1, deployments: []}
            MANIFEST     | {bundle: null, deployments: []}
            STATUS       | {deploymentID: a, status: {state: failed}}
            STATUS       | {deploymentId: a, components: [{state: failed}]}
            CREDENTIALS  | {credential: [{registry: a, secret: b}]}
            """)
    void nearMissFailsAlsoInAFolder(DocumentKind kind, String text) throws IOException {
        Files.writeString(folder.resolve("typo.yaml"), text);

        assertThat(recognise(text)).contains(new Recognition(kind, false));
        assertThat(Validator.create().validate(folder).hasErrors()).isTrue();
    }

    private static Optional<Recognition> recognise(String text) {
        Node root = ParsedDocument.partsOf(Document.of(text, "document")).get(0).root();
        assertThat(root.exists()).isTrue();
        return Recognition.of(root);
    }
}
