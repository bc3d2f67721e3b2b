package dev.setpoint.lsp.internal.protocol;

import dev.setpoint.schema.Span;
import dev.setpoint.schema.spi.tree.Source;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentItem;

/** One version of a file that is open in the editor. Its offsets leave out a byte order mark, as those of the reader do. */
record Buffer(String uri, Path path, int version, Source source, Columns columns) {
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    /** A document that is no file gets a path at which there is none, and so belongs to no folder. */
    static Buffer open(TextDocumentItem item, Columns columns) {
        String uri = item.getUri();
        Path path = pathOf(uri).orElseGet(() -> nowhere(uri));
        return new Buffer(uri, path, item.getVersion(), new Source(path.toString(), item.getText()), columns);
    }

    /** Returns the same text as a document that is no file. */
    Buffer detached() {
        return new Buffer(uri, nowhere(uri), version, new Source(nowhere(uri).toString(), text()), columns);
    }

    private static Path nowhere(String uri) {
        return Path.of(
                        "/unsaved",
                        URLEncoder.encode(uri, StandardCharsets.UTF_8).replace("*", ""))
                .toAbsolutePath();
    }

    static Optional<Path> pathOf(String uri) {
        try {
            // Some clients leave spaces and letters beyond ASCII as they are.
            URI parsed = new URI(new URI(uri.replaceFirst("^file://localhost/", "file:///")
                            .replace(" ", "%20")
                            .replace("[", "%5B")
                            .replace("]", "%5D"))
                    .toASCIIString());
            return "file".equalsIgnoreCase(parsed.getScheme())
                    ? Optional.of(Path.of(parsed).normalize())
                    : Optional.empty();
        } catch (URISyntaxException | IllegalArgumentException notAFile) {
            return Optional.empty();
        }
    }

    Buffer changed(int newVersion, List<TextDocumentContentChangeEvent> changes) {
        Source now = source;
        for (TextDocumentContentChangeEvent change : changes) {
            String text = change.getText();
            Range range = change.getRange();
            if (range != null) {
                int start = columns.offset(now, range.getStart());
                int end = Math.max(start, columns.offset(now, range.getEnd()));
                text = now.text().substring(0, start) + text + now.text().substring(end);
            }
            now = new Source(source.name(), text);
        }
        return new Buffer(uri, path, newVersion, now, columns);
    }

    /** Returns the text as it would be saved. */
    String text() {
        return source.text();
    }

    /** Returns the text that offsets refer to. */
    String content() {
        return text().substring(lead());
    }

    int offset(Position position) {
        return Math.max(0, columns.offset(source, position) - lead());
    }

    Range range(int start, int end) {
        int length = text().length();
        return columns.range(source, Math.min(length, start + lead()), Math.min(length, end + lead()));
    }

    Range range(Span span) {
        return columns.range(source, offset(span.line(), span.column()), offset(span.endLine(), span.endColumn()));
    }

    private int offset(int line, int column) {
        return Columns.UTF_32.offset(source, new Position(line - 1, column - 1 + (line == 1 ? lead() : 0)));
    }

    private int lead() {
        return text().startsWith(BYTE_ORDER_MARK) ? 1 : 0;
    }
}
