package dev.setpoint.lsp.internal.protocol;

import dev.setpoint.schema.spi.batch.Parallel;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ThreadFactory;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeActionOptions;
import org.eclipse.lsp4j.CompletionOptions;
import org.eclipse.lsp4j.DidChangeWatchedFilesCapabilities;
import org.eclipse.lsp4j.DidChangeWatchedFilesRegistrationOptions;
import org.eclipse.lsp4j.FileSystemWatcher;
import org.eclipse.lsp4j.GeneralClientCapabilities;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializeResult;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.Registration;
import org.eclipse.lsp4j.RegistrationParams;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.ServerInfo;
import org.eclipse.lsp4j.SetTraceParams;
import org.eclipse.lsp4j.TextDocumentSyncKind;
import org.eclipse.lsp4j.TextDocumentSyncOptions;
import org.eclipse.lsp4j.WorkspaceClientCapabilities;
import org.eclipse.lsp4j.WorkspaceFoldersOptions;
import org.eclipse.lsp4j.WorkspaceServerCapabilities;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.eclipse.lsp4j.services.WorkspaceService;
import org.jspecify.annotations.Nullable;

/** One conversation with an editor, from {@code initialize} to {@code exit}. */
public final class EditorSession implements LanguageServer {
    private final CompletableFuture<Boolean> ended = new CompletableFuture<>();
    private final TextDocumentService documents = new DocumentMessages(this::analyst, () -> this.columns);
    private final WorkspaceService folders = new FolderMessages(this::analyst);
    private @Nullable LanguageClient client;
    private volatile @Nullable Analyst analyst;
    private Columns columns = Columns.UTF_16;
    private boolean watchesFiles;
    private volatile boolean isShutDown;

    private EditorSession() {}

    /** Serves until the client says {@code exit} or goes away, and returns whether it had asked for a shutdown. */
    public static boolean serve(InputStream in, OutputStream out) {
        EditorSession session = new EditorSession();
        ExecutorService reader = Executors.newSingleThreadExecutor(daemons("setpoint-reader"));
        Launcher<LanguageClient> launcher = new LSPLauncher.Builder<LanguageClient>()
                .setLocalService(session)
                .setRemoteInterface(LanguageClient.class)
                .setInput(in)
                .setOutput(out)
                .setExecutorService(reader)
                .validateMessages(true)
                .setExceptionHandler(EditorSession::errorOf)
                .create();
        session.client = launcher.getRemoteProxy();
        Future<Void> listening = launcher.startListening();
        // The reader's one thread comes to this when the input ends.
        reader.execute(session::exit);
        boolean orderly = session.ended.join();
        Optional.ofNullable(session.analyst).ifPresent(Analyst::stop);
        listening.cancel(false);
        reader.shutdown();
        return orderly;
    }

    static ThreadFactory daemons(String name) {
        return task -> {
            Thread thread = new Thread(null, task, name, Parallel.DEEP_STACK);
            thread.setDaemon(true);
            return thread;
        };
    }

    @Override
    @SuppressWarnings("deprecation") // Clients without workspace folders still send only a root.
    public CompletableFuture<InitializeResult> initialize(InitializeParams params) {
        if (analyst != null) {
            throw refusal(ResponseErrorCode.InvalidRequest, "the server has been initialized already");
        }
        Optional<ClientCapabilities> theirs = Optional.ofNullable(params.getCapabilities());
        columns = Columns.choose(theirs.map(ClientCapabilities::getGeneral)
                .map(GeneralClientCapabilities::getPositionEncodings)
                .orElse(List.of()));
        watchesFiles = theirs.map(ClientCapabilities::getWorkspace)
                .map(WorkspaceClientCapabilities::getDidChangeWatchedFiles)
                .map(DidChangeWatchedFilesCapabilities::getDynamicRegistration)
                .orElse(false);
        List<Path> roots = FolderMessages.pathsOf(params.getWorkspaceFolders());
        Analyst started = new Analyst(Objects.requireNonNull(client));
        started.refresh(
                roots.isEmpty()
                        ? Optional.ofNullable(params.getRootUri()).flatMap(Buffer::pathOf).stream()
                                .toList()
                        : roots,
                List.of());
        analyst = started;
        return CompletableFuture.completedFuture(new InitializeResult(capabilities(), new ServerInfo("setpoint")));
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored")
    public void initialized(InitializedParams params) {
        if (watchesFiles) {
            FileSystemWatcher watcher = new FileSystemWatcher(Either.forLeft("**/*.{yaml,yml,json,tgz,lock}"));
            Registration registration = new Registration(
                    "files",
                    "workspace/didChangeWatchedFiles",
                    new DidChangeWatchedFilesRegistrationOptions(List.of(watcher)));
            // If the client refuses, opening and saving still make the server look at the disk.

            Objects.requireNonNull(client).registerCapability(new RegistrationParams(List.of(registration)));
        }
    }

    @Override
    public CompletableFuture<Object> shutdown() {
        CompletableFuture<Object> answer = analyst().finish();
        isShutDown = true;
        return answer;
    }

    @Override
    public void exit() {
        ended.complete(isShutDown);
    }

    @Override
    public void setTrace(SetTraceParams params) {
        // There is nothing to trace.
    }

    @Override
    public TextDocumentService getTextDocumentService() {
        return documents;
    }

    @Override
    public WorkspaceService getWorkspaceService() {
        return folders;
    }

    private ServerCapabilities capabilities() {
        TextDocumentSyncOptions sync = new TextDocumentSyncOptions();
        sync.setOpenClose(true);
        sync.setChange(TextDocumentSyncKind.Incremental);
        sync.setSave(true);
        WorkspaceFoldersOptions several = new WorkspaceFoldersOptions();
        several.setSupported(true);
        several.setChangeNotifications(true);
        ServerCapabilities ours = new ServerCapabilities();
        ours.setPositionEncoding(columns.protocolName);
        ours.setTextDocumentSync(sync);
        ours.setCompletionProvider(new CompletionOptions(false, List.of("\"", ".", "[", "{")));
        ours.setHoverProvider(true);
        ours.setDefinitionProvider(true);
        ours.setCodeActionProvider(new CodeActionOptions(List.of(CodeActionKind.QuickFix)));
        ours.setWorkspace(new WorkspaceServerCapabilities(several));
        return ours;
    }

    private Analyst analyst() {
        Analyst started = analyst;
        if (started == null) {
            throw refusal(ResponseErrorCode.ServerNotInitialized, "send `initialize` first");
        }
        if (isShutDown) {
            throw refusal(ResponseErrorCode.InvalidRequest, "the server has been shut down");
        }
        return started;
    }

    /** LSP4J would send a stack trace, also for a request that the server does not offer. */
    private static ResponseError errorOf(Throwable failure) {
        if (failure instanceof ResponseErrorException refused) {
            return refused.getResponseError();
        }
        if (failure instanceof UnsupportedOperationException) {
            return new ResponseError(ResponseErrorCode.MethodNotFound, "Setpoint does not offer this request", null);
        }
        return failure.getCause() != null
                ? errorOf(failure.getCause())
                : new ResponseError(ResponseErrorCode.InternalError, failure.toString(), null);
    }

    private static ResponseErrorException refusal(ResponseErrorCode code, String reason) {
        return new ResponseErrorException(new ResponseError(code, reason, null));
    }
}
