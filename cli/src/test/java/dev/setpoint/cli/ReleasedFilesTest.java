package dev.setpoint.cli;

import static dev.setpoint.cli.Run.setpoint;
import static org.assertj.core.api.Assertions.assertThat;

import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.Report;
import dev.setpoint.schema.spi.read.ParsedDocument;
import dev.setpoint.schema.spi.tree.Trees;
import dev.setpoint.schema.spi.write.JsonWriter;
import dev.setpoint.validator.Validator;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Opens what the released version wrote. Those files stand for what users have stored, so they are never rewritten. */
class ReleasedFilesTest {
    private static final Path RELEASED = Committed.ROOT.resolve("cli/src/test/resources/released");

    static List<Path> documents() throws IOException {
        return filesIn(RELEASED.resolve("documents"));
    }

    @ParameterizedTest
    @MethodSource("documents")
    void aStoredDocumentOpensWhole(Path file) throws IOException {
        for (Document document : Document.read(file).split()) {
            Object model = Validator.create().read(document).orElseThrow();

            // A draft binds as pr1, which has another word for its type.
            assertThat(data(Document.ofModel(model, "again.yaml")))
                    .isEqualTo(data(document).replace("docker-compose", "compose"));
        }
    }

    @Test
    void aStoredBundleVerifiesAndIsMadeAgainByteForByte(@TempDir Path folder) {
        Path bundle = RELEASED.resolve("bundle");

        assertThat(setpoint("verify", bundle).status()).isZero();
        assertThat(setpoint("bundle", bundle.resolve("deployments"), "--out", folder)
                        .status())
                .isZero();
        assertThat(folder.resolve("manifest.json")).hasSameBinaryContentAs(bundle.resolve("manifest.json"));
        assertThat(folder.resolve("bundle.tar.gz")).hasSameBinaryContentAs(bundle.resolve("bundle.tar.gz"));
    }

    @Test
    void aGeneratedValidatorRunsWithoutBeingGeneratedAgain(@TempDir Path classes) throws Exception {
        Path generated = RELEASED.resolve("generated");
        compile(generated.resolve("plant"), classes);
        URL[] path = {classes.toUri().toURL(), generated.toUri().toURL()};
        try (URLClassLoader loader = new URLClassLoader(path, getClass().getClassLoader())) {
            Class<?> type = loader.loadClass("plant.PlantValidator");
            Object validator = type.getConstructor().newInstance();
            String plant = "{name: north, machines: [{id: o, kind: Oven, firmware: '1.10', temperature: %d}]}";

            Checked<?> read = (Checked<?>) type.getMethod("read", Document.class)
                    .invoke(validator, Document.of(plant.formatted(900), "a.yaml"));
            Report tooHot = (Report) type.getMethod("validate", Document.class)
                    .invoke(validator, Document.of(plant.formatted(901), "b.yaml"));

            assertThat(read.orElseThrow().toString()).contains("Oven", "1.10", "900");
            assertThat(tooHot.findings()).singleElement().satisfies(finding -> {
                assertThat(finding.rule()).isEqualTo("value.range");
                assertThat(finding.pointer()).isEqualTo("/machines/0/temperature");
            });
        }
    }

    private static void compile(Path sources, Path classes) throws IOException {
        List<String> arguments = new ArrayList<>(
                List.of("-proc:none", "-d", classes.toString(), "-cp", System.getProperty("java.class.path")));
        filesIn(sources).stream()
                .map(Path::toString)
                .filter(name -> name.endsWith(".java"))
                .forEach(arguments::add);
        var log = new ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler().run(null, log, log, arguments.toArray(String[]::new));
        assertThat(status).as(log::toString).isZero();
    }

    private static String data(Document document) {
        return JsonWriter.canonical(
                Trees.toJson(ParsedDocument.partsOf(document).get(0).root()));
    }

    private static List<Path> filesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.sorted().toList();
        }
    }
}
