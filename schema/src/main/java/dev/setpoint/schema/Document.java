package dev.setpoint.schema;

import dev.setpoint.schema.spi.read.DocumentReader;
import dev.setpoint.schema.spi.read.ParsedDocument;
import dev.setpoint.schema.spi.tree.JsonPointers;
import dev.setpoint.schema.spi.tree.Node;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * YAML or JSON that has been read: its exact bytes, and the position of every key and value in it.
 *
 * <p>Reading never throws for what the input holds. Broken input gives a document whose {@link #report()} has errors,
 * and every validator passes those on. Documents are immutable, and come only from the factories here; the interface
 * is not for implementing.
 */
public interface Document {

    static Document read(Path file) throws IOException {
        return read(file, Limits.DEFAULT);
    }

    static Document read(Path file, Limits limits) throws IOException {
        return new DocumentReader(limits).read(file, file.toString());
    }

    /** Reads a stream to its end, without closing it. Findings give {@code name} as their file. */
    static Document read(InputStream in, String name) throws IOException {
        return read(in, name, Limits.DEFAULT);
    }

    static Document read(InputStream in, String name, Limits limits) throws IOException {
        return new DocumentReader(limits).read(in, name);
    }

    /** Reads text. Findings give {@code name} as their file. */
    static Document of(String text, String name) {
        return of(text, name, Limits.DEFAULT);
    }

    static Document of(String text, String name, Limits limits) {
        return new DocumentReader(limits).readText(text, name);
    }

    /** Reads UTF-8, or UTF-16 with a byte order mark. Findings give {@code name} as their file. */
    static Document of(byte[] bytes, String name) {
        return of(bytes, name, Limits.DEFAULT);
    }

    static Document of(byte[] bytes, String name, Limits limits) {
        return new DocumentReader(limits).read(bytes.clone(), name);
    }

    /** Writes a model object, or plain maps and lists, as YAML, or as JSON if the name ends in {@code .json}. */
    static Document ofModel(Object model, String name) {
        return new DocumentReader(Limits.DEFAULT).readModel(model, name);
    }

    String name();

    /** Returns a copy of the bytes as they were read; none if the input was past the size limit. */
    byte[] bytes();

    /**
     * Returns each YAML document of the input on its own, with its stretch of the bytes and its positions in the whole
     * input. Empty documents are left out. An input of one document gives itself.
     */
    List<Document> split();

    /** Returns the findings of reading alone: encoding, syntax, repeated keys and limits. */
    Report report();

    /**
     * Returns where a finding about the value at a JSON pointer would point, so that you can locate findings of your own.
     * It is empty if there is no such value. Of several YAML documents this searches the first; see {@link #split()}.
     *
     * @throws IllegalArgumentException if the text is not a JSON pointer
     */
    default Optional<Span> locate(String pointer) {
        Node node = JsonPointers.follow(ParsedDocument.partsOf(this).get(0).root(), pointer);
        return node.exists() ? Optional.of(node.place().span()) : Optional.empty();
    }

    /**
     * Binds the data to a model class, or to {@code Object} for plain maps and lists, without checking it against a
     * schema. Broken input, several documents, or data that does not fit the class give an error.
     */
    <T> Checked<T> bind(Class<T> type);
}
