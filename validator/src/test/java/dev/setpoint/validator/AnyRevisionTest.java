package dev.setpoint.validator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.setpoint.model.margo.AnyComponent;
import dev.setpoint.model.margo.AnyDeployment;
import dev.setpoint.model.margo.AnyDescription;
import dev.setpoint.model.margo.AnyStatus;
import dev.setpoint.schema.Document;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class AnyRevisionTest {
    private static final Path EXAMPLES = Path.of(System.getProperty("setpoint.root", ".."), "examples/margo/valid");

    @Test
    void aGetterFindsItsValueWhereverTheRevisionKeepsIt() throws IOException {
        AnyDeployment first = read("helm-pr1.yaml", AnyDeployment.class);
        AnyDeployment latest = read("helm-rc3.yaml", AnyDeployment.class);

        assertThat(first.getId()).isEqualTo("5d1f0c52-7b0e-4c57-9a44-2f6f3f1b8e10");
        assertThat(first.getApplicationId()).isEqualTo("com-example-kiln-monitor");
        assertThat(first.getDeviceId()).isNull();
        assertThat(first.getComponents()).map(AnyComponent::getName).containsExactly("store", "dashboard");
        assertThat(latest.getDeviceId()).isEqualTo("line-1");
        assertThat(latest.getComponents()).map(AnyComponent::getRevision).containsExactly("2.0.1");
        assertThat(read("description-rc3.yaml", AnyDescription.class).getId()).isEqualTo(latest.getApplicationId());
    }

    @Test
    void aStatusGivesItsStateAsText() throws IOException {
        AnyStatus status = read("status-rc3.json", AnyStatus.class);

        assertThat(status.getStateName()).isEqualTo("failed");
        assertThat(status.getComponents().get(0).getErrorMessage()).isEqualTo("no such image");
        assertThat(read("status-pr1.json", AnyStatus.class).getAdoptedManifestVersion())
                .isNull();
    }

    private static <T> T read(String name, Class<T> type) throws IOException {
        return Validator.create()
                .read(Document.read(EXAMPLES.resolve(name)), type)
                .orElseThrow();
    }
}
