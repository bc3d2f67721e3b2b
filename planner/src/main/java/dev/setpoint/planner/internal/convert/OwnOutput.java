package dev.setpoint.planner.internal.convert;

import dev.setpoint.schema.Document;
import dev.setpoint.schema.Limits;
import dev.setpoint.schema.spi.write.YamlWriter;
import tools.jackson.databind.JsonNode;

/** Makes a document of a tree that the planner has built. */
public final class OwnOutput {
    /** The input has met the caller's limits, and the output may be larger by its layout and its expanded aliases. */
    public static final Limits UNLIMITED =
            Limits.DEFAULT.withMaxFileSize(Integer.MAX_VALUE).withMaxDepth(Integer.MAX_VALUE);

    private OwnOutput() {}

    /** The name of a JSON file or a table gets {@code .yaml} for its ending, or the reader would take the text for that. */
    public static Document asYaml(JsonNode tree, String name) {
        return Document.of(YamlWriter.write(tree), name.replaceFirst("(?i)\\.(json|csv|tsv)\\z", ".yaml"), UNLIMITED);
    }
}
