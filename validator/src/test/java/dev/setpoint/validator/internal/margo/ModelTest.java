package dev.setpoint.validator.internal.margo;

import static org.assertj.core.api.Assertions.assertThat;

import dev.setpoint.model.margo.ComposeComponent;
import dev.setpoint.model.margo.HelmComponent;
import dev.setpoint.model.margo.HelmProperties;
import dev.setpoint.model.margo.Parameter;
import dev.setpoint.model.margo.ParameterValue;
import dev.setpoint.model.margo.Role;
import dev.setpoint.model.margo.Target;
import dev.setpoint.model.margo.pr1.DeploymentAnnotations;
import dev.setpoint.model.margo.pr1.DeploymentMetadata;
import dev.setpoint.model.margo.pr1.DeploymentSpec;
import dev.setpoint.model.margo.pr1.DesiredState;
import dev.setpoint.model.margo.pr1.HelmDeploymentProfile;
import dev.setpoint.model.margo.rc3.StateManifest;
import dev.setpoint.schema.Document;
import dev.setpoint.validator.Validator;
import dev.setpoint.validator.margo.pr1.DesiredStateValidator;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.dataformat.yaml.YAMLMapper;

class ModelTest {
    private static final YAMLMapper JACKSON_3 = new YAMLMapper();
    private static final com.fasterxml.jackson.dataformat.yaml.YAMLMapper JACKSON_2 =
            new com.fasterxml.jackson.dataformat.yaml.YAMLMapper();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "deployment/pr1-DesiredState-001.yaml",
                "deployment/pr1-DesiredState-002.yaml",
                "deployment/rc2-DesiredState-002.yaml",
                "deployment/rc3-DesiredState-001.yaml",
                "description/pr1-ApplicationDescription-002.yaml",
                "description/rc3-ApplicationDescription-002.yaml",
                "capabilities/rc3-spec-page.json",
                "status/rc3-spec-page.json",
                "manifest/rc2-DesiredStateManifest-001.json"
            })
    void publishedDocumentsSurviveEveryMapper(String name) throws IOException {
        assertRoundTrips(Files.readString(Corpus.file(name)));
    }

    @Test
    void examplesSurviveEveryMapper() throws IOException {
        try (Stream<Path> files = Files.list(Examples.FOLDER.resolve("valid"))) {
            assertThat(files).isNotEmpty().allSatisfy(file -> assertRoundTrips(Files.readString(file)));
        }
    }

    @Test
    void deploymentFromBuildersPasses() {
        DesiredState state = DesiredState.builder()
                .apiVersion("application.margo.org/v1alpha1")
                .kind("ApplicationDeployment")
                .metadata(DeploymentMetadata.builder()
                        .name("kiln")
                        .namespace("plant")
                        .annotations(DeploymentAnnotations.builder()
                                .applicationId("kiln")
                                .id("5d1f0c52-7b0e-4c57-9a44-2f6f3f1b8e10")
                                .build())
                        .build())
                .spec(DeploymentSpec.builder()
                        .deploymentProfile(HelmDeploymentProfile.builder()
                                .addComponent(HelmComponent.builder()
                                        .name("store")
                                        .properties(HelmProperties.builder()
                                                .repository("oci://registry.example.com/store")
                                                .revision("1.10.0")
                                                .build())
                                        .build())
                                .build())
                        .putParameter(
                                "interval",
                                Parameter.builder()
                                        .value(ParameterValue.of(120))
                                        .addTarget(Target.builder()
                                                .pointer("probe.seconds")
                                                .addComponent("store")
                                                .build())
                                        .build())
                        .build())
                .build();
        Document document = Document.ofModel(state, "built");

        assertThat(Validator.builder()
                        .role(Role.CLUSTER_LEADER)
                        .build()
                        .validate(document)
                        .findings())
                .isEmpty();
        assertThat(new DesiredStateValidator().read(document).orElseThrow()).isEqualTo(state);
    }

    @Test
    void draftBindsAsPr1() {
        DesiredState state = (DesiredState) read("compose-pr1.yaml", "type: compose", "type: docker-compose");

        assertThat(state).isEqualTo(read("compose-pr1.yaml"));
        assertThat(state.getSpec().getDeploymentProfile().getComponents())
                .hasOnlyElementsOfType(ComposeComponent.class);
    }

    @Test
    void mixedDocumentBindsAsTheNearestRevisionThatHoldsIt() {
        String id = "id: 5d1f0c52-7b0e-4c57-9a44-2f6f3f1b8e10\n";

        assertThat(read("helm-pr1.yaml", "    " + id, "", "metadata:", id + "metadata:", "helm.v3", "helm"))
                .isEqualTo(read("helm-pr1.yaml"));
    }

    @Test
    void ambiguousValueKeepsItsText() {
        DesiredState state = (DesiredState) read("helm-pr1.yaml", "porto-2", "0755");

        assertThat(state.getSpec().getParameters().get("site").getValue()).isEqualTo(ParameterValue.of("0755"));
    }

    @Test
    void manifestVersionHoldsItsFullRange() {
        assertThat(((StateManifest) read("empty-manifest.json")).getManifestVersion())
                .isEqualTo(BigInteger.TWO.pow(64).subtract(BigInteger.ONE));
    }

    private static Object read(String example, String... edits) {
        return Validator.create().read(Examples.document(example, edits)).orElseThrow();
    }

    private static void assertRoundTrips(String text) throws IOException {
        Object model = Validator.create().read(Document.of(text, "original")).orElseThrow();
        List<String> written = List.of(
                JACKSON_2.writeValueAsString(JACKSON_2.readValue(text, model.getClass())),
                JACKSON_3.writeValueAsString(JACKSON_3.readValue(text, model.getClass())),
                new String(Document.ofModel(model, "written").bytes(), StandardCharsets.UTF_8));

        assertThat(written).allSatisfy(copy -> {
            assertThat(copy).doesNotContain("!<");
            assertThat(JACKSON_3.readTree(copy)).isEqualTo(JACKSON_3.readTree(text));
        });
    }
}
