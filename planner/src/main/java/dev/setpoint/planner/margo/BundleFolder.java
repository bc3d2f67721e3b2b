package dev.setpoint.planner.margo;

import static dev.setpoint.validator.spi.names.margo.DeploymentEntryFields.DIGEST;

import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Place;
import dev.setpoint.schema.spi.tree.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The files of a bundle on a disk, as one verification reads them. */
final class BundleFolder {
    /** How much of a bundle is kept in memory. The rest stays in its files. */
    private static final long MOST_KEPT = 16L << 20;

    private final Path folder;
    private final Verification verification;
    private final Set<Path> listed = new HashSet<>();
    private long kept;

    BundleFolder(Path folder, Verification verification) {
        this.folder = folder;
        this.verification = verification;
        listed.add(folder.resolve(Bundle.MANIFEST));
    }

    /** Reads the file that an entry of the manifest stands for, or reports why it cannot be had. */
    Optional<Artifact> read(Node entry, String name, String mediaType, long limit, String option) throws IOException {
        Path file = folder.resolve(name);
        listed.add(file);
        if (!Files.isRegularFile(file)) {
            verification.missing(entry, Words.quote(name));
            return Optional.empty();
        }
        if (Files.size(file) > Math.min(limit, Integer.MAX_VALUE)) {
            verification.tooLarge(entry.get(DIGEST), Words.quote(name) + " has", limit, option);
            return Optional.empty();
        }
        kept += Files.size(file);
        return Optional.of(
                kept <= MOST_KEPT
                        ? new Artifact(Files.readAllBytes(file), mediaType)
                        : Artifact.inFile(file, mediaType));
    }

    /** Reports all that has not been read. Hidden entries at the top, such as {@code .git}, are no part of a bundle. */
    void reportExtraFiles() throws IOException {
        Path deployments = folder.resolve(Bundle.DEPLOYMENTS);
        for (Path entry : entriesOf(folder)) {
            if (entry.equals(deployments) && Files.isDirectory(entry)) {
                entriesOf(deployments).forEach(this::reportIfExtra);
            } else if (!folder.relativize(entry).toString().startsWith(".")) {
                reportIfExtra(entry);
            }
        }
    }

    /** A link that leads nowhere is no file; a run that was killed leaves those for the files that do not count. */
    private void reportIfExtra(Path entry) {
        if (!listed.contains(entry) && Files.exists(entry)) {
            verification.extra(
                    Place.startOf(new Source(entry.toString(), "")),
                    Words.quote(folder.relativize(entry).toString()));
        }
    }

    private static List<Path> entriesOf(Path parent) throws IOException {
        try (Stream<Path> entries = Files.list(parent)) {
            return entries.sorted().toList();
        }
    }
}
