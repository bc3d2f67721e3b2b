package dev.setpoint.validator.spi.format;

import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Where the charts and Compose packages are that Margo's documents are checked against.
 *
 * @param byComponent wins over the folder
 * @param folder what {@code pull} wrote
 */
public record ArtifactPaths(
        Map<String, Path> byComponent, @Nullable Path folder) {
    public static final ArtifactPaths NONE = new ArtifactPaths(Map.of(), null);

    public ArtifactPaths with(String component, Path path) {
        Map<String, Path> more = new TreeMap<>(byComponent);
        more.put(component, path);
        return new ArtifactPaths(Collections.unmodifiableMap(more), folder);
    }

    public ArtifactPaths withFolder(Path pulled) {
        return new ArtifactPaths(byComponent, pulled);
    }

    public boolean isEmpty() {
        return byComponent.isEmpty() && folder == null;
    }
}
