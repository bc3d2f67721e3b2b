package dev.setpoint.validator.internal.margo;

import static org.assertj.core.api.Assertions.assertThat;

import dev.setpoint.model.margo.pr1.DeploymentStatus;
import dev.setpoint.model.margo.pr1.State;
import dev.setpoint.model.margo.pr1.StateManifest;
import dev.setpoint.model.margo.rc2.ComposeDeploymentProfile;
import dev.setpoint.model.margo.rc2.DesiredState;
import dev.setpoint.schema.Document;
import dev.setpoint.validator.Validator;
import dev.setpoint.validator.margo.pr1.DesiredStateValidator;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What only the OpenAPI files allow binds to the classes of its revision. The findings are in {@code client.txt}. */
class OpenApiFormsTest {
    private static final String PACKAGE = "packageLocation: https://downloads.example.com/kiln/monitor-1.4.2.tar.gz";
    private static final String ID = "8c3a7e94-1d26-4b8f-b5c0-77e2a9d4f631";

    @Test
    void deploymentOfRc2WithLabelsAPackageInARegistryAndNoParameters() {
        String text = Examples.text(
                "compose-rc2.yaml",
                "plant",
                "plant\n  labels: {wave: two}",
                PACKAGE,
                "{repository: 'oci://a.example/b', revision: 1.4.2}");

        DesiredState state = read(text.substring(0, text.indexOf("  parameters:")), DesiredState.class);

        assertThat(state.getMetadata().getLabels()).isEqualTo(Map.of("wave", "two"));
        assertThat(state.getSpec().getParameters()).isEmpty();
        var profile = (ComposeDeploymentProfile) state.getSpec().getDeploymentProfile();
        assertThat(profile.getComponents().get(0).getProperties().getRepository())
                .isEqualTo("oci://a.example/b");
    }

    @Test
    void deploymentOfPr1WithItsIdInTheMetadata() {
        String moved = Examples.text("compose-pr1.yaml", "    id: ", "  id: ");
        String bare = moved.replaceAll("(?m)^ +(annotations|applicationId|namespace):.*\n", "");

        for (String text : List.of(moved, bare)) {
            var metadata =
                    read(text, dev.setpoint.model.margo.pr1.DesiredState.class).getMetadata();
            assertThat(List.of(metadata.getId(), metadata.getAnnotations().getId()))
                    .containsOnly(ID);
        }
    }

    @Test
    void statuses() {
        String updating = Examples.text("status-pr1.json").replace("Installing", "Updating");
        String sourceless = Examples.text("status-rc3.json", "\"source\": \"flaw-finder\", ", "");

        assertThat(read(updating, DeploymentStatus.class).getStatus().getState())
                .isEqualTo(State.UPDATING);
        assertThat(read(sourceless, dev.setpoint.model.margo.rc3.DeploymentStatus.class)
                        .getStatus()
                        .getError()
                        .getSource())
                .isEmpty();
    }

    @Test
    void manifestBindsToTheRevisionThatIsAskedFor() {
        assertThat(read(Examples.text("manifest-rc3.json"), StateManifest.class).getDeployments())
                .isNotEmpty();
    }

    @Test
    void schemaOfPr1AloneStillWantsAPackageLocation() {
        for (String properties : List.of("timeout: 1m0s", "repository: oci://a.example/b\n          revision: 1.4.2")) {
            Document document = Document.of(Examples.text("compose-pr1.yaml", PACKAGE, properties), "in.yaml");
            assertThat(new DesiredStateValidator().validate(document).hasErrors())
                    .as(properties)
                    .isTrue();
        }
    }

    private static <T> T read(String text, Class<T> type) {
        return Validator.create().read(Document.of(text, "in.yaml"), type).orElseThrow();
    }
}
