package dev.setpoint.planner.margo;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.setpoint.schema.Limits;
import dev.setpoint.schema.spi.read.ParsedDocument;
import dev.setpoint.validator.spi.margo.view.Deployment;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DeploymentHeadTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            id: Ü1/spec:/  text: BULK/ | 1 | true
            spec: # all of it/  id: other//  text: BULK/# BULK/metadata:/  annotations:/    id: Ü1 | 1 | true
            {"spec": {"text": "BULK"}, "metadata": {"annotations": {"id": "Ü1"}}, "kind": "K"} | 1 | true
            id: Ü1/spec:/  text: BULK/---/id: other | 2 | true
            spec:/  name: &n Ü1/  text: BULK/id: *n | 1 | false
            {spec: {text: BULK}, id: Ü1} | 1 | false
            """)
    void largeDeploymentIsReadWithoutItsSpecIfThatTellsItsId(String text, int documents, boolean cut) {
        byte[] bytes =
                text.replace('/', '\n').replace("BULK", "x".repeat(1 << 20)).getBytes(UTF_8);

        List<ParsedDocument> parts = DeploymentHead.read(Artifact.ofDeployment(bytes), Limits.DEFAULT);

        assertThat(parts).hasSize(documents);
        assertThat(new Deployment(parts.get(0).root()).id().text()).isEqualTo("Ü1");
        assertThat(parts.get(0).root().at("spec", "text").exists()).isEqualTo(!cut);
    }
}
