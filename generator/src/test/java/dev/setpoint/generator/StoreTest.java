package dev.setpoint.generator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.setpoint.generator.internal.analysis.JavaNames;
import dev.setpoint.schema.Checked;
import dev.setpoint.schema.spi.write.JsonWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * Public JSON Schemas compile without a warning in each edition, and their documents come back equal under Jackson 2 and 3. A
 * seeded few run by default; {@code -Dsetpoint.store=all} runs all, and any other value those whose names match it.
 */
class StoreTest {
    private static final Path CORPUS = Path.of(System.getProperty("setpoint.corpus"), "json-schema");
    private static final String WANTED = System.getProperty("setpoint.store", "");
    private static final JsonMapper JSON = JsonMapper.builder()
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .build();
    private static final int SAMPLE = 4;
    private static final int LARGEST_SAMPLED = 15_000;
    private static final int BATCH = 20;

    @TempDir
    Path work;

    private final SoftAssertions softly = new SoftAssertions();
    private int packages;

    private record Case(String name, Path schema, List<String> documents) {}

    private record Output(Case source, Variant variant, String packageName) {}

    private enum Variant {
        EDITION_1,
        EDITION_2,
        TOLERANT_AND_SERIALIZABLE
    }

    @Test
    void theSchemasOfTheStoreTakeTheirDocuments() throws IOException {
        assumeTrue(Files.isDirectory(CORPUS));
        List<Case> cases = new ArrayList<>();
        for (Path folder : list(CORPUS.resolve("store"))) {
            if (Files.isDirectory(folder)) {
                List<String> documents = new ArrayList<>();
                for (Path document : list(folder.resolve("valid"))) {
                    documents.add(Files.readString(document));
                }
                cases.add(new Case(folder.getFileName().toString(), folder.resolve("schema.json"), documents));
            }
        }
        run(cases);
    }

    /** The suite's schemas are odd on purpose. Those that need another file, or define the root's name, are left out. */
    @Test
    void theSchemasOfTheTestSuiteTakeTheirValidInstances() throws IOException {
        assumeTrue(Files.isDirectory(CORPUS));
        List<Case> cases = new ArrayList<>();
        for (Path file : list(CORPUS.resolve("suite/tests/draft2020-12"))) {
            for (JsonNode group : Files.isRegularFile(file) ? JSON.readTree(file) : List.<JsonNode>of()) {
                String schema = JsonWriter.compact(group.get("schema"));
                List<String> valid = group.get("tests")
                        .valueStream()
                        .filter(test -> test.get("valid").asBoolean())
                        .map(test -> JsonWriter.compact(test.get("data")))
                        .toList();
                if (!schema.matches(".*(localhost|\\$defs//|\"\\$ref\":\"https://json-schema).*")) {
                    Path folder = Files.createDirectories(work.resolve("suite" + cases.size()));
                    String name = "suite " + file.getFileName() + " " + group.get("description");
                    cases.add(new Case(name, Files.writeString(folder.resolve("schema.json"), schema), valid));
                }
            }
        }
        run(cases);
    }

    private void run(List<Case> all) throws IOException {
        List<Case> cases = new ArrayList<>(all);
        if (WANTED.isEmpty()) {
            cases.removeIf(each -> each.schema().toFile().length() > LARGEST_SAMPLED);
            Collections.shuffle(cases, new Random(18));
            cases.subList(SAMPLE, cases.size()).clear();
        } else if (!WANTED.equals("all")) {
            cases.removeIf(each -> !each.name().matches(WANTED));
        }
        for (int start = 0; start < cases.size(); start += BATCH) {
            runBatch(cases.subList(start, Math.min(start + BATCH, cases.size())), work.resolve("batch" + start));
        }
        softly.assertAll();
    }

    private void runBatch(List<Case> cases, Path folder) throws IOException {
        List<Output> outputs = new ArrayList<>();
        for (Case each : cases) {
            for (Variant variant : Variant.values()) {
                boolean tolerant = variant == Variant.TOLERANT_AND_SERIALIZABLE;
                String packageName =
                        "store." + each.name().replaceAll("\\W", "_").replaceAll("^(.{0,50}).*", "s_$1") + packages++;
                Checked<Generated> result = Generator.builder()
                        .schemas(each.schema())
                        .edition(variant == Variant.EDITION_1 ? 1 : 2)
                        .unknownKeys(tolerant ? UnknownKeys.KEEP : UnknownKeys.REFUSE)
                        .serializable(tolerant)
                        .packageName(packageName)
                        .classes(folder.resolve("java"))
                        .build()
                        .generate();
                softly.assertThat(result.value())
                        .as("%s: %s", each.name(), result.report())
                        .isPresent();
                outputs.add(new Output(each, variant, packageName));
            }
        }
        softly.assertThatCode(() -> Javac.model(folder.resolve("java"), folder.resolve("classes")))
                .doesNotThrowAnyException();
        try (var loader = Javac.loader(folder.resolve("classes"))) {
            for (Output output : outputs) {
                output.source().documents().forEach(document -> roundTrip(output, document, loader));
            }
        }
    }

    private void roundTrip(Output output, String document, ClassLoader loader) {
        String title = JSON.readTree(output.source().schema()).path("title").asString("schema");
        for (Mapper mapper : List.of(Mapper.JSON_2, Mapper.JSON_3)) {
            try {
                Class<?> root = loader.loadClass(output.packageName() + "." + JavaNames.type(title));
                Object read = mapper.read(document, root);
                String written = mapper.write(read);
                assertThat(Mapper.byValue(JSON.readValue(written, Object.class)))
                        .isEqualTo(Mapper.byValue(JSON.readValue(document, Object.class)));
                assertThat(mapper.read(written, root)).isEqualTo(read);
            } catch (Exception | AssertionError failure) {
                softly.fail("%s, %s, %s: %.400s", output.source().name(), output.variant(), mapper, failure);
            }
        }
    }

    private static List<Path> list(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.sorted().toList();
        }
    }
}
