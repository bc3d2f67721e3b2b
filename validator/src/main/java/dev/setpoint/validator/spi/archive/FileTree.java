package dev.setpoint.validator.spi.archive;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** The files of a folder or an archive, by their paths with {@code /}. */
public final class FileTree {
    private final NavigableMap<String, byte[]> files;

    FileTree(NavigableMap<String, byte[]> files) {
        this.files = files;
    }

    /** Takes the files of an archive. A link stands for the file of the archive that it leads to, if there is one. */
    public static FileTree of(List<Tarball.Entry> entries) {
        NavigableMap<String, byte[]> files = new TreeMap<>();
        for (Tarball.Entry entry : entries) {
            if (entry.type() == Tarball.EntryType.FILE) {
                resolve("", entry.name()).ifPresent(name -> files.put(name, entry.content()));
            }
        }
        for (Tarball.Entry entry : entries) {
            targetOf(entry)
                    .map(files::get)
                    .ifPresent(content -> resolve("", entry.name()).ifPresent(name -> files.put(name, content)));
        }
        return new FileTree(files);
    }

    /** Returns the path from the archive's root that a link leads to; none if it leads out, or is no link. */
    public static Optional<String> targetOf(Tarball.Entry link) {
        return switch (link.type()) {
            case SYMBOLIC_LINK -> resolve(link.name(), link.target());
            case HARD_LINK -> resolve("", link.target());
            default -> Optional.empty();
        };
    }

    /** Returns what a path that is written in a file names; none if it is absolute or leads above the root. */
    public static Optional<String> resolve(String file, String path) {
        Deque<String> names = new ArrayDeque<>();
        for (String name : (file.substring(0, file.lastIndexOf('/') + 1) + path).split("/", -1)) {
            if (name.equals("..")) {
                if (names.pollLast() == null) {
                    return Optional.empty();
                }
            } else if (!name.isEmpty() && !name.equals(".")) {
                names.add(name);
            }
        }
        return path.startsWith("/") ? Optional.empty() : Optional.of(String.join("/", names));
    }

    /** Returns the paths of all files, sorted. */
    public Set<String> paths() {
        return Collections.unmodifiableSet(files.keySet());
    }

    /** Returns the names of the files and folders at the top. */
    public List<String> topNames() {
        return paths().stream().map(path -> path.split("/", 2)[0]).distinct().toList();
    }

    public Optional<byte[]> bytes(String path) {
        return Optional.ofNullable(files.get(path));
    }

    /** Returns a file as UTF-8; one that is not there is empty. */
    public String text(String path) {
        return bytes(path).map(bytes -> new String(bytes, UTF_8)).orElse("");
    }

    /** Returns the files below a folder, by their paths from there. */
    public FileTree under(String folder) {
        NavigableMap<String, byte[]> below = new TreeMap<>();
        // `0` is the character after `/`.
        files.subMap(folder + "/", folder + "0")
                .forEach((path, content) -> below.put(path.substring(folder.length() + 1), content));
        return new FileTree(below);
    }
}
