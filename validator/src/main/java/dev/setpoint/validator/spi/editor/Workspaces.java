package dev.setpoint.validator.spi.editor;

import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The workspaces of one editor, and which of them a file belongs to. Not thread-safe. */
public final class Workspaces {
    private final Runnable checkpoint;
    private final Set<Path> folders = new HashSet<>();
    private final Map<Optional<Path>, Workspace> byFolder = new HashMap<>();
    private final Map<Path, Workspace> byFile = new HashMap<>();

    /** The checkpoint runs between the steps of long work, and may throw to cancel it. */
    public Workspaces(Runnable checkpoint) {
        this.checkpoint = checkpoint;
    }

    public void changeFolders(Collection<Path> added, Collection<Path> removed) {
        folders.removeAll(removed);
        folders.addAll(added);
        removed.forEach(folder -> byFolder.remove(Optional.of(folder)));
        refresh();
    }

    /** Returns the workspace of a file that is open, or is about to be. */
    public Workspace of(Path file) {
        return byFile.computeIfAbsent(file, this::find);
    }

    public void close(Path file) {
        Optional.ofNullable(byFile.remove(file)).ifPresent(workspace -> workspace.close(file));
    }

    /** Notes that files on disk may have changed. One that now belongs elsewhere needs its text given again. */
    public void refresh() {
        byFolder.values().forEach(Workspace::refresh);
        List.copyOf(byFile.keySet()).stream()
                .filter(file -> !find(file).equals(byFile.get(file)))
                .forEach(this::close);
    }

    /** The settings of the editor's folder count, as for a command that is run there. Without any, the file's nearest do. */
    private Workspace find(Path file) {
        Optional<Path> opened =
                folders.stream().filter(file::startsWith).max(Comparator.comparingInt(Path::getNameCount));
        Optional<Path> folder = opened.filter(
                        root -> ActiveSettings.fileAbove(root).isPresent())
                .or(() -> ActiveSettings.fileAbove(file.getParent()).map(Path::getParent))
                .or(() -> opened);
        return byFolder.computeIfAbsent(folder, key -> new Workspace(key.orElse(null), checkpoint));
    }
}
