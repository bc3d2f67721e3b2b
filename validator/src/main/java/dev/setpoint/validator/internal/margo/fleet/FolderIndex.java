package dev.setpoint.validator.internal.margo.fleet;

import dev.setpoint.schema.spi.tree.Node;
import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Finds the documents that lie nearest to a file: those under its deepest folder that has any, and of these the least
 * deep. What lies in another site, which is a folder with deployments of its own, comes last or not at all.
 */
final class FolderIndex<T> {
    private final Set<Path> sites;
    private final Map<Path, Nearest<T>> inReach = new HashMap<>();
    private final Map<Path, Nearest<T>> anywhere = new HashMap<>();

    private record Nearest<T>(int depth, List<T> items) {}

    /** Takes every folder that has a deployment in or below it. */
    FolderIndex(Set<Path> sites) {
        this.sites = sites;
    }

    /** Returns the folder of a document's file, and each one above it. */
    static List<Path> above(Node root) {
        List<Path> folders = new ArrayList<>();
        for (Path folder = fileOf(root).getParent(); folder != null; folder = folder.getParent()) {
            folders.add(folder);
        }
        return folders;
    }

    /** Returns what {@link #above} gives for any of the documents. Paths are costly, so each folder is resolved once. */
    static Set<Path> aboveAny(List<Node> roots) {
        Set<String> written = new HashSet<>();
        Set<Path> folders = new HashSet<>();
        for (Node root : roots) {
            String name = root.source().name();
            int end = Math.max(name.lastIndexOf('/'), name.lastIndexOf(File.separatorChar));
            if (written.add(name.substring(0, end + 1))) {
                folders.addAll(above(root));
            }
        }
        return folders;
    }

    /** A document that is no file counts as one in the working folder. */
    static Path fileOf(Node root) {
        try {
            return Path.of(root.source().name()).toAbsolutePath().normalize();
        } catch (InvalidPathException e) {
            return Path.of("-").toAbsolutePath();
        }
    }

    void add(Node root, T item) {
        boolean withinSite = true;
        int depth = 0;
        for (Path folder : above(root)) {
            offer(anywhere, folder, depth, item);
            if (withinSite) {
                offer(inReach, folder, depth, item);
            }
            withinSite &= !sites.contains(folder);
            depth++;
        }
    }

    /** Returns the nearest that belong to no other site; several if they are equally near. */
    List<T> nearestInReach(Node root) {
        return nearest(inReach, root);
    }

    /** Falls back on those of other sites. */
    List<T> nearest(Node root) {
        List<T> own = nearestInReach(root);
        return own.isEmpty() ? nearest(anywhere, root) : own;
    }

    private List<T> nearest(Map<Path, Nearest<T>> index, Node root) {
        return above(root).stream()
                .filter(index::containsKey)
                .findFirst()
                .map(index::get)
                .map(Nearest::items)
                .orElse(List.of());
    }

    private void offer(Map<Path, Nearest<T>> index, Path folder, int depth, T item) {
        Nearest<T> nearest = index.get(folder);
        if (nearest == null || depth < nearest.depth) {
            nearest = new Nearest<>(depth, new ArrayList<>());
            index.put(folder, nearest);
        }
        if (depth == nearest.depth) {
            nearest.items.add(item);
        }
    }
}
