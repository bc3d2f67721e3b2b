package dev.setpoint.schema;

import dev.setpoint.schema.spi.check.CompiledSchema;
import dev.setpoint.schema.spi.read.JacksonAnnotations;
import java.io.IOException;
import java.nio.file.Path;

/**
 * A compiled LinkML schema or JSON Schema, ready to check documents.
 *
 * <pre>{@code
 * Schema schema = Schema.load(Path.of("fleet.yaml")).orElseThrow();
 * Report report = schema.validate(Document.read(Path.of("line-3.yaml")));
 * }</pre>
 *
 * <p>Schemas are immutable and thread-safe; load one once and keep it. They come only from the factories here and from
 * {@link SchemaLoader}; the interface is not for implementing.
 */
public interface Schema {

    /** Loads a schema file with the default options. Mistakes in it, or in what it imports, are in the report. */
    static Checked<Schema> load(Path file) throws IOException {
        return loader().load(file);
    }

    static SchemaLoader loader() {
        return new SchemaLoader();
    }

    /**
     * Takes a schema as {@link #toJsonSchema()} wrote it, without compiling or checking it again. Generated validators
     * use this. The resource is read at first use, which throws {@link IllegalStateException} if it is not there.
     *
     * @param resource a name as {@link Class#getResourceAsStream} of {@code owner} takes it
     */
    static Schema precompiled(Class<?> owner, String resource) {
        JacksonAnnotations.warnIfTooOld();
        return CompiledSchema.ofResource(owner, resource);
    }

    /** Checks each YAML document of the input. The report includes the findings of reading it. */
    Report validate(Document document);

    /** Checks an input of one document and, if it has no errors, binds it to a model class or to {@code Object}. */
    <T> Checked<T> read(Document document, Class<T> type);

    /** Returns self-contained JSON Schema 2020-12, the same text each time. */
    String toJsonSchema();

    /** Returns this schema under other budgets for {@linkplain Limits#maxPatternSteps() patterns} and {@linkplain Limits#maxCheckSteps() checks}; documents carry the other limits. */
    Schema withLimits(Limits limits);
}
