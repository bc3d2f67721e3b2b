package dev.setpoint.schema.internal.linkml.syntax;

import dev.setpoint.schema.Document;
import dev.setpoint.schema.Limits;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a compilation needs besides the root schema's text.
 *
 * @param file the file that the root schema came from, for relative imports
 * @param resource the class-path resource that it came from, for the same
 * @param importMap from an import's name or URI to its file, or from a prefix to a folder
 * @param rootClass the class of a document, as the schema writes it or in PascalCase; inferred if null
 * @param exactRanges whether a subclass of a range is refused unless a designator names it
 * @param onlyChecksData whether a faulty definition can wait until data reaches it
 * @param anyClassAsRoot whether to note, for each class, the schema of a document that is an instance of it
 * @param shared what earlier schemas of the run have imported; a new one gives the whole schema
 * @param unsaved what to read in place of some files, by their absolute paths
 */
public record LinkmlOptions(
        @Nullable Path file,
        @Nullable String resource,
        Map<String, Path> importMap,
        ClassLoader classLoader,
        @Nullable String rootClass,
        boolean exactRanges,
        boolean onlyChecksData,
        boolean anyClassAsRoot,
        Limits limits,
        SharedImports shared,
        Map<Path, Document> unsaved) {

    public LinkmlOptions {
        importMap = Map.copyOf(importMap);
    }
}
