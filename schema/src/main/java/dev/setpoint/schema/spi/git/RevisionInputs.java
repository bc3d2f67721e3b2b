package dev.setpoint.schema.spi.git;

import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.Limits;
import dev.setpoint.schema.Report;
import dev.setpoint.schema.Severity;
import dev.setpoint.schema.spi.batch.Exclusions;
import dev.setpoint.schema.spi.batch.FoundDocuments;
import dev.setpoint.schema.spi.batch.Input;
import dev.setpoint.schema.spi.batch.Inputs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Finds the documents behind some paths as a revision had them. They can be read while the revision is open. */
public record RevisionInputs(GitRevision revision, Exclusions exclusions, Limits limits) {

    /** Both states of some paths. One that only a side has is empty on the other. */
    public record Sides(List<Document> before, List<Path> remaining) {}

    /** Throws {@link IOException} for a path that neither side has, or that lies outside the repository. */
    public Sides sidesOf(List<Path> paths) throws IOException {
        List<Document> before = documents(paths);
        for (Path path : paths) {
            Path copy = revision.copyOf(path);
            if (!Files.exists(path) && !Files.exists(copy)) {
                throw new NoSuchFileException(path.toString());
            } else if (copy.equals(path)) {
                throw new IOException(path + " is not in the Git repository " + revision.workTree());
            }
        }
        return new Sides(before, paths.stream().filter(Files::exists).toList());
    }

    /** Names each document as Git does, such as {@code main:fleet/line-1.yaml}. */
    public List<Document> documents(List<Path> paths) throws IOException {
        List<Path> copies = new ArrayList<>();
        List<Path> originals = new ArrayList<>();
        for (Path path : paths) {
            Path copy = revision.copy(path);
            if (Files.exists(copy)) {
                copies.add(copy);
                originals.add(path);
            }
        }
        List<Input> inputs = new ArrayList<>();
        Inputs.of(copies, Exclusions.NONE).skippingCharts().forEachRemaining(input -> {
            if (!isExcluded(Path.of(input.name()), copies, originals)) {
                inputs.add(input.renamed(revision.naming(input.name()), limits));
            }
        });
        return new FoundDocuments(paths, inputs.iterator());
    }

    /** Drops the warnings in the revision's documents, which nobody can mend any more. */
    public <T> Checked<T> withoutOldWarnings(Checked<T> result) {
        Report all = result.report();
        Report report = new Report(
                all.documents(),
                all.skipped(),
                all.findings().stream()
                        .filter(finding -> finding.severity() == Severity.ERROR || !revision.names(finding.file()))
                        .toList());
        return result.value().map(value -> Checked.of(value, report)).orElseGet(() -> Checked.failed(report));
    }

    /** The globs are meant for the paths as the user wrote them, and not for the copies. */
    private boolean isExcluded(Path file, List<Path> copies, List<Path> originals) {
        for (int i = 0; i < copies.size(); i++) {
            for (Path at = file; at != null && at.startsWith(copies.get(i)); at = at.getParent()) {
                if (exclusions.excludes(originals.get(i).resolve(copies.get(i).relativize(at)))) {
                    return true;
                }
            }
        }
        return false;
    }
}
