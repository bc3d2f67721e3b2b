package dev.setpoint.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CodeActionContext;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.GeneralClientCapabilities;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializeResult;
import org.eclipse.lsp4j.MessageActionItem;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ShowMessageRequestParams;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;

/** A client that talks to the server over streams. In the texts that it takes, {@code ‸} is the cursor. */
final class Editor implements LanguageClient, AutoCloseable {
    final LanguageServer server;
    final OutputStream wire;
    final CompletableFuture<Integer> status = new CompletableFuture<>();
    final List<String> messages = new CopyOnWriteArrayList<>();
    final InitializeResult initialized;
    private final Path folder;
    private final Map<String, String> texts = new HashMap<>();
    private final Map<String, PublishDiagnosticsParams> published = new HashMap<>();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private int version;

    Editor(Path folder, String... encodings) throws Exception {
        this.folder = folder;
        Pipe up = Pipe.open();
        Pipe down = Pipe.open();
        wire = Channels.newOutputStream(up.sink());
        threads.execute(() -> {
            try (OutputStream out = Channels.newOutputStream(down.sink())) {
                status.complete(SetpointServer.serve(Channels.newInputStream(up.source()), out));
            } catch (IOException e) {
                status.completeExceptionally(e);
            }
        });
        Launcher<LanguageServer> launcher =
                LSPLauncher.createClientLauncher(this, Channels.newInputStream(down.source()), wire, threads, null);
        launcher.startListening();
        server = launcher.getRemoteProxy();
        InitializeParams params = new InitializeParams();
        params.setWorkspaceFolders(List.of(new WorkspaceFolder(folder.toUri().toString(), "project")));
        params.setCapabilities(new ClientCapabilities());
        params.getCapabilities().setGeneral(new GeneralClientCapabilities());
        params.getCapabilities().getGeneral().setPositionEncodings(List.of(encodings));
        initialized = await(server.initialize(params));
    }

    static <T> T await(CompletableFuture<T> answer) throws Exception {
        return answer.get(120, TimeUnit.SECONDS);
    }

    String uri(String file) {
        return folder.resolve(file).toUri().toString();
    }

    void save(String file, String text) throws IOException {
        Files.createDirectories(folder.resolve(file).getParent());
        Files.writeString(folder.resolve(file), text);
    }

    /** Opens a file or replaces its text, and returns where the cursor is. */
    Position type(String file, String marked) {
        String text = marked.replace("‸", "");
        if (texts.put(file, text) == null) {
            server.getTextDocumentService()
                    .didOpen(new DidOpenTextDocumentParams(new TextDocumentItem(uri(file), "yaml", ++version, text)));
        } else {
            change(file, new TextDocumentContentChangeEvent(text));
        }
        String before = marked.substring(0, Math.max(0, marked.indexOf('‸')));
        return new Position(
                (int) before.chars().filter(c -> c == '\n').count(), before.length() - before.lastIndexOf('\n') - 1);
    }

    void change(String file, TextDocumentContentChangeEvent change) {
        server.getTextDocumentService()
                .didChange(new DidChangeTextDocumentParams(
                        new VersionedTextDocumentIdentifier(uri(file), ++version), List.of(change)));
    }

    /** Returns the diagnostics of a file's text, which is sent now. */
    List<Diagnostic> check(String file, String text) throws InterruptedException {
        type(file, text);
        return latest(file);
    }

    /** Waits for the diagnostics of the last change, which was to this file. */
    List<Diagnostic> latest(String file) throws InterruptedException {
        return awaitNews(file, news -> Integer.valueOf(version).equals(news.getVersion()));
    }

    /** Waits until a file has findings of just these rules. */
    void expect(String file, String... rules) throws InterruptedException {
        awaitNews(file, news -> rulesOf(news.getDiagnostics()).equals(List.of(rules)));
    }

    static List<String> rulesOf(List<Diagnostic> diagnostics) {
        return diagnostics.stream().map(each -> each.getCode().getLeft()).toList();
    }

    List<CompletionItem> items(String file, String text) throws Exception {
        Position cursor = type(file, text);
        return await(server.getTextDocumentService().completion(new CompletionParams(id(file), cursor)))
                .getRight()
                .getItems();
    }

    List<String> complete(String file, String text) throws Exception {
        return items(file, text).stream().map(CompletionItem::getLabel).toList();
    }

    /** Returns the text after a completion is chosen. */
    String choose(String file, String text, String label) throws Exception {
        List<CompletionItem> items = items(file, text);
        assertThat(items).extracting(CompletionItem::getLabel).contains(label);
        return apply(
                file,
                items.stream()
                        .filter(item -> item.getLabel().equals(label))
                        .map(item -> item.getTextEdit().getLeft())
                        .toList());
    }

    String hover(String file, String text) throws Exception {
        Hover hover = await(server.getTextDocumentService().hover(new HoverParams(id(file), type(file, text))));
        return hover == null ? "" : hover.getContents().getRight().getValue();
    }

    /** Returns each target as its file's name and its line, from 1. */
    List<String> definition(String file, String text) throws Exception {
        return await(server.getTextDocumentService().definition(new DefinitionParams(id(file), type(file, text))))
                .getLeft()
                .stream()
                .map(target -> folder.relativize(Path.of(URI.create(target.getUri()))) + ":"
                        + (target.getRange().getStart().getLine() + 1))
                .toList();
    }

    /** Returns the text that each quick fix at the cursor would leave. */
    List<String> fixes(String file, String text) throws Exception {
        Position cursor = type(file, text);
        return await(server.getTextDocumentService()
                        .codeAction(new CodeActionParams(
                                id(file), new Range(cursor, cursor), new CodeActionContext(List.of()))))
                .stream()
                .map(action ->
                        apply(file, action.getRight().getEdit().getChanges().get(uri(file))))
                .toList();
    }

    TextDocumentIdentifier id(String file) {
        return new TextDocumentIdentifier(uri(file));
    }

    private String apply(String file, List<TextEdit> edits) {
        String text = texts.get(file);
        for (int i = edits.size() - 1; i >= 0; i--) {
            Range range = edits.get(i).getRange();
            text = text.substring(0, offset(text, range.getStart()))
                    + edits.get(i).getNewText()
                    + text.substring(offset(text, range.getEnd()));
        }
        return text;
    }

    private static int offset(String text, Position position) {
        int start = 0;
        for (int line = 0; line < position.getLine(); line++) {
            start = text.indexOf('\n', start) + 1;
        }
        return start + position.getCharacter();
    }

    private synchronized List<Diagnostic> awaitNews(String file, Predicate<PublishDiagnosticsParams> test)
            throws InterruptedException {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(60);
        while (!published.containsKey(uri(file)) || !test.test(published.get(uri(file)))) {
            assertThat(System.nanoTime())
                    .as(() -> "still " + published.get(uri(file)) + messages)
                    .isLessThan(deadline);
            wait(1000);
        }
        return published.get(uri(file)).getDiagnostics();
    }

    @Override
    public synchronized void publishDiagnostics(PublishDiagnosticsParams news) {
        published.put(news.getUri(), news);
        notifyAll();
    }

    @Override
    public void showMessage(MessageParams message) {
        messages.add(message.getMessage());
    }

    @Override
    public void logMessage(MessageParams message) {
        showMessage(message);
    }

    @Override
    public void telemetryEvent(Object event) {
        messages.add(event.toString());
    }

    @Override
    public CompletableFuture<MessageActionItem> showMessageRequest(ShowMessageRequestParams request) {
        throw new UnsupportedOperationException();
    }

    @Override
    public void close() throws IOException {
        wire.close();
        status.join();
        threads.shutdown();
    }
}
