package dev.setpoint.beans;

import static dev.setpoint.beans.CompiledBeans.JSON;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonNode;
import dev.setpoint.schema.Document;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Sets our beans beside those of jsonschema2pojo on public schemas: a seeded part, or all with {@code -Dsetpoint.store=all}. */
class StoreTest {
    private static final Path STORE = Path.of(System.getProperty("setpoint.corpus"), "json-schema/store");
    private static final boolean ALL = "all".equals(System.getProperty("setpoint.store"));

    @TempDir
    Path folder;

    @Test
    void allCompileAndMoreDocumentsComeBackEqual() throws Exception {
        assumeTrue(Files.isDirectory(STORE), "the corpus is absent");
        List<Path> cases = new ArrayList<>(
                filesIn(STORE).stream().filter(Files::isDirectory).toList());
        Collections.shuffle(cases, new Random(19));
        List<String> errors = new ArrayList<>();
        int documents = 0;
        long ours = 0;
        long stock = 0;
        for (Path each : ALL ? cases : cases.subList(0, 5)) {
            Path schema = each.resolve("schema.json");
            Path out = folder.resolve(each.getFileName());
            List<Path> valid = filesIn(each.resolve("valid"));
            documents += valid.size();
            CompiledBeans.generator(schema, out, Beans.builder().beanValidation(true))
                    .validators(out, out)
                    .build()
                    .generate()
                    .orElseThrow();
            List<String> faults = CompiledBeans.compile(out);
            boolean namesOwnTypes = Files.readString(schema).matches("(?s).*\"(javaInterfaces|existingJavaType)\".*");
            faults.stream()
                    .filter(fault -> !(namesOwnTypes && fault.matches("(?s).*(cannot find symbol|does not exist).*")))
                    .forEach(errors::add);
            ours += faults.isEmpty() ? countEqual(valid, rootOf(out), true) : 0;
            stock += countStock(schema, valid, folder.resolve("stock-" + each.getFileName()));
        }

        System.out.printf(
                "Of %d documents, %d come back equal; with jsonschema2pojo alone, %d.%n", documents, ours, stock);
        assertThat(errors).isEmpty();
        assertThat(ours).isGreaterThan(stock);
    }

    /** The validator knows the class of a document. */
    private static JavaType rootOf(Path out) throws Exception {
        try (Stream<Path> files = Files.walk(out)) {
            Path resource = files.filter(file -> file.toString().endsWith(".schema.json"))
                    .findFirst()
                    .orElseThrow();
            var read = CompiledBeans.in(out)
                    .type(resource.getFileName().toString().replace(".schema.json", ""))
                    .getMethod("read", Document.class);
            return JSON.constructType(read.getGenericReturnType()).containedType(0);
        }
    }

    private static long countStock(Path schema, List<Path> valid, Path out) {
        try {
            String root = StockBeans.write(schema, out).fullName();
            return CompiledBeans.compile(out).isEmpty()
                    ? countEqual(
                            valid,
                            JSON.getTypeFactory()
                                    .withClassLoader(CompiledBeans.in(out).loader())
                                    .constructFromCanonical(root),
                            false)
                    : 0;
        } catch (IOException | RuntimeException | StackOverflowError failed) {
            return 0;
        }
    }

    private static long countEqual(List<Path> documents, JavaType root, boolean namesLosses) throws IOException {
        long equal = 0;
        for (Path file : documents) {
            JsonNode data =
                    JSON.valueToTree(Document.read(file).bind(Object.class).orElseThrow());
            String loss = "comes back different";
            try {
                if (CompiledBeans.isSameData(
                        JSON.readTree(JSON.writeValueAsString(JSON.readValue(data.toString(), root))), data)) {
                    equal++;
                    continue;
                }
            } catch (IOException | LinkageError refused) {
                loss = refused.toString().lines().findFirst().orElseThrow();
            }
            if (namesLosses) {
                System.out.println(STORE.relativize(file) + ": " + loss);
            }
        }
        return equal;
    }

    private static List<Path> filesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.sorted().toList();
        }
    }
}
