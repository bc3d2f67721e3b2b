package dev.setpoint.lsp;

import static dev.setpoint.lsp.Editor.rulesOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.setpoint.schema.Report;
import dev.setpoint.validator.settings.ProjectSettings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.FileChangeType;
import org.eclipse.lsp4j.FileEvent;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DiagnosticsTest extends EditorTest {
    @Test
    void followUnsavedText() throws Exception {
        editor.save("a.yaml", DEPLOYMENT);

        List<Diagnostic> found = editor.check("a.yaml", DEPLOYMENT.replace("[finder]", "[findr]"));

        assertThat(rulesOf(found)).containsExactly("target.unknown-component");
        assertThat(found.get(0).getRange()).isEqualTo(new Range(new Position(19, 23), new Position(19, 28)));
        editor.change("a.yaml", new TextDocumentContentChangeEvent(found.get(0).getRange(), "finder"));
        assertThat(editor.latest("a.yaml")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "version: 1\ntogether: true\n", "version: 1\napplication: [apps]\n"})
    void editingADescriptionUpdatesItsDeployments(String settings) throws Exception {
        editor.save("apps/margo.yaml", DESCRIPTION);
        if (!settings.isEmpty()) {
            editor.save(".setpoint.yaml", settings);
        }
        assertThat(editor.check("a.yaml", DEPLOYMENT)).isEmpty();

        editor.type("apps/margo.yaml", DESCRIPTION.replace("maxValue: 9", "maxValue: 3"));
        editor.expect("a.yaml", "parameter.range");

        editor.server.getTextDocumentService().didClose(new DidCloseTextDocumentParams(editor.id("apps/margo.yaml")));
        editor.expect("a.yaml");
        editor.expect("apps/margo.yaml");
    }

    @Test
    void editingAnImportUpdatesTheSchemaAndItsData() throws Exception {
        savePlant("ignore: [schema.no-description]\n");
        assertThat(editor.check("data/a.yaml", "machines: [{id: a, kind: Oven, fuel: coal}]"))
                .isEmpty();
        assertThat(editor.check("schema/plant.yaml", SCHEMA)).isEmpty();

        editor.type("schema/parts.yaml", PARTS.replace("coal:", "wood:"));
        editor.expect("data/a.yaml", "value.enum");

        editor.type("schema/parts.yaml", PARTS.replace("Fuel:", "Power:"));
        editor.expect("schema/plant.yaml", "schema.unknown-range");
    }

    @Test
    void editedSettingsCountAtOnce() throws Exception {
        editor.save(".setpoint.yaml", "version: 1\n");
        assertThat(editor.check("a.yaml", DEPLOYMENT.replace("[finder]", "[findr]")))
                .hasSize(1);

        editor.type(".setpoint.yaml", "version: 1\nignore: [target.unknown-component]\n");
        editor.expect("a.yaml");

        assertThat(rulesOf(editor.check(".setpoint.yaml", "version: 1\nignor: []\n")))
                .containsExactly("field.unknown");
    }

    @Test
    void faultySettingsAreNotPassedOver() throws Exception {
        editor.save(".setpoint.yaml", "version: 1\ndevice: gone.yaml\n");

        editor.check("a.yaml", DEPLOYMENT);

        assertThat(editor.messages).singleElement().asString().contains("gone.yaml");
    }

    @Test
    void aFileThatChangesOnDiskCounts() throws Exception {
        editor.save(".setpoint.yaml", "version: 1\ntogether: true\n");
        assertThat(editor.check("b.yaml", DEPLOYMENT)).isEmpty();

        editor.save("a.yaml", DEPLOYMENT);
        editor.server
                .getWorkspaceService()
                .didChangeWatchedFiles(new DidChangeWatchedFilesParams(
                        List.of(new FileEvent(editor.uri("a.yaml"), FileChangeType.Created))));

        editor.expect("b.yaml", "deployment.duplicate-id");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "services:\n  web: {image: a}\n",
                "on: push\njobs: [a\n",
                "{{- if .Values.a }}\nb: {{ c }\n",
                "id: 4\nname: a\ntypes: [b]\n"
            })
    void aFileOfNoKnownFormatGetsNone(String text) throws Exception {
        assertThat(editor.check("other.yaml", text)).isEmpty();
    }

    @Test
    void aKnownFileThatDoesNotParseGetsItsError() throws Exception {
        assertThat(rulesOf(editor.check("a.yaml", DEPLOYMENT.replace("  namespace: plant", "  namesp"))))
                .singleElement()
                .asString()
                .contains("syntax");
        assertThat(rulesOf(editor.check("a.json", "{\"apiVersion\": \"v1\", \"workloads\": {")))
                .singleElement()
                .asString()
                .contains("syntax");
    }

    /** The examples are all in one folder, so that as a set they clash in many ways. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void agreeWithValidateOnTheExamples(boolean together) throws Exception {
        editor.save(".setpoint.yaml", "version: 1\ntogether: " + together + "\n");
        List<Path> files = new ArrayList<>();
        for (String examples :
                List.of("margo/valid", "margo/invalid", "ankaios/valid", "akri/valid", "component/valid", "fleet")) {
            try (Stream<Path> all = Files.walk(Path.of("../examples", examples))) {
                for (Path file : all.filter(each -> each.toString().matches(".*\\.(yaml|json)"))
                        .sorted()
                        .limit(14)
                        .toList()) {
                    String name = Path.of("../examples").relativize(file).toString();
                    editor.save(name, Files.readString(file));
                    files.add(folder.resolve(name));
                }
            }
        }
        Map<String, Report> expected = new HashMap<>();
        ProjectSettings.find(folder)
                .orElseThrow()
                .checker()
                .orElseThrow()
                .check(together ? List.of(folder) : files, expected::put);
        assertThat(Report.combine(expected.values()).errors()).isGreaterThan(10);

        for (Path file : files) {
            String name = folder.relativize(file).toString();
            assertThat(editor.check(name, Files.readString(file)))
                    .as(name)
                    .map(each -> each.getRange().getStart().getLine()
                            + 1
                            + each.getMessage().getLeft().split("\nhint: ")[0])
                    .isEqualTo(expected.get(file.toString()).findings().stream()
                            .filter(each -> !each.rule().equals("document.unrecognised"))
                            .map(each -> each.span().line() + each.message())
                            .toList());
            editor.server.getTextDocumentService().didClose(new DidCloseTextDocumentParams(editor.id(name)));
        }
    }

    @Test
    void quickFixesMendAndAdd() throws Exception {
        String windows = DEPLOYMENT.replace("\n", "\r\n");

        assertThat(editor.fixes("a.yaml", windows.replace("repository", "‸repositry")))
                .containsExactly(windows);
        assertThat(editor.fixes(
                        "a.yaml",
                        DEPLOYMENT
                                .replace("    properties:", "    ‸properties:")
                                .replace("          revision: 2.0.1\n", "")))
                .singleElement()
                .asString()
                .contains("revision:");
        assertThat(editor.fixes("s.yaml", PARTS.replace("range: Machine", "range: ‸Machin")))
                .contains(PARTS);
    }
}
