package dev.setpoint.lsp.internal.protocol;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionContext;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionList;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DidSaveTextDocumentParams;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.LocationLink;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.jspecify.annotations.Nullable;

/** Takes the messages about documents. Each request is answered for the text as it was when the request came. */
final class DocumentMessages implements TextDocumentService {
    private final Supplier<Analyst> analyst;
    private final Supplier<Columns> columns;

    private interface Question<T> {
        @Nullable
        T ask(Analyst analyst, Buffer buffer) throws IOException;
    }

    DocumentMessages(Supplier<Analyst> analyst, Supplier<Columns> columns) {
        this.analyst = analyst;
        this.columns = columns;
    }

    /** Not every client watches files, so opening and saving are occasions to look at the disk. */
    @Override
    public void didOpen(DidOpenTextDocumentParams params) {
        analyst.get().refresh(List.of(), List.of());
        analyst.get().open(Buffer.open(params.getTextDocument(), columns.get()));
    }

    @Override
    public void didChange(DidChangeTextDocumentParams params) {
        VersionedTextDocumentIdentifier id = params.getTextDocument();
        analyst.get()
                .buffer(id.getUri())
                .map(buffer -> buffer.changed(
                        Objects.requireNonNullElse(id.getVersion(), buffer.version()), params.getContentChanges()))
                .ifPresent(analyst.get()::update);
    }

    @Override
    public void didSave(DidSaveTextDocumentParams params) {
        analyst.get().refresh(List.of(), List.of());
    }

    @Override
    public void didClose(DidCloseTextDocumentParams params) {
        analyst.get().close(params.getTextDocument().getUri());
    }

    @Override
    public CompletableFuture<Either<List<CompletionItem>, CompletionList>> completion(CompletionParams params) {
        return ask(
                params.getTextDocument(),
                (work, buffer) -> Either.forRight(new CompletionList(
                        false,
                        new Answers(buffer)
                                .completions(work.assistant(buffer).complete(buffer.offset(params.getPosition()))))));
    }

    @Override
    public CompletableFuture<Hover> hover(HoverParams params) {
        return ask(
                params.getTextDocument(),
                (work, buffer) -> new Answers(buffer)
                        .hover(
                                work.assistant(buffer).explain(buffer.offset(params.getPosition())),
                                work.findings(buffer),
                                params.getPosition()));
    }

    @Override
    public CompletableFuture<Either<List<? extends Location>, List<? extends LocationLink>>> definition(
            DefinitionParams params) {
        return ask(
                params.getTextDocument(),
                (work, buffer) -> Either.forLeft(new Answers(buffer)
                        .definitions(
                                work.assistant(buffer).explain(buffer.offset(params.getPosition())), work.buffers())));
    }

    @Override
    public CompletableFuture<List<Either<Command, CodeAction>>> codeAction(CodeActionParams params) {
        boolean wanted = Optional.ofNullable(params.getContext())
                .map(CodeActionContext::getOnly)
                .map(kinds -> kinds.contains(CodeActionKind.QuickFix) || kinds.contains(CodeActionKind.Empty))
                .orElse(true);
        return ask(
                params.getTextDocument(),
                (work, buffer) -> new Answers(buffer)
                        .quickFixes(wanted ? work.findings(buffer) : List.of(), params.getRange()).stream()
                                .map(Either::<Command, CodeAction>forRight)
                                .toList());
    }

    private <T> CompletableFuture<T> ask(TextDocumentIdentifier document, Question<T> question) {
        Analyst work = analyst.get();
        Buffer buffer = work.buffer(document.getUri()).orElse(null);
        return work.answer(() -> buffer == null ? null : question.ask(work, buffer));
    }
}
