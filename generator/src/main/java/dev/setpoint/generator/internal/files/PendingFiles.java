package dev.setpoint.generator.internal.files;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.UUID;
import java.util.regex.Pattern;

/** The files of one run. Nothing reaches the disk until all of them are known. */
public final class PendingFiles {
    /** The first line of every source and page. */
    private static final Pattern SIGNATURE = Pattern.compile("(//|<!--) Written by setpoint\\b");

    private final SortedMap<Path, String> files = new TreeMap<>();
    private final Set<Path> folders = new HashSet<>();

    /** Adds files by their paths within a folder. */
    public void add(Path folder, Map<String, String> contents) throws IOException {
        Path base = folder.toAbsolutePath().normalize();
        folders.add(base);
        try {
            contents.forEach((name, content) -> files.put(base.resolve(name), content));
        } catch (InvalidPathException e) {
            throw new FileSystemException(e.getInput(), null, "this system cannot name a file so; try a UTF-8 locale");
        }
    }

    public SortedMap<Path, String> files() {
        return files;
    }

    /** Returns the files that are missing or differ, and throws if one of them is someone's own work. */
    public List<Path> outdated(Set<Path> writtenBefore, Set<Path> inputs) throws IOException {
        List<Path> outdated = new ArrayList<>();
        for (Map.Entry<Path, String> file : files.entrySet()) {
            Path path = file.getKey();
            if (holds(path, file.getValue())) {
                continue;
            }
            if (Files.exists(path) && !writtenBefore.contains(path)) {
                checkReplaceable(path, file.getValue(), inputs);
            }
            outdated.add(path);
        }
        return outdated;
    }

    public void write(List<Path> paths) throws IOException {
        for (Path path : paths) {
            replace(path, files.getOrDefault(path, ""));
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

    /** Writes a file whole or not at all. */
    static void replace(Path file, String content) throws IOException {
        Files.createDirectories(file.resolveSibling(""));
        Path target = Files.exists(file) ? file.toRealPath() : file;
        Path staged = target.resolveSibling(".setpoint-" + UUID.randomUUID());
        try {
            Files.write(staged, content.getBytes(StandardCharsets.UTF_8));
            Files.move(staged, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(staged);
        }
    }

    private static boolean holds(Path file, String content) throws IOException {
        return Files.isRegularFile(file)
                && Arrays.equals(Files.readAllBytes(file), content.getBytes(StandardCharsets.UTF_8));
    }

    private static void checkReplaceable(Path path, String content, Set<Path> inputs) throws IOException {
        if (!Files.isRegularFile(path)) {
            throw new FileSystemException(path.toString(), null, "not a regular file");
        }
        for (Path input : inputs) {
            if (Files.isSameFile(input, path)) {
                throw new FileSystemException(
                        path.toString(), null, "this is one of the schemas; write to another place");
            }
        }
        if (SIGNATURE.matcher(content).lookingAt()
                && !SIGNATURE
                        .matcher(Files.readString(path, StandardCharsets.ISO_8859_1))
                        .lookingAt()) {
            throw new FileSystemException(
                    path.toString(),
                    null,
                    "setpoint did not write this file and will not replace it; move it, or write to another place");
        }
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
