package dev.setpoint.lsp.internal.protocol;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.eclipse.lsp4j.DidChangeConfigurationParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.DidChangeWorkspaceFoldersParams;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.lsp4j.services.WorkspaceService;
import org.jspecify.annotations.Nullable;

/** Takes the messages about the editor's folders and the files in them. */
final class FolderMessages implements WorkspaceService {
    private final Supplier<Analyst> analyst;

    FolderMessages(Supplier<Analyst> analyst) {
        this.analyst = analyst;
    }

    static List<Path> pathsOf(@Nullable List<WorkspaceFolder> folders) {
        return folders == null
                ? List.of()
                : folders.stream()
                        .flatMap(folder -> Buffer.pathOf(folder.getUri()).stream())
                        .toList();
    }

    @Override
    public void didChangeConfiguration(DidChangeConfigurationParams params) {
        // The only settings are the project's, which the command shares.
    }

    @Override
    public void didChangeWatchedFiles(DidChangeWatchedFilesParams params) {
        analyst.get().refresh(List.of(), List.of());
    }

    @Override
    public void didChangeWorkspaceFolders(DidChangeWorkspaceFoldersParams params) {
        analyst.get()
                .refresh(
                        pathsOf(params.getEvent().getAdded()),
                        pathsOf(params.getEvent().getRemoved()));
    }
}
