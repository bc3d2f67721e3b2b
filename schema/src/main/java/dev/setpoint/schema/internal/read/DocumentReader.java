package dev.setpoint.schema.internal.read;

import dev.setpoint.schema.Document;
import dev.setpoint.schema.Limits;
import dev.setpoint.schema.internal.tree.Source;
import dev.setpoint.schema.internal.write.YamlWriter;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Reads bytes into documents. It opens nothing but the file that it is given, and is thread-safe. */
public final class DocumentReader {
    private final Limits limits;

    public DocumentReader(Limits limits) {
        this.limits = limits;
    }

    public Document read(Path file, String name) throws IOException {
        return read(Files.readAllBytes(file), name);
    }

    public Document read(InputStream in, String name) throws IOException {
        return read(in.readAllBytes(), name);
    }

    /** Takes ownership of the bytes. */
    public Document read(byte[] bytes, String name) {
        Source source = new Source(name, new String(bytes, StandardCharsets.UTF_8));
        List<ParsedDocument> parts = new TreeBuilder(source, bytes, limits).documents();
        return parts.size() == 1 ? parts.get(0) : new DocumentSequence(bytes, parts);
    }

    public Document readModel(Object model, String name) {
        return read(YamlWriter.write(Binder.toJson(model)).getBytes(StandardCharsets.UTF_8), name);
    }
}
