package dev.setpoint.schema;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckerTest {
    private static final Checker CHECKER = Checker.of(schema());

    @TempDir
    Path folder;

    private final List<String> seen = new ArrayList<>();

    @Test
    void streamsEachReportInTheOrderOfTheFiles() throws IOException {
        write("b.yaml", "port: x");
        write("a.yaml", "port: 1");
        write("drafts/c.yaml", "port: x");

        CHECKER.excluding(List.of("drafts"))
                .withStandardInput(new ByteArrayInputStream("{prot: 1}".getBytes(StandardCharsets.UTF_8)))
                .check(List.of(folder, Path.of("-")), this::record);

        assertThat(seen).containsExactly("a.yaml []", "b.yaml [value.type]", "- [field.unknown]");
    }

    @Test
    void ignoredRulesAddUp() {
        CHECKER.ignoring(List.of("value.type"))
                .ignoring(List.of("field.unknown"))
                .checkDocuments(List.of(Document.of("{port: x, other: 1}", "unsaved")), this::record);

        assertThat(seen).containsExactly("unsaved []");
    }

    @Test
    void idleRunFails() {
        CHECKER.checkDocuments(List.of(), this::record);

        assertThat(seen).containsExactly(" [document.none]");
    }

    @Test
    void missingPathFailsBeforeAnyReport() throws IOException {
        Path present = write("a.yaml", "port: 1");

        assertThatThrownBy(() -> CHECKER.test(List.of(present), List.of(folder.resolve("absent")), this::record))
                .isInstanceOf(NoSuchFileException.class);
        assertThat(seen).isEmpty();
    }

    @Test
    void examplesGiveOnlySurprises() throws IOException {
        write("valid/a.yaml", "port: 1");
        write("invalid/b.yaml", "port: x # expect: value.type");
        write("invalid/c.yaml", "port: 1");

        CHECKER.test(folder, this::record);

        assertThat(seen).containsExactly("a.yaml []", "b.yaml []", "c.yaml [example.not-rejected]");
    }

    @Test
    void pointerGivesThePositionThatAFindingWouldHave() {
        Document document = Document.of("a/b:\n  - x\n  - {'0': yes}\n", "x.yaml");

        assertThat(document.locate("/a~1b/1/0")).contains(new Span(3, 11, 3, 14));
        assertThat(document.locate("/a~1b")).contains(new Span(1, 1, 1, 4));
        assertThat(document.locate("/a~1b/2")).isEmpty();
        assertThat(document.locate("/a~1b/01")).isEmpty();
        assertThatThrownBy(() -> document.locate("a")).isInstanceOf(IllegalArgumentException.class);
    }

    private void record(String name, Report report) {
        seen.add(name.replace(folder + "/", "").replaceFirst(".*valid/", "") + " "
                + report.findings().stream().map(Finding::rule).toList());
    }

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }

    private static Schema schema() {
        try {
            return Schema.loader()
                    .load(Document.of(
                            "{type: object, additionalProperties: false, properties: {port: {type: integer}}}",
                            "s.yaml"))
                    .orElseThrow();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
