package dev.setpoint.validator.spi.compose;

import dev.setpoint.validator.spi.archive.FileTree;
import dev.setpoint.validator.spi.archive.Tarball;
import dev.setpoint.validator.spi.archive.Unpacker;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A Compose file with the files that it brings in, read for its variables. Thread-safe. */
public final class ComposeProject {
    /** In the order in which Compose looks for them. */
    private static final List<String> NAMES =
            List.of(ArchiveLayout.MAIN_FILE, "compose.yml", "docker-compose.yml", "docker-compose.yaml");

    private final ComposeFiles files;
    private final List<String> layoutFaults;

    private ComposeProject(ComposeFiles files, List<String> layoutFaults) {
        this.files = files;
        this.layoutFaults = layoutFaults;
    }

    /** Reads a Compose file, folder or archive. The message of a failure says what is wrong with it. */
    public static ComposeProject read(Path path) throws IOException {
        if (Files.isDirectory(path)) {
            Function<String, Optional<byte[]>> folder = name -> fileIn(path, name);
            return new ComposeProject(new ComposeFiles(folder, mainFiles(folder)), List.of());
        }
        byte[] bytes = Unpacker.bytesOf(path);
        return Tarball.isGzip(bytes)
                ? read(bytes)
                : ofFile(path.getFileName().toString(), bytes, name -> fileIn(path.resolveSibling("."), name));
    }

    /** Reads an archive, or a Compose file that has nothing beside it. */
    public static ComposeProject read(byte[] bytes) throws IOException {
        if (!Tarball.isGzip(bytes)) {
            return ofFile(ArchiveLayout.MAIN_FILE, bytes, name -> Optional.empty());
        }
        List<Tarball.Entry> entries = new Unpacker().entries(bytes);
        FileTree all = FileTree.of(entries);
        FileTree project = all.paths().stream()
                .filter(path -> NAMES.contains(path.substring(path.lastIndexOf('/') + 1)))
                .min(Comparator.comparingInt(path -> path.split("/", -1).length))
                .filter(path -> path.contains("/"))
                .map(path -> all.under(path.substring(0, path.lastIndexOf('/'))))
                .orElse(all);
        ComposeFiles files = new ComposeFiles(project::bytes, mainFiles(project::bytes));
        return new ComposeProject(files, ArchiveLayout.faults(entries, files.secretsIncluded()));
    }

    /** Returns each place where a variable is read. */
    public List<VariableUse> uses() {
        return files.uses();
    }

    /** Returns the variables that the package's own {@code .env} sets. */
    public Map<String, String> presets() {
        return files.presets();
    }

    /** Whether {@link #uses()} is all: no file that it names is out of reach, and no service is given all variables. */
    public boolean isFullyKnown() {
        return files.isFullyKnown();
    }

    /** Words each way in which an archive breaks Margo's layout. A file or a folder breaks none. */
    public List<String> layoutFaults() {
        return layoutFaults;
    }

    private static ComposeProject ofFile(String name, byte[] bytes, Function<String, Optional<byte[]>> beside)
            throws IOException {
        return new ComposeProject(
                new ComposeFiles(path -> path.equals(name) ? Optional.of(bytes) : beside.apply(path), List.of(name)),
                List.of());
    }

    /** Returns the file that Compose takes in a folder, and the one that it lays over that. */
    private static List<String> mainFiles(Function<String, Optional<byte[]>> folder) throws IOException {
        Predicate<String> exists = name -> folder.apply(name).isPresent();
        String main = NAMES.stream()
                .filter(exists)
                .findFirst()
                .orElseThrow(() -> new IOException("it has no " + ArchiveLayout.MAIN_FILE));
        Stream<String> override = NAMES.stream().map(name -> name.replace(".", ".override."));
        return Stream.concat(Stream.of(main), override.filter(exists).limit(1)).toList();
    }

    private static Optional<byte[]> fileIn(Path folder, String name) {
        try {
            Path file = folder.resolve(name);
            return Files.isRegularFile(file) ? Optional.of(Unpacker.bytesOf(file)) : Optional.empty();
        } catch (IOException | InvalidPathException unreadable) {
            return Optional.empty();
        }
    }
}
