package dev.setpoint.validator.spi.ankaios.view;

import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.names.ankaios.WorkloadFileFields;
import java.util.List;

/**
 * A workload with its templates rendered.
 *
 * @param fields the workload as Ankaios reads it: known fields only, and every scalar as text
 */
public record RenderedWorkload(Node fields, RenderedText agent, RenderedText runtimeConfig, List<File> files) {

    /**
     * A file whose content is that of {@code data}, or else of {@code binaryData}.
     *
     * @param path the mount point without its leading slash, doubled slashes and {@code .} segments
     */
    public record File(Node fields, String path, RenderedText content) {

        public boolean isBinary() {
            return content.field().name().equals(WorkloadFileFields.BINARY_DATA);
        }
    }

    public String name() {
        return fields.name();
    }
}
