package dev.setpoint.schema.internal.linkml;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.Limits;
import dev.setpoint.schema.Report;
import dev.setpoint.schema.internal.linkml.syntax.LinkmlOptions;
import dev.setpoint.schema.internal.linkml.syntax.SharedImports;
import dev.setpoint.schema.spi.read.DocumentReader;
import dev.setpoint.schema.spi.read.ParsedDocument;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Trees;
import dev.setpoint.schema.spi.write.JsonWriter;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import tools.jackson.databind.node.ObjectNode;

/** What the compiler's tests share. */
final class Fixtures {
    private Fixtures() {}

    static Path corpus(String folder) {
        Path path = Path.of(System.getProperty("setpoint.corpus", "absent"), folder);
        assumeTrue(Files.isDirectory(path), "the corpus is absent");
        return path;
    }

    static Document document(String text, String name) {
        return new DocumentReader(Limits.DEFAULT).read(text.getBytes(StandardCharsets.UTF_8), name);
    }

    static Document document(Node tree) {
        return document(JsonWriter.pretty(Trees.toJson(tree)), "data.json");
    }

    static Node tree(String text, String name) {
        return ParsedDocument.onlyRoot(document(text, name), new Findings());
    }

    /** Reads a file of cases from the test resources. */
    static List<Node> cases(String name) throws IOException {
        try (InputStream in = Fixtures.class.getResourceAsStream("/linkml/" + name)) {
            Findings findings = new Findings();
            Node root = ParsedDocument.onlyRoot(new DocumentReader(Limits.DEFAULT).read(in, name), findings);
            return findings.checked(1, root::members).orElseThrow();
        }
    }

    /** Makes a schema of a body, which keeps its line numbers. */
    static String withHeader(String body) {
        return body + """

                id: https://example.org/test
                prefixes: {ex: 'https://example.org/'}
                default_prefix: ex
                imports: [linkml:types]
                """;
    }

    static Checked<ObjectNode> compile(String text) {
        return compile(text, null, Map.of(), file -> {});
    }

    static Checked<ObjectNode> compile(String text, Path file, Map<String, Path> importMap, Consumer<Path> imported) {
        Findings findings = new Findings();
        Node root = ParsedDocument.onlyRoot(document(text, "schema.yaml"), findings);
        LinkmlOptions options = new LinkmlOptions(
                file,
                null,
                importMap,
                Fixtures.class.getClassLoader(),
                null,
                false,
                false,
                false,
                Limits.DEFAULT,
                new SharedImports(true),
                Map.of());
        Optional<ObjectNode> json = LinkmlCompiler.compile(root, options, findings, imported, new IdentityHashMap<>());
        return findings.checked(1, json::orElseThrow);
    }

    /** Returns each finding on a line, with its hint. */
    static List<String> lines(Report report) {
        return report.findings().stream()
                .map(finding -> finding.toString().replaceFirst("^.*?\\.yaml:", "") + " " + finding.hint())
                .toList();
    }
}
