package dev.setpoint.schema.spi.read;

import dev.setpoint.schema.Document;
import dev.setpoint.schema.Limits;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.tree.Place;
import dev.setpoint.schema.spi.tree.Source;
import dev.setpoint.schema.spi.write.JsonWriter;
import dev.setpoint.schema.spi.write.YamlWriter;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** Reads bytes into documents. It opens nothing but the file that it is given, and is thread-safe. */
public final class DocumentReader {
    /** A stream reads more than this through a second buffer of the same size. */
    private static final int SMALL_FILE = 1 << 16;

    private final Limits limits;

    public DocumentReader(Limits limits) {
        this.limits = limits;
    }

    public Document read(Path file, String name) throws IOException {
        return read(file, Files.readAttributes(file, BasicFileAttributes.class), name);
    }

    /** For a caller that has just looked the file up. */
    public Document read(Path file, BasicFileAttributes attributes, String name) throws IOException {
        if (attributes.isRegularFile()) {
            return attributes.size() > maxBytes() ? tooLarge(name) : read(bytesOf(file, (int) attributes.size()), name);
        }
        // A pipe or a device does not know its size.
        try (InputStream in = Files.newInputStream(file)) {
            return read(in, name);
        }
    }

    /** Reads no further than one byte past the size limit. */
    public Document read(InputStream in, String name) throws IOException {
        return read(in.readNBytes(maxBytes() + 1), name);
    }

    public Document readText(String text, String name) {
        if (text.length() > maxBytes()) {
            return tooLarge(name);
        }
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        try {
            Encoding.refuseLoneSurrogates(new Source(name, text));
        } catch (Refusal refusal) {
            return ParsedDocument.refused(bytes, refusal.problem());
        }
        return read(bytes, name);
    }

    /** Takes ownership of the bytes. */
    public Document read(byte[] bytes, String name) {
        if (bytes.length > maxBytes()) {
            return tooLarge(name);
        }
        try {
            List<ParsedDocument> parts = new DecodedInput(bytes, name, limits).documents();
            return parts.size() == 1 ? parts.get(0) : new DocumentSequence(bytes, parts);
        } catch (Refusal refusal) {
            return ParsedDocument.refused(bytes, refusal.problem());
        }
    }

    /** Writes the model as YAML, or as JSON if the name asks for that, and reads it back. */
    public Document readModel(Object model, String name) {
        JsonNode tree = Binder.toJson(model);
        return readText(DecodedInput.isNamedJson(name) ? JsonWriter.pretty(tree) : YamlWriter.write(tree), name);
    }

    /** A plain stream takes half the system calls of a channel, but only a channel says why it failed. */
    private static byte[] bytesOf(Path file, int size) throws IOException {
        // A name that could not be decoded does not lead back to its file.
        if (size <= SMALL_FILE
                && file.getFileSystem().equals(FileSystems.getDefault())
                && file.toString().indexOf('\uFFFD') < 0) {
            try (InputStream in = new FileInputStream(file.toFile())) {
                // The spare byte shows whether the file has grown since it was looked up.
                byte[] bytes = new byte[size + 1];
                if (in.read(bytes) == size) {
                    return Arrays.copyOf(bytes, size);
                }
            } catch (IOException e) {
                return Files.readAllBytes(file);
            }
        }
        return Files.readAllBytes(file);
    }

    private int maxBytes() {
        return new ReadingBudget(limits).maxBytes();
    }

    private Document tooLarge(String name) {
        Problem problem = new ReadingBudget(limits).tooLarge(Place.startOf(new Source(name, "")));
        return ParsedDocument.refused(new byte[0], problem);
    }
}
