package dev.setpoint.schema;

import dev.setpoint.schema.spi.batch.BatchChecker;
import dev.setpoint.schema.spi.batch.SchemaCheck;
import dev.setpoint.schema.spi.batch.SetCheck;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;

/**
 * Runs a check over many files or documents, on all cores. The commands {@code validate} and {@code test} and the build
 * plugins are written on it. {@code Validator.checker()} gives one for the built-in formats.
 *
 * <pre>{@code
 * Checker checker = Checker.of(schema).ignoring(Set.of("field.deprecated"));
 * checker.check(List.of(Path.of("sites")), (file, report) -> report.findings().forEach(System.out::println));
 * }</pre>
 *
 * <p>A run that checks no document ends with an error, since a wrong path must not pass for a clean one. Checkers are
 * immutable and thread-safe; the interface is not for implementing.
 */
public interface Checker {

    /** Returns a checker against one schema. */
    static Checker of(Schema schema) {
        return of(schema, Limits.DEFAULT);
    }

    /** Like {@link #of(Schema)}, with limits for the files that the checker reads. */
    static Checker of(Schema schema, Limits limits) {
        return BatchChecker.of(new SchemaCheck(schema, limits));
    }

    /**
     * Returns a checker that takes the documents of a run as one set. Each reference must then name an object of its range
     * somewhere in the set.
     *
     * @throws IllegalArgumentException if the schema is not LinkML
     */
    static Checker together(Schema schema, Limits limits) {
        return BatchChecker.of(SetCheck.of(schema, limits));
    }

    /** Returns a checker that also drops the findings of these rules. */
    Checker ignoring(Collection<String> rules);

    /**
     * Returns a checker that also leaves out what these globs match, by the whole path or any tail of it.
     *
     * @throws IllegalArgumentException if a glob is malformed
     */
    Checker excluding(Collection<String> globs);

    /** Returns a checker for which the path {@code -} stands for a stream. */
    Checker withStandardInput(InputStream in);

    /**
     * Checks files, and the {@code .yaml}, {@code .yml} and {@code .json} files under folders.
     *
     * @throws IOException before any result, if a path does not exist; a file that cannot be read is a finding
     */
    void check(List<Path> paths, Listener listener) throws IOException;

    /** Checks documents that have been read already, such as a request's body or an editor's unsaved text. */
    void checkDocuments(List<Document> documents, Listener listener);

    /**
     * Works out the files with their {@linkplain Fix#automatic() automatic} fixes applied, and writes nothing. A fix
     * after which the check would find a new error is left out, and the results have no further fix to apply.
     *
     * @return the files that change
     * @throws IOException if a path does not exist
     */
    List<EditedFile> fix(List<Path> paths) throws IOException;

    /** Like {@link #fix}, for documents that have been read already. Their names must differ. */
    List<EditedFile> fixDocuments(List<Document> documents);

    /**
     * Runs examples as conformance tests. A valid one has no error. An invalid one has exactly the errors of its
     * {@code # expect: <rule id>} comments or, without such comments, at least one. A report holds only the surprises.
     *
     * @throws IOException before any result, if a path does not exist
     */
    void test(List<Path> valid, List<Path> invalid, Listener listener) throws IOException;

    /** Runs the examples in a folder's {@code valid} and {@code invalid}, either of which may be absent. */
    void test(Path folder, Listener listener) throws IOException;

    /** Takes the results of a run, on the thread that started it. */
    @FunctionalInterface
    interface Listener {
        /** Takes the report of each input, in the order of the inputs and as soon as it is known. */
        void checked(String name, Report report);

        /** Hears of each input before it is read. This shows progress where the reports have to wait for the last input. */
        default void reached(String name) {}
    }
}
