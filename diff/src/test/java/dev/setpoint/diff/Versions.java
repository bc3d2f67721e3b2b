package dev.setpoint.diff;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.setpoint.diff.report.BreakKind;
import dev.setpoint.diff.report.SchemaChange;
import dev.setpoint.diff.report.SchemaChanges;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.Schema;
import dev.setpoint.schema.spi.read.ParsedDocument;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.tree.Trees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** What the tests share: the corpus, and a check of examples that does not go through the code under test. */
final class Versions {
    private Versions() {}

    static Path corpus(String folder) {
        Path path = Path.of(System.getProperty("setpoint.corpus", "absent"), folder);
        assumeTrue(Files.isDirectory(path), "the corpus is absent");
        return path;
    }

    static List<Path> list(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.sorted().toList();
        }
    }

    static JsonNode read(Path file) throws IOException {
        return Trees.toJson(ParsedDocument.onlyRoot(Document.read(file), new Findings()));
    }

    /** Returns the changes that lack their example, or whose example the validator does not confirm. */
    static List<SchemaChange> unconfirmed(SchemaChanges changes, Path older, Path newer) throws IOException {
        List<SchemaChange> wrong = new ArrayList<>();
        for (SchemaChange change : changes.changes()) {
            boolean ofDocuments = change.breaks().contains(BreakKind.DOCUMENTS);
            if (change.example().isPresent()
                    ? !accepts(ofDocuments ? older : newer, change.example().get())
                            || accepts(
                                    ofDocuments ? newer : older,
                                    change.example().get())
                    : change.certain() && (ofDocuments || change.breaks().contains(BreakKind.READERS))) {
                wrong.add(change);
            }
        }
        return wrong;
    }

    private static boolean accepts(Path file, SchemaChange.Example example) throws IOException {
        Optional<Schema> schema =
                Schema.loader().rootClass(example.rootClass()).load(file).value();
        if (schema.isEmpty() && !file.toString().endsWith(".yaml")) {
            schema = Schema.load(file).value();
        }
        return schema.filter(it -> !it.validate(Document.of(example.json(), "example.json"))
                        .hasErrors())
                .isPresent();
    }
}
