package dev.setpoint.lsp.internal.protocol;

import dev.setpoint.lsp.internal.assist.Assistant;
import dev.setpoint.schema.Finding;
import dev.setpoint.validator.spi.editor.Workspace;
import dev.setpoint.validator.spi.editor.Workspaces;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.services.LanguageClient;
import org.jspecify.annotations.Nullable;

/**
 * Does all work on documents, on one thread of its own, so that the thread that reads messages never waits. Files are
 * checked one at a time, the last edited first, and requests get their turn in between.
 */
final class Analyst {
    private final LanguageClient client;
    private final Map<String, Buffer> buffers = new ConcurrentHashMap<>();
    private final ExecutorService thread = new ThreadPoolExecutor(
            1,
            1,
            0,
            TimeUnit.SECONDS,
            new LinkedBlockingQueue<>(),
            EditorSession.daemons("setpoint-analyst"),
            new ThreadPoolExecutor.DiscardPolicy());

    // Only that thread touches the rest.
    private BooleanSupplier isStale = () -> false;
    private boolean isCheckQueued;
    private final Workspaces workspaces = new Workspaces(this::stopIfStale);
    private final Deque<String> unchecked = new ArrayDeque<>();
    private final Map<Buffer, List<Finding>> checked = new HashMap<>();
    private final Map<String, PublishDiagnosticsParams> published = new HashMap<>();
    private final Set<String> told = new HashSet<>();

    /** Work that may read files. */
    interface Task<T> {
        @Nullable
        T run() throws IOException;
    }

    Analyst(LanguageClient client) {
        this.client = client;
    }

    Optional<Buffer> buffer(String uri) {
        return Optional.ofNullable(buffers.get(uri));
    }

    Collection<Buffer> buffers() {
        return buffers.values();
    }

    /** A second name for a file that is open is taken as a document of its own, since a file has one text. */
    void open(Buffer buffer) {
        boolean taken = buffers.values().stream()
                .anyMatch(other ->
                        other.path().equals(buffer.path()) && !other.uri().equals(buffer.uri()));
        update(taken ? buffer.detached() : buffer);
    }

    /** From this moment, a check of an earlier version is stale. */
    void update(Buffer buffer) {
        buffers.put(buffer.uri(), buffer);
        later(() -> {
            unchecked.remove(buffer.uri());
            unchecked.addFirst(buffer.uri());
        });
    }

    void close(String uri) {
        Buffer buffer = buffers.remove(uri);
        if (buffer != null) {
            later(() -> {
                workspaces.close(buffer.path());
                published.remove(uri);
                client.publishDiagnostics(new PublishDiagnosticsParams(uri, List.of()));
                recheckAll();
            });
        }
    }

    /** Looks at the disk again, with these changes to the editor's folders. */
    void refresh(List<Path> added, List<Path> removed) {
        later(() -> {
            workspaces.changeFolders(added, removed);
            recheckAll();
        });
    }

    /** Runs a request in its turn. Cancelling the answer stops the work. */
    <T> CompletableFuture<T> answer(Task<T> task) {
        CompletableFuture<T> answer = new CompletableFuture<>();
        thread.execute(() -> {
            isStale = answer::isCancelled;
            try {
                stopIfStale();
                answer.complete(task.run());
            } catch (CancellationException e) {
                answer.cancel(false);
            } catch (IOException | RuntimeException | VirtualMachineError | LinkageError e) {
                answer.completeExceptionally(new ResponseErrorException(
                        new ResponseError(ResponseErrorCode.RequestFailed, "Setpoint could not answer: " + e, null)));
            }
            checkNext();
        });
        return answer;
    }

    /** For a task of {@link #answer}. */
    Assistant assistant(Buffer buffer) throws IOException {
        Workspace workspace = workspaceOf(buffer);
        return new Assistant(workspace, buffer.path(), buffer.content());
    }

    /** For a task of {@link #answer}. */
    List<Finding> findings(Buffer buffer) throws IOException {
        Workspace workspace = workspaceOf(buffer);
        List<Finding> findings = checked.get(buffer);
        if (findings == null) {
            findings = workspace.findings(buffer.path());
            checked.keySet().removeIf(earlier -> earlier.uri().equals(buffer.uri()));
            checked.put(buffer, findings);
        }
        return findings;
    }

    /** Answers once every open file has its diagnostics, so that a client which waits for nothing else still gets them. */
    CompletableFuture<Object> finish() {
        return answer(() -> {
            while (!unchecked.isEmpty()) {
                checkFirst();
            }
            return null;
        });
    }

    /** Lets the work that has been asked for end. Only a client that no longer reads makes that take long. */
    void stop() {
        finish().completeOnTimeout(true, 1, TimeUnit.MINUTES)
                .exceptionally(failure -> true)
                .join();
        thread.shutdown();
    }

    /** Gives the workspaces this version of one file, and the latest of all others. */
    private Workspace workspaceOf(Buffer buffer) throws IOException {
        boolean affectsOthers = false;
        for (Buffer other : buffers.values()) {
            if (!other.path().equals(buffer.path())) {
                affectsOthers |= workspaces.of(other.path()).edit(other.path(), other.text());
            }
        }
        Workspace workspace = workspaces.of(buffer.path());
        if (workspace.edit(buffer.path(), buffer.text()) || affectsOthers) {
            recheckAll();
        }
        workspace.updateSettings();
        return workspace;
    }

    private void recheckAll() {
        checked.clear();
        buffers.keySet().stream()
                .filter(uri -> !unchecked.contains(uri))
                .toList()
                .forEach(unchecked::addLast);
    }

    private void later(Runnable step) {
        thread.execute(() -> {
            step.run();
            checkNext();
        });
    }

    /** Keeps one check queued, behind what the client has sent meanwhile, so that a request waits for one at most. */
    private void checkNext() {
        if (!unchecked.isEmpty() && !isCheckQueued) {
            isCheckQueued = true;
            later(() -> {
                isCheckQueued = false;
                checkFirst();
            });
        }
    }

    private void checkFirst() {
        String uri = unchecked.peekFirst();
        if (uri != null) {
            buffer(uri).ifPresent(this::check);
            unchecked.remove(uri);
        }
    }

    private void check(Buffer buffer) {
        isStale = () -> !buffer.equals(buffers.get(buffer.uri()));
        List<Diagnostic> diagnostics = List.of();
        try {
            diagnostics = findings(buffer).stream()
                    .map(new Answers(buffer)::diagnostic)
                    .toList();
            tellOfSettings(buffer.path());
        } catch (CancellationException stale) {
            return;
        } catch (IOException | RuntimeException | VirtualMachineError | LinkageError e) {
            client.showMessage(
                    new MessageParams(MessageType.Error, "Setpoint could not check " + buffer.path() + ": " + e));
        }
        PublishDiagnosticsParams news = new PublishDiagnosticsParams(buffer.uri(), diagnostics, buffer.version());
        if (!isStale.getAsBoolean() && !news.equals(published.put(buffer.uri(), news))) {
            client.publishDiagnostics(news);
        }
    }

    /** An error in a file that is open shows there. Any other would go unseen, so the user is told of it once. */
    private void tellOfSettings(Path file) {
        workspaces
                .of(file)
                .settingsError()
                .filter(error -> buffers.values().stream()
                        .noneMatch(open -> open.path().toString().equals(error.file())))
                .filter(error -> told.add(error.toString()))
                .ifPresent(error -> client.showMessage(new MessageParams(
                        MessageType.Warning, "Setpoint cannot use the project's settings: " + error)));
    }

    private void stopIfStale() {
        if (isStale.getAsBoolean()) {
            throw new CancellationException();
        }
    }
}
