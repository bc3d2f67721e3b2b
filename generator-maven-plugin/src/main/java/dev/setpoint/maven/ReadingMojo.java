package dev.setpoint.maven;

import dev.setpoint.schema.Limits;
import dev.setpoint.schema.spi.batch.Sizes;
import java.io.File;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** The parameters that say how both goals read their files. */
abstract class ReadingMojo extends AbstractMojo {
    /** The class that a document is an instance of. The default is the schema's own root. */
    @Parameter(property = "setpoint.rootClass")
    private @Nullable String rootClass;

    /** A YAML or JSON file that maps an import's name or URI to a local path. Nothing is ever downloaded. */
    @Parameter(property = "setpoint.importMap")
    private @Nullable File importMap;

    /** The most bytes of one file, such as <code>128MiB</code>. The default is 64 MiB. */
    @Parameter(property = "setpoint.maxFileSize")
    private @Nullable String maxFileSize;

    /** The most levels of nesting. The default is 200. */
    @Parameter(property = "setpoint.maxDepth")
    private @Nullable Integer maxDepth;

    /** The most nodes that aliases may add to one file. The default is 1,000,000. */
    @Parameter(property = "setpoint.maxAliasNodes")
    private @Nullable Integer maxAliasNodes;

    final Optional<String> rootClass() {
        return Optional.ofNullable(rootClass);
    }

    final Optional<Path> importMap() {
        return Optional.ofNullable(importMap).map(File::toPath);
    }

    /** Throws {@link IllegalArgumentException} for a malformed limit. */
    Limits limits() {
        Limits usual = Limits.DEFAULT;
        return usual.withMaxFileSize(maxFileSize == null ? usual.maxFileSize() : Sizes.parse(maxFileSize))
                .withMaxDepth(Objects.requireNonNullElse(maxDepth, usual.maxDepth()))
                .withMaxAliasNodes(Objects.requireNonNullElse(maxAliasNodes, usual.maxAliasNodes()));
    }
}
