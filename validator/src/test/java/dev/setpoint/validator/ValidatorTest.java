package dev.setpoint.validator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.setpoint.model.margo.Role;
import dev.setpoint.model.margo.pr1.DesiredState;
import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.Finding;
import dev.setpoint.schema.Report;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ValidatorTest {
    private static final Path EXAMPLES = Path.of(System.getProperty("setpoint.root"), "examples");

    @Test
    void readsADocumentOfTheExpectedClass() throws IOException {
        Checked<DesiredState> read = Validator.create().read(margo("helm-pr1.yaml"), DesiredState.class);

        assertThat(read.orElseThrow().getMetadata().getNamespace()).isEqualTo("plant");
    }

    @Test
    void readingRunsEveryRule() throws IOException {
        Validator validator = Validator.builder().role(Role.GATEWAY).build();

        assertThat(validator
                        .read(margo("helm-pr1.yaml"), DesiredState.class)
                        .report()
                        .findings())
                .extracting(Finding::rule)
                .containsExactly("role.unsupported-type");
    }

    @Test
    void aSoundDocumentOfAnotherKindIsAFindingThatCannotBeIgnored() throws IOException {
        Validator validator = Validator.builder().ignore("model.mismatch").build();

        Checked<DesiredState> read = validator.read(margo("helm-rc3.yaml"), DesiredState.class);

        assertThat(read.value()).isEmpty();
        assertThat(read.report().documents()).isOne();
        assertThat(read.report().findings())
                .extracting(Finding::message)
                .containsExactly(
                        "this document is a `margo.rc3.DesiredState`, where a `margo.pr1.DesiredState` is expected");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "margo/valid/helm-pr1.yaml",
                "margo/valid/helm-rc3.yaml",
                "margo/valid/description-rc3.yaml",
                "ankaios/valid/web-server.yaml",
                "akri/valid/configuration.yaml",
                "component/valid/every-field.yaml"
            })
    void aDocumentFromANewerPeerBindsIfUnknownFieldsAreIgnored(String example) throws IOException {
        String known = Files.readString(EXAMPLES.resolve(example));
        String newer = known.replaceFirst("(?m)^spec:\n", "$0  rolloutWindow: {hours: 2}\n") + "\nsignedBy: [ops]\n";
        Validator tolerant = Validator.builder().ignore("field.unknown").build();

        assertThat(tolerant.read(Document.of(newer, "newer.yaml")).orElseThrow())
                .isEqualTo(tolerant.read(Document.of(known, "known.yaml")).orElseThrow());
    }

    @Test
    void aMisspeltFieldIsStillMissingIfUnknownFieldsAreIgnored() throws IOException {
        String text =
                Files.readString(EXAMPLES.resolve("margo/valid/helm-pr1.yaml")).replace("repository:", "repositry:");
        Validator tolerant = Validator.builder().ignore("field.unknown").build();

        assertThat(tolerant.read(Document.of(text, "in.yaml")).report().findings())
                .extracting(Finding::rule)
                .contains("field.missing")
                .doesNotContain("model.mismatch");
    }

    @Test
    void threadsThatShareAValidatorGetTheSameReports() throws IOException {
        List<Document> documents = new ArrayList<>();
        for (String format : List.of("margo", "ankaios", "akri", "component")) {
            try (Stream<Path> files = Files.list(EXAMPLES.resolve(format).resolve("invalid"))) {
                for (Path file : files.toList()) {
                    documents.addAll(Collections.nCopies(8, Document.read(file)));
                }
            }
        }
        Validator validator = Validator.create();

        List<Report> shared =
                documents.parallelStream().map(validator::validate).toList();

        assertThat(shared)
                .allMatch(Report::hasErrors)
                .isEqualTo(documents.stream().map(validator::validate).toList());
    }

    private static Document margo(String name) throws IOException {
        return Document.read(EXAMPLES.resolve("margo/valid").resolve(name));
    }
}
