package dev.setpoint.generator.internal.files;

import dev.setpoint.schema.spi.files.Authorship;
import dev.setpoint.schema.spi.files.PlannedFile;
import dev.setpoint.schema.spi.files.WholeFile;
import dev.setpoint.schema.spi.files.WriteGuard;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** The files of one run. Nothing reaches the disk until all of them are known. */
public final class PendingFiles {
    /** The first line of every source and page. */
    private static final Pattern SIGNATURE = Pattern.compile("(//|<!--) Written by setpoint\\b");

    private final SortedMap<Path, PlannedFile> files = new TreeMap<>();
    private final Map<Path, Path> folderOf = new HashMap<>();
    private final Set<Path> folders = new HashSet<>();
    private final Set<Path> named = new HashSet<>();

    /** Adds files by their paths within a folder. */
    public void add(Path folder, Map<String, String> contents) throws IOException {
        folders.add(folder.toAbsolutePath().normalize());
        for (Map.Entry<String, String> file : contents.entrySet()) {
            add(folder, file.getKey(), file.getValue().getBytes(StandardCharsets.UTF_8));
        }
    }

    public void add(Path folder, String name, byte[] content) throws IOException {
        Path base = folder.toAbsolutePath().normalize();
        folders.add(base);
        try {
            Path path = base.resolve(name);
            files.put(path, PlannedFile.of(base.relativize(path).toString(), content));
            folderOf.put(path, base);
        } catch (InvalidPathException e) {
            throw new FileSystemException(e.getInput(), null, "this system cannot name a file so; try a UTF-8 locale");
        }
    }

    /** Adds a file that the user named, and so asked to have replaced. If it is a link, the link stays. */
    public void addNamed(Path file, byte[] content) throws IOException {
        Path target = Files.isSymbolicLink(file)
                ? file.toRealPath()
                : file.toAbsolutePath().normalize();
        add(target.resolveSibling(""), String.valueOf(target.getFileName()), content);
        named.add(target);
    }

    public SortedMap<Path, PlannedFile> files() {
        return files;
    }

    /** Returns the files that are missing or differ, and throws if one of them is someone's own work. */
    public List<Path> outdated(Set<Path> writtenBefore, Set<Path> inputs) throws IOException {
        List<Path> outdated = new ArrayList<>();
        List<String> inputNames = inputs.stream().map(Path::toString).toList();
        Map<Path, WriteGuard> guards = new HashMap<>();
        for (Path path : files.keySet()) {
            PlannedFile file = planned(path);
            if (!WholeFile.holds(path, file)) {
                guards.computeIfAbsent(folderOf(path), folder -> new WriteGuard(folder, inputNames, "schemas"))
                        .checkWrite(file.replacing(
                                writtenBefore.contains(path) || named.contains(path)
                                        ? Authorship.ANY
                                        : PendingFiles::isGenerated));
                outdated.add(path);
            }
        }
        return outdated;
    }

    public void write(List<Path> paths) throws IOException {
        for (Path path : paths) {
            WholeFile.write(folderOf(path), planned(path));
        }
    }

    /** Deletes what an earlier run wrote and this one does not, unless it has been edited since. */
    public List<Path> deleteStale(Map<Path, String> writtenBefore) throws IOException {
        List<Path> deleted = new ArrayList<>();
        for (Map.Entry<Path, String> old : writtenBefore.entrySet()) {
            Path path = old.getKey();
            if (!files.containsKey(path) && Fingerprints.ofFile(path).equals(old.getValue())) {
                Files.delete(path);
                deleted.add(path);
                deleteEmptyFolders(path);
            }
        }
        return deleted;
    }

    private Path folderOf(Path path) {
        return Objects.requireNonNull(folderOf.get(path));
    }

    private PlannedFile planned(Path path) {
        return Objects.requireNonNull(files.get(path));
    }

    /** JSON has no comment to sign it with, so a schema is known by its layout. */
    private static boolean isGenerated(Path folder, Path file) throws IOException {
        return file.toString().endsWith(".json")
                ? Authorship.dataIfInOurLayout(file)
                        .filter(schema -> schema.has("$schema"))
                        .isPresent()
                : SIGNATURE
                        .matcher(Files.readString(file, StandardCharsets.ISO_8859_1))
                        .lookingAt();
    }

    private void deleteEmptyFolders(Path deleted) throws IOException {
        for (Path folder = deleted.getParent(); folder != null && isInside(folder); folder = folder.getParent()) {
            try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
                if (entries.iterator().hasNext() || Files.isSymbolicLink(folder)) {
                    return;
                }
            }
            Files.delete(folder);
        }
    }

    private boolean isInside(Path folder) {
        return !folders.contains(folder) && folders.stream().anyMatch(folder::startsWith);
    }
}
