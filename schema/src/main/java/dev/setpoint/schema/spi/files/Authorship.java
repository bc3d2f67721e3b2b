package dev.setpoint.schema.spi.files;

import dev.setpoint.schema.Document;
import dev.setpoint.schema.Limits;
import dev.setpoint.schema.spi.read.ParsedDocument;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Trees;
import dev.setpoint.schema.spi.write.JsonWriter;
import dev.setpoint.schema.spi.write.YamlWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/**
 * Tells whether a file that is about to be replaced is one that Setpoint wrote. Output folders hold no record of that, and
 * those of the first release never did, so a file is known by its form.
 */
@FunctionalInterface
public interface Authorship {
    /** For a file that the user has asked to have replaced, or that a record shows to be ours. */
    Authorship ANY = (folder, file) -> true;

    /** Knows YAML and JSON that are, byte for byte, what our writers make of their data. One comment or stray space is enough to differ. */
    Authorship OUR_LAYOUT = (folder, file) -> dataIfInOurLayout(file).isPresent();

    /**
     * Judges a regular file that is not empty.
     *
     * @param folder the folder that is being written, in or below which the file lies
     */
    boolean isOurs(Path folder, Path file) throws IOException;

    /** Returns the mapping that a file holds, if {@link #OUR_LAYOUT} knows the file. */
    static Optional<JsonNode> dataIfInOurLayout(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            return Optional.empty();
        }
        Limits unlimited = Limits.DEFAULT.withMaxFileSize(Integer.MAX_VALUE).withMaxDepth(Integer.MAX_VALUE);
        Node root =
                ParsedDocument.partsOf(Document.read(file, unlimited)).get(0).root();
        if (!root.isMapping()) {
            return Optional.empty();
        }
        JsonNode data = Trees.toJson(root);
        String text = root.source().text();
        boolean same = file.toString().endsWith(".json")
                ? text.equals(JsonWriter.pretty(data)) || text.stripTrailing().equals(JsonWriter.compact(data))
                : text.equals(YamlWriter.write(data));
        return same ? Optional.of(data) : Optional.empty();
    }
}
