package dev.setpoint.pull.internal.net;

import dev.setpoint.schema.Limits;
import dev.setpoint.schema.spi.read.DocumentReader;
import dev.setpoint.schema.spi.read.ParsedDocument;
import dev.setpoint.schema.spi.tree.Node;
import java.net.HttpURLConnection;
import java.net.URI;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A server's answer. Only a successful one has a body. */
public final class Reply {
    private final URI from;
    private final int status;
    private final Map<String, List<String>> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final byte[] body;

    Reply(URI from, int status, Map<@Nullable String, List<String>> fields, byte[] body) {
        this.from = from;
        this.status = status;
        this.body = body;
        fields.forEach((name, values) -> headers.put(Objects.requireNonNullElse(name, ""), values));
    }

    /** Returns the address that answered, after any redirects. */
    public URI from() {
        return from;
    }

    public int status() {
        return status;
    }

    public boolean isOk() {
        return status == HttpURLConnection.HTTP_OK;
    }

    public boolean isNotFound() {
        return status == HttpURLConnection.HTTP_NOT_FOUND || status == HttpURLConnection.HTTP_GONE;
    }

    public boolean isRefusal() {
        return status == HttpURLConnection.HTTP_UNAUTHORIZED || status == HttpURLConnection.HTTP_FORBIDDEN;
    }

    /** Returns the values of a header, joined by commas; empty if there is none. */
    public String header(String name) {
        return String.join(", ", headers.getOrDefault(name, List.of()));
    }

    public Optional<Instant> time(String header) {
        try {
            return Optional.of(DateTimeFormatter.RFC_1123_DATE_TIME.parse(header(header), Instant::from));
        } catch (DateTimeParseException missingOrMalformed) {
            return Optional.empty();
        }
    }

    public byte[] body() {
        return body;
    }

    /** Reads the body as JSON or YAML. The tree is absent if it is neither. */
    public Node tree() {
        return ParsedDocument.partsOf(new DocumentReader(Limits.DEFAULT).read(body, "reply"))
                .get(0)
                .root();
    }
}
