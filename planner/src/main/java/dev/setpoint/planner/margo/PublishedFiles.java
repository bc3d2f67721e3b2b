package dev.setpoint.planner.margo;

import dev.setpoint.schema.spi.files.Authorship;
import dev.setpoint.validator.spi.names.margo.DeploymentEntryFields;
import dev.setpoint.validator.spi.names.margo.rc3.StateManifestFields;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;

/** The files of a bundle that Setpoint has written into a folder, as its manifest lists them. */
final class PublishedFiles {

    private PublishedFiles() {}

    /** Returns their paths within the folder; none unless the manifest is in the very form that we write. */
    static Set<String> in(Path folder) throws IOException {
        JsonNode manifest =
                Authorship.dataIfInOurLayout(folder.resolve(Bundle.MANIFEST)).orElse(null);
        if (manifest == null
                || !manifest.has(StateManifestFields.MANIFEST_VERSION)
                || !manifest.has(StateManifestFields.DEPLOYMENTS)) {
            return Set.of();
        }
        Set<String> paths = new TreeSet<>(Set.of(Bundle.MANIFEST));
        if (manifest.hasNonNull(StateManifestFields.BUNDLE)) {
            paths.add(Bundle.ARCHIVE);
        }
        for (JsonNode entry : manifest.path(StateManifestFields.DEPLOYMENTS)) {
            JsonNode id = entry.path(DeploymentEntryFields.DEPLOYMENT_ID);
            if (id.isString() && id.stringValue().matches("[-0-9a-fA-F]{36}")) {
                paths.add(Bundle.pathOf(id.stringValue()));
            }
        }
        return paths;
    }

    /** Returns a function from an absolute file to the folder of the bundle that it is a part of. It reads each manifest once. */
    static Function<Path, Optional<Path>> bundleFinder() {
        Map<Path, Set<String>> byFolder = new HashMap<>();
        return file -> {
            Path parent = file.resolveSibling("");
            boolean deployment = parent.endsWith(Bundle.DEPLOYMENTS) && !file.endsWith(Bundle.MANIFEST);
            String path = (deployment ? Bundle.DEPLOYMENTS + "/" : "") + file.getFileName();
            return Optional.of(deployment ? parent.resolveSibling("") : parent)
                    .filter(folder -> deployment || path.equals(Bundle.MANIFEST))
                    .filter(folder -> byFolder.computeIfAbsent(folder, PublishedFiles::inIfReadable)
                            .contains(path));
        };
    }

    private static Set<String> inIfReadable(Path folder) {
        try {
            return in(folder);
        } catch (IOException e) {
            // The manifest is then an input, and is reported in its turn.
            return Set.of();
        }
    }
}
