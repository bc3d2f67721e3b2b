package dev.setpoint.schema.internal.linkml;

import static org.assertj.core.api.Assertions.assertThat;

import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Finding;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.node.ObjectNode;

class ImportsTest {
    @TempDir
    Path folder;

    private final List<Path> read = new ArrayList<>();

    @Test
    void theMetamodelsFilesNeedNoImportMap() {
        var compiled = Fixtures.compile("""
                imports: [linkml:units, linkml:meta]
                classes: {C: {mixins: [annotatable], slots: [unit]}}
                """);
        assertThat(compiled.orElseThrow().at("/$defs/UnitOfMeasure/properties").has("ucum_code"))
                .isTrue();
        assertThat(Fixtures.lines(compiled.report()))
                .singleElement()
                .asString()
                .startsWith("1:25: warning: the import `linkml:meta` is not built in");
    }

    @Test
    void importsAreRelativeToTheImporterAndMayFormCycles() throws IOException {
        Path core = write("parts/core.yaml", "imports: [../common/base, ../root]\nclasses: {Core: {is_a: Base}}");
        Path base = write("common/base.yaml", "imports: [../parts/core.yaml]\nclasses: {Base: {}}");

        Checked<ObjectNode> result = compile("imports: [parts/core]\nclasses: {Root: {is_a: Core}}", Map.of());

        assertThat(result.report().findings()).isEmpty();
        assertThat(origins(result)).containsExactly("common/base.yaml", "parts/core.yaml", "root.yaml");
        assertThat(read).containsExactly(core, base);
    }

    @Test
    void theImportMapComesFirstAndMapsNamesUrisAndPrefixes() throws IOException {
        write("a.yaml", "classes: {Unused: {}}");
        write("vendor/c.yaml", "classes: {C: {}}");
        Map<String, Path> map = Map.of(
                "a", write("vendor/a.yaml", "classes: {A: {}}"),
                "https://example.org/b", write("vendor/b.yaml", "classes: {B: {}}"),
                "other:", folder.resolve("vendor"));

        Checked<ObjectNode> result =
                compile("prefixes: {ex: 'https://example.org/'}\nimports: [a, ex:b, other:c]", map);

        assertThat(result.orElseThrow().path("$defs").propertyNames()).containsExactly("A", "B", "C");
        assertThat(origins(result)).containsExactly("a", "ex:b", "other:c");
    }

    @Test
    void filesThatArePublishedTogetherAreFoundTogether() throws IOException {
        write("units.yaml", "classes: {Unit: {}}");
        assertThat(origins(
                        compile("id: https://example.org/m/root\nimports: ['https://example.org/m/units']", Map.of())))
                .containsExactly("units.yaml");
    }

    @Test
    void theClassPathComesLast() throws IOException {
        assertThat(origins(compile("imports: [linkml/imports/outer]", Map.of())))
                .containsExactly("classpath:linkml/imports/inner.yaml", "classpath:linkml/imports/outer.yaml");
        assertThat(read).isEmpty();
    }

    @Test
    void theImporterReplacesADefinition() throws IOException {
        write("base.yaml", "classes: {A: {attributes: {old: {}}}}");

        Checked<ObjectNode> result = compile("imports: [base]\nclasses: {A: {attributes: {new: {}}}}", Map.of());

        assertThat(result.orElseThrow().at("/$defs/A/properties").propertyNames())
                .containsExactly("new");
        assertThat(Fixtures.lines(result.report()))
                .containsExactly(
                        "2:11: warning: `A` is also defined in `base.yaml`, and this definition replaces that one"
                                + " [schema.repeated-name] rename or remove one of the two");
    }

    @Test
    void aMissingImportIsTheOnlyErrorThatItCauses() throws IOException {
        Checked<ObjectNode> result = compile(
                "imports: [core, linkml:other, gone]\nclasses: {A: {is_a: Core}}",
                Map.of("gone", Path.of("gone.yaml")));

        assertThat(Fixtures.lines(result.report()))
                .containsExactly(
                        "1:11: error: the import `core` is neither beside this file nor on the class path [schema.missing-import]"
                                + " add the file `core.yaml`, or give its path in an import map (`--import-map`)",
                        "1:17: error: the import `linkml:other` is not in the import map, and nothing is downloaded"
                                + " [schema.missing-import] save a copy of it, and give its path in an import map (`--import-map`)",
                        "1:31: error: the import `gone` is mapped to `gone.yaml`, which is not a file [schema.missing-import]"
                                + " correct its path in the import map");
    }

    @Test
    void aFaultIsReportedInTheFileThatHasIt() throws IOException {
        Path core = write("core.yaml", "classes:\n  Core: [\n");

        Checked<ObjectNode> result = compile("imports: [core]\nclasses: {A: {is_a: Core}}", Map.of());

        assertThat(result.report().findings()).extracting(Finding::file).containsExactly(core.toString());
    }

    private Checked<ObjectNode> compile(String text, Map<String, Path> importMap) throws IOException {
        return Fixtures.compile(text, write("root.yaml", text), importMap, read::add);
    }

    private Path write(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    private static List<String> origins(Checked<ObjectNode> result) {
        return result.orElseThrow().findValuesAsString("origin");
    }
}
