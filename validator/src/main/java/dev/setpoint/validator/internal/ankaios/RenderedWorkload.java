package dev.setpoint.validator.internal.ankaios;

import dev.setpoint.schema.spi.tree.Node;
import java.util.List;

/**
 * A workload with its templates rendered.
 *
 * @param fields the workload as Ankaios reads it: known fields only, and every scalar as text
 */
public record RenderedWorkload(Node fields, RenderedText agent, RenderedText runtimeConfig, List<File> files) {

    /** A file whose content is that of {@code data}, or else of {@code binaryData}. */
    public record File(Node fields, RenderedText content) {

        public boolean isBinary() {
            return content.field().name().equals("binaryData");
        }

        /** Returns the mount point without its leading slash, doubled slashes and {@code .} segments. */
        public String path() {
            return FileRules.path(fields.get("mountPoint"));
        }
    }

    public String name() {
        return fields.name();
    }
}
