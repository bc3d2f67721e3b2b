package dev.setpoint.generator.spi.style;

import dev.setpoint.schema.spi.report.Findings;
import java.util.List;
import java.util.Map;

/** What every {@code Style} also is. Its {@code toString} names all its settings, since that tells whether output is stale. */
public interface StyleWriter {

    /**
     * The classes of some schemas.
     *
     * @param sources each file by its path below a source root
     * @param documents the qualified name of the class of a whole document, for each schema that has one
     */
    record Classes(Map<String, String> sources, Map<SourceSchema, String> documents) {}

    /** Writes the classes, or reports why it cannot. With {@code forValidators}, Jackson must be able to bind them. */
    Classes write(List<SourceSchema> schemas, boolean forValidators, Findings findings);
}
