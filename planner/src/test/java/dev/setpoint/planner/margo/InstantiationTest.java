package dev.setpoint.planner.margo;

import static dev.setpoint.planner.margo.Samples.ID;
import static dev.setpoint.planner.margo.Samples.corpus;
import static dev.setpoint.planner.margo.Samples.data;
import static dev.setpoint.planner.margo.Samples.example;
import static dev.setpoint.planner.margo.Samples.findings;
import static dev.setpoint.planner.margo.Samples.text;
import static org.assertj.core.api.Assertions.assertThat;

import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Document;
import dev.setpoint.validator.Validator;
import java.io.IOException;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InstantiationTest {
    private static final Document UPSTREAM_VALUES = Document.of("""
            idpName: Plant login
            idpProvider: oidc
            idpClientId: "007"
            idpUrl: https://login.example.com
            adminName: Shift lead
            adminPrincipalName: lead@example.com
            """, "values.yaml");

    private static final String PR1_DEVICE = """
            apiVersion: device.margo/v1
            kind: DeviceCapabilities
            properties:
              id: edge-1
              vendor: Example
              modelNumber: EX-1
              serialNumber: EX-1-1
              roles: [%s]
              resources:
                cpu: {cores: 8, architecture: amd64}
                memory: 16Gi
                storage: 64Gi
                peripherals: [{type: gpu, manufacturer: NVIDIA}, {type: display}]
                interfaces: [{type: ethernet}, {type: bluetooth}]
            """;

    @Test
    void fillsInDefaultsAndKeepsOnlyTheTargetsOfTheProfileThatFits() throws IOException {
        Document description =
                edited("margo.yaml", "    type: compose\n", "    type: compose\n    x-example-extensions: {tier: 2}\n");
        Document device = edited("device.json", "\"helm\"", "\"compose\"");

        Checked<Document> made = Instantiation.of(description, device)
                .values(example("site.yaml"))
                .set("line", "0042")
                .namespace("plant")
                .id(UUID.fromString(ID))
                .deployment();

        assertThat(data(made.orElseThrow())).isEqualTo(data("""
                id: 5f0c2b1e-7a43-4c9d-8e21-3b6a9d40c7f5
                metadata: {name: com-example-vibration-monitor-deployment, namespace: plant, deviceId: press-shop-1}
                spec:
                  applicationId: com-example-vibration-monitor
                  deploymentProfile:
                    type: compose
                    components:
                      - name: monitor
                        properties: {repository: "oci://registry.example.com/compose/monitor", revision: 2.4.0}
                    x-example-extensions: {tier: 2}
                  parameters:
                    line: {value: "0042", targets: [{pointer: LINE, components: [monitor]}]}
                    sampleRate: {value: 1000, targets: [{pointer: SAMPLE_RATE, components: [monitor]}]}
                    storePassword: {value: change-me, targets: [{pointer: STORE_PASSWORD, components: [monitor]}]}
                """));
    }

    @Test
    void onlyTheIdMakesTwoRunsDiffer() throws IOException {
        Instantiation instantiation = monitor().values(example("site.yaml"));
        assertThat(text(instantiation.deployment().orElseThrow()))
                .isNotEqualTo(text(instantiation.deployment().orElseThrow()));

        instantiation.id(UUID.fromString(ID));
        assertThat(text(instantiation.deployment().orElseThrow()))
                .isEqualTo(text(instantiation.deployment().orElseThrow()));
    }

    @Test
    void reportsEveryMissingAndBadValueAtOnceAndNoSecret() throws IOException {
        Checked<Document> made = monitor()
                .values(Document.of("sampleRate: 5\n", "site.yaml"))
                .set("storPasword", "hunter2")
                .deployment();

        assertThat(findings(made))
                .containsExactlyInAnyOrder(
                        "--set:1:1: error: `storPasword` is not a parameter of `com-example-vibration-monitor` [parameter.unknown]",
                        "site.yaml:1:13: error: `5` for parameter `sampleRate` is below the minimum of 100 [parameter.range]",
                        "margo.yaml:33:3: error: parameter `line` has no default and is given no value [parameter.missing]");
        assertThat(made.report().findings())
                .noneMatch(finding -> String.valueOf(finding.excerpt()).contains("hunter2"));
    }

    @Test
    void listIsGivenInBrackets() throws IOException {
        Document description = edited("margo.yaml", "dataType: integer", "dataType: 'array[integer]'");
        description = Document.of(text(description).replace("value: 1000", "value: [1000]"), "margo.yaml");

        Document made = Instantiation.of(description, example("device.json"))
                .values(example("site.yaml"))
                .set("sampleRate", "[100, 0x100]")
                .deployment()
                .orElseThrow();

        assertThat(text(made)).containsIgnoringWhitespaces("value: - 100 - 256");
    }

    @Test
    void saysWhyNoProfileFits() throws IOException {
        Checked<Document> made = Instantiation.of(example("margo.yaml"), edited("device.json", "16Gi", "2Gi"))
                .values(example("site.yaml"))
                .deployment();

        assertThat(made.value()).isEmpty();
        assertThat(made.report().findings())
                .map(finding -> finding.pointer())
                .containsExactly(
                        "/deploymentProfiles/0/deviceConstraints/capacityRequirements/memory",
                        "/deploymentProfiles/1/type");
    }

    @Test
    void namedProfileMustExistAndFit() throws IOException {
        Instantiation instantiation = monitor().values(example("site.yaml"));

        assertThat(findings(instantiation.profile("clustre").deployment()))
                .containsExactly("margo.yaml:10:1: error: there is no profile `clustre` [profile.unknown]");
        assertThat(instantiation.profile("single-device").deployment().report().findings())
                .map(finding -> finding.rule())
                .containsExactly("device.unsupported-type");
    }

    @ParameterizedTest
    @CsvSource({"Standalone Cluster, helm.v3", "Standalone Device, compose"})
    void upstreamPr1PassesValidation(String role, String type) throws IOException {
        assertPasses("pr1", Document.of(PR1_DEVICE.formatted(role), "device.yaml"), type);
    }

    @ParameterizedTest
    @CsvSource({"compose, helm", "helm, compose"})
    void upstreamRc3PassesValidation(String unsupported, String type) throws IOException {
        String device = text(corpus("capabilities/rc3-spec-page.json")).replace(unsupported, type);

        assertPasses("rc3", Document.of(device, "device.json"), type);
    }

    private static void assertPasses(String revision, Document device, String type) throws IOException {
        Document description = corpus("description/" + revision + "-ApplicationDescription-002.yaml");

        Document made = Instantiation.of(description, device)
                .values(UPSTREAM_VALUES)
                .deployment()
                .orElseThrow();

        assertThat(text(made)).contains("    type: " + type + "\n");
        assertThat(Validator.builder()
                        .application(description)
                        .device(device)
                        .revision(revision)
                        .build()
                        .validate(made)
                        .findings())
                .noneMatch(finding -> finding.file().equals(made.name()));
    }

    @Test
    void standInForAPackageIsRefusedOnceAtItsLine() {
        Document description = Document.of("""
                apiVersion: margo.org/v1-alpha1
                kind: ApplicationDescription
                metadata: {id: web, name: Web, version: 1.0.0, catalog: {organization: [{name: Example}]}}
                deploymentProfiles:
                  - type: compose
                    id: host
                    components:
                      - name: web
                        properties:
                          packageLocation: TO-DO
                """, "margo.yaml");
        Document device = Document.of(PR1_DEVICE.formatted("Standalone Device"), "device.yaml");

        assertThat(findings(Instantiation.of(description, device).deployment()))
                .containsExactly("margo.yaml:10:28: error: in the deployment, `TO-DO` is not a URL to download from:"
                        + " it has no scheme [instantiate.refused]");
    }

    private static Instantiation monitor() throws IOException {
        return Instantiation.of(example("margo.yaml"), example("device.json"));
    }

    private static Document edited(String name, String from, String to) throws IOException {
        return Document.of(text(example(name)).replace(from, to), name);
    }
}
