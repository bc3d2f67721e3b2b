package dev.setpoint.generator;

import java.nio.file.Path;
import java.util.List;

/**
 * What a run of the {@link Generator} did. Paths are absolute and sorted.
 *
 * @param files all the output, whether this run wrote it or found it up to date
 * @param written the part of it that was new or had changed
 * @param deleted the output of the run before that is no longer produced
 */
public record Generated(List<Path> files, List<Path> written, List<Path> deleted) {
    public Generated {
        files = List.copyOf(files);
        written = List.copyOf(written);
        deleted = List.copyOf(deleted);
    }
}
