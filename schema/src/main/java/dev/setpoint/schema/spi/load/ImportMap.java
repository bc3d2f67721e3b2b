package dev.setpoint.schema.spi.load;

import dev.setpoint.schema.Document;
import dev.setpoint.schema.Limits;
import dev.setpoint.schema.spi.read.ParsedDocument;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** Reads the file that says where imports and remote references are kept locally. */
final class ImportMap {
    private static final RuleId INVALID = RuleId.of("schema.invalid-import-map");
    private static final String HINT = "write one `name: path` for each import, with paths relative to this file";

    private ImportMap() {}

    static Map<String, Path> read(Path file, Limits limits, Findings findings) throws IOException {
        Node root = ParsedDocument.onlyRoot(Document.read(file, limits), findings);
        if (root.exists() && !root.isMapping()) {
            findings.error(INVALID, root, "an import map must be a mapping, but this is " + findings.quote(root), HINT);
        }
        Map<String, Path> paths = new LinkedHashMap<>();
        for (Node entry : root.members()) {
            resolve(file, entry)
                    .ifPresentOrElse(
                            path -> paths.put(entry.name(), path),
                            () -> findings.error(
                                    INVALID,
                                    entry,
                                    Words.quote(entry.name()) + " must map to a local path, but maps to "
                                            + findings.quote(entry),
                                    HINT));
        }
        return paths;
    }

    private static Optional<Path> resolve(Path file, Node entry) {
        try {
            return entry.scalarText()
                    .filter(path -> !path.contains("://"))
                    .map(path -> file.resolveSibling(path).normalize());
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
    }
}
