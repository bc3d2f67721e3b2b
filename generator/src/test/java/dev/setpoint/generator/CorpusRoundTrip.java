package dev.setpoint.generator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.setpoint.generator.internal.analysis.JavaNames;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.Schema;
import dev.setpoint.schema.spi.check.CompiledSchema;
import dev.setpoint.schema.spi.write.JsonWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Other people's schemas compile cleanly, and the data that they accept survives the classes. */
final class CorpusRoundTrip {
    static final Path CORPUS = Path.of(System.getProperty("setpoint.corpus"));
    static final JsonMapper JSON = JsonMapper.builder()
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .build();

    private final Path work;
    private final List<Instance> instances = new ArrayList<>();
    private int schemas;

    private record Instance(String name, Schema schema, String className, String json) {}

    CorpusRoundTrip(Path work) {
        assumeTrue(Files.isDirectory(CORPUS));
        this.work = work;
    }

    int schemas() {
        return schemas;
    }

    /** Compiles all that was added, and returns how many documents came back equal. */
    int run() throws IOException {
        Javac.model(work.resolve("java"), work.resolve("classes"));

        SoftAssertions softly = new SoftAssertions();
        try (var loader = Javac.loader(work.resolve("classes"))) {
            for (Instance instance : instances) {
                softly.assertThatCode(() -> roundTrip(instance, loader.loadClass(instance.className())))
                        .as(instance.name())
                        .doesNotThrowAnyException();
            }
        }
        softly.assertAll();
        return instances.size();
    }

    void addCompliance(JsonNode entry) throws IOException {
        Path folder = Files.createDirectories(work.resolve("schema" + schemas));
        Path file = Files.writeString(folder.resolve("main.yaml"), JsonWriter.compact(entry.get("schema")));
        for (var imported : entry.path("imports").properties()) {
            Files.writeString(folder.resolve(imported.getKey() + ".yaml"), JsonWriter.compact(imported.getValue()));
        }
        String packageName = generate(file);
        Map<String, Schema> byClass = new HashMap<>();
        for (JsonNode example : entry.get("cases")) {
            String target = example.get("target_class").asString();
            if (!byClass.containsKey(target)) {
                byClass.put(target, Schema.loader().rootClass(target).load(file).orElseThrow());
            }
            String name = entry.get("id").asString() + " " + example.get("name").asString();
            String className = packageName + "." + JavaNames.type(target);
            addIfValid(new Instance(name, byClass.get(target), className, JsonWriter.compact(example.get("instance"))));
        }
    }

    void add(Path file, String target, List<Path> documents) throws IOException {
        String className = generate(file) + "." + target;
        Schema schema = Schema.loader().rootClass(target).load(file).orElseThrow();
        int before = instances.size();
        for (Path document : documents) {
            schema.read(Document.read(document), Object.class)
                    .value()
                    .ifPresent(data -> addIfValid(
                            new Instance(document.toString(), schema, className, JSON.writeValueAsString(data))));
        }
        assertThat(instances).as("%s", file).hasSizeGreaterThan(before);
    }

    void addPublicProjects(Path folder) throws IOException {
        Map<String, String> packages = new HashMap<>();
        Map<String, CompiledSchema> compiled = new HashMap<>();
        for (String line : Files.readAllLines(folder.resolve("index.tsv"))) {
            String[] row = line.split("\t", -1);
            if (row[3].equals("valid")) {
                Path file = folder.resolve(row[1]);
                if (!packages.containsKey(row[1])) {
                    packages.put(row[1], generate(file));
                    compiled.put(
                            row[1],
                            CompiledSchema.of(
                                    Schema.loader().rootClass(row[2]).load(file).orElseThrow()));
                }
                Schema schema = compiled.get(row[1]).definition(row[2]);
                Object data = schema.read(Document.read(folder.resolve(row[0])), Object.class)
                        .orElseThrow();
                instances.add(new Instance(
                        row[0], schema, packages.get(row[1]) + "." + row[2], JSON.writeValueAsString(data)));
            }
        }
    }

    private void addIfValid(Instance instance) {
        if (!instance.schema().validate(Document.of(instance.json(), "in.json")).hasErrors()) {
            instances.add(instance);
        }
    }

    private String generate(Path schema) throws IOException {
        String packageName = "corpus.s" + schemas++;
        Generator.builder()
                .schemas(schema)
                .packageName(packageName)
                .classes(work.resolve("java"))
                .docs(work.resolve("docs").resolve(packageName))
                .build()
                .generate()
                .orElseThrow();
        return packageName;
    }

    private static void roundTrip(Instance instance, Class<?> type) throws IOException {
        for (Mapper mapper : List.of(Mapper.JSON_2, Mapper.JSON_3)) {
            Object read = mapper.read(instance.json(), type);
            String written = mapper.write(read);
            assertThat(mapper.read(written, type)).isEqualTo(read);
            assertThat(instance.schema()
                            .validate(Document.of(written, "out.json"))
                            .errors())
                    .as("errors in %s", written)
                    .isZero();
            assertThat(isSame(Mapper.data(instance.json()), Mapper.data(written), ""))
                    .as("%s came back as %s", instance.json(), written)
                    .isTrue();
        }
    }

    /** Equality, up to the form of a dict's entry, which is known by the key that it stands under. */
    private static boolean isSame(Object before, Object after, Object key) {
        if (before instanceof List<?> one && after instanceof List<?> other) {
            return one.size() == other.size()
                    && Stream.iterate(0, i -> i + 1)
                            .limit(one.size())
                            .allMatch(i -> isSame(one.get(i), other.get(i), ""));
        }
        if (before instanceof Map<?, ?> one && after instanceof Map<?, ?> other && hasSameFields(one, other, key)) {
            return true;
        }
        return Objects.equals(before, after) || isShortFor(before, after, key) || isShortFor(after, before, key);
    }

    private static boolean hasSameFields(Map<?, ?> before, Map<?, ?> after, Object key) {
        return before.keySet().containsAll(after.keySet())
                && before.entrySet().stream()
                        .allMatch(field -> after.containsKey(field.getKey())
                                ? isSame(field.getValue(), after.get(field.getKey()), field.getKey())
                                : key.equals(String.valueOf(field.getValue())));
    }

    /** Whether a value, which may itself be an object, is the simple or null form of an entry. */
    private static boolean isShortFor(Object value, Object entry, Object key) {
        return entry instanceof Map<?, ?> fields
                && fields.values().stream()
                        .filter(field -> field != null && !key.equals(field))
                        .toList()
                        .equals(Stream.ofNullable(value)
                                .filter(it -> !key.equals(it))
                                .toList());
    }

    static List<Path> list(Path folder, String suffix) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().endsWith(suffix))
                    .sorted()
                    .toList();
        }
    }
}
