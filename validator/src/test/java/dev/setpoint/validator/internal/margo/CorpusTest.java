package dev.setpoint.validator.internal.margo;

import static org.assertj.core.api.Assertions.assertThat;

import dev.setpoint.model.margo.Role;
import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Severity;
import dev.setpoint.schema.spi.read.ParsedDocument;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.Validator;
import dev.setpoint.validator.internal.margo.revision.Recognition;
import dev.setpoint.validator.internal.margo.revision.RevisionMatch;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CorpusTest {
    /** The line and rule of every error in each invalid document, which are the reasons that the index gives. */
    private static final String ERRORS = """
            deployment/pr1-invalid-DesiredState-001.yaml: 5 value.enum
            deployment/pr1-invalid-DesiredState-002.yaml: 8 value.pattern
            deployment/pr1-invalid-DesiredState-003.yaml: 8 value.pattern
            deployment/pr1-invalid-DesiredState-004.yaml: 9 value.pattern
            deployment/rc3-invalid-DesiredState-001.yaml: 4 field.missing, 9 value.pattern, 18 value.type, 23 value.type
            deployment/pr1-sandbox-compose-sample.yaml: 3 field.missing, 8 shape.sandbox, 15 link.malformed
            description/rc3-invalid-ApplicationDescription-001.yaml: 4 value.pattern
            description/pr1-sandbox-nextcloud.yaml: 52 parameter.range, 54 pointer.variable-name, 101 field.unknown
            description/pr1-sandbox-otel.yaml: 27 syntax.placeholder, 28 syntax.placeholder, 30 value.pattern, \
            49 target.unknown-component
            description/mixed-thirdparty-unlinked-parameters.yaml: 48 setting.unknown-parameter, 57 setting.unknown-schema
            capabilities/pr1-spec-page.json: 10 value.enum, 11 value.enum, 14 value.type, 24 value.enum
            capabilities/pr1-sandbox.json: 10 field.missing, 10 field.missing, 14 value.pattern, 15 value.pattern
            manifest/rc2-invalid-DesiredStateManifest-001.json: 2 value.range
            manifest/rc2-invalid-DesiredStateManifest-003.json: 5 value.pattern
            status/rc2-DeploymentStatusManifest-001.json: 6 status.overall-state
            """;

    @Test
    void everyDocumentGetsItsVerdictForItsReason() throws IOException {
        StringBuilder errors = new StringBuilder();
        for (String[] row : rows()) {
            Checked<Object> checked = Validator.create().read(Corpus.document(row[0]));
            assertThat(checked.value().isPresent())
                    .as("%s: %s", row[0], checked)
                    .isEqualTo(row[3].equals("valid"));
            if (checked.report().hasErrors()) {
                errors.append(checked.report().findings().stream()
                        .filter(finding -> finding.severity() == Severity.ERROR)
                        .map(finding -> finding.span().line() + " " + finding.rule())
                        .collect(Collectors.joining(", ", row[0] + ": ", "\n")));
            }
        }
        assertThat(errors.toString()).isEqualTo(ERRORS);
    }

    @Test
    void everyDocumentIsReadAsItsRevision() throws IOException {
        for (String[] row : rows()) {
            Node root = ParsedDocument.partsOf(Corpus.document(row[0])).get(0).root();
            RevisionMatch shape =
                    RevisionMatch.of(Recognition.of(root).orElseThrow().kind(), root, null);
            if (!row[2].equals("mixed")) {
                assertThat(shape.isDraft() ? "draft" : shape.revision().toString())
                        .as(row[0])
                        .isEqualTo(row[2]);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "STANDALONE_CLUSTER, true, false",
        "CLUSTER_LEADER, true, false",
        "STANDALONE_DEVICE, false, true",
        "GATEWAY, false, false"
    })
    void rolesTakeTheirManifestType(Role role, boolean helm, boolean compose) throws IOException {
        Validator validator = Validator.builder().role(role).build();
        assertThat(validator
                        .validate(Corpus.file("deployment/pr1-DesiredState-001.yaml"))
                        .hasErrors())
                .isEqualTo(!helm);
        assertThat(validator
                        .validate(Corpus.file("deployment/pr1-DesiredState-002.yaml"))
                        .hasErrors())
                .isEqualTo(!compose);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"pr1-DesiredState-001", "pr1-DesiredState-002", "rc3-DesiredState-001", "rc3-DesiredState-002"})
    void deploymentsMatchTheirDescription(String name) throws IOException {
        Validator.Builder validator = Validator.builder()
                .application(
                        Corpus.document("description/" + name.substring(0, 3) + "-ApplicationDescription-002.yaml"));
        if (name.startsWith("rc3")) {
            validator.device(Corpus.document("capabilities/rc3-spec-page.json"));
        }
        assertThat(validator
                        .build()
                        .validate(Corpus.file("deployment/" + name + ".yaml"))
                        .findings())
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"pr1-spec-page.json", "pr1-sandbox.json"})
    void faultyDevicesStillTakeHelm(String name) throws IOException {
        Validator validator = Validator.builder()
                .device(Corpus.document("capabilities/" + name))
                .build();
        assertThat(validator
                        .validate(Corpus.file("deployment/pr1-DesiredState-001.yaml"))
                        .errors())
                .isZero();
        assertThat(Examples.brief(validator.validate(Corpus.file("deployment/pr1-DesiredState-002.yaml"))))
                .endsWith("11 device.unsupported-type");
    }

    private static List<String[]> rows() throws IOException {
        return Files.readAllLines(Corpus.file("index.tsv")).stream()
                .skip(1)
                .map(line -> line.split("\t", -1))
                .filter(row -> !row[1].equals("LinkMLSchema"))
                .toList();
    }
}
