package dev.setpoint.diff;

import dev.setpoint.diff.internal.compare.Comparison;
import dev.setpoint.diff.report.SchemaChanges;
import dev.setpoint.generator.Generator;
import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Finding;
import dev.setpoint.schema.Limits;
import dev.setpoint.schema.Report;
import dev.setpoint.schema.spi.git.GitRevision;
import dev.setpoint.schema.spi.load.LoadOptions;
import dev.setpoint.schema.spi.load.SchemaBundle;
import dev.setpoint.schema.spi.load.SchemaCompiler;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Says what a change of schema breaks. The two versions are LinkML or JSON Schema, in any mix.
 *
 * <pre>{@code
 * SchemaChanges changes = SchemaDiff.create().compare(Path.of("v1/fleet.yaml"), Path.of("fleet.yaml")).orElseThrow();
 * boolean needsMigration = changes.breaksAny(Set.of(BreakKind.DOCUMENTS));
 * }</pre>
 *
 * <p>If a schema has errors, they are in the result's report. {@link IOException} is for a file or a revision that cannot be
 * read. Instances are immutable and thread-safe.
 */
public final class SchemaDiff {
    private final @Nullable String rootClass;
    private final @Nullable Path importMap;
    private final @Nullable ClassLoader classLoader;
    private final Comparison.Choices choices;

    private SchemaDiff(Builder builder) {
        rootClass = builder.rootClass;
        importMap = builder.importMap;
        classLoader = builder.classLoader;
        choices = new Comparison.Choices(
                rootClass != null,
                builder.strict,
                builder.edition,
                List.copyOf(builder.examples),
                Set.copyOf(builder.ignored),
                builder.limits);
    }

    /** Returns a comparer with the default options. */
    public static SchemaDiff create() {
        return builder().build();
    }

    public static Builder builder() {
        return new Builder();
    }

    public Checked<SchemaChanges> compare(Path oldSchema, Path newSchema) throws IOException {
        return compare(compiler(importMap, classLoader).compile(oldSchema), newSchema);
    }

    /** Compares a schema with what it and its imports were at a Git revision, such as {@code origin/main}. */
    public Checked<SchemaChanges> compareWithRevision(String revision, Path schema) throws IOException {
        try (GitRevision old = GitRevision.open(revision, schema)) {
            if (!Files.isRegularFile(old.copy(schema))) {
                throw new NoSuchFileException(schema.toString(), null, "it did not exist at " + revision);
            }
            // Most imports lie beside the schema, and a repository may be large.
            old.copy(schema.toAbsolutePath().resolveSibling(""));
            Checked<SchemaBundle> older = compileCopy(old, schema);
            if (older.report().hasErrors()) {
                old.copy(old.workTree());
                older = compileCopy(old, schema);
            }
            return compare(older.report().hasErrors() ? Checked.failed(named(older.report(), old)) : older, schema);
        }
    }

    /**
     * Compares a schema with the one in a jar, such as that of the last release.
     *
     * @param resource the old schema's path in the jar
     */
    public Checked<SchemaChanges> compareWithJar(Path jar, String resource, Path schema) throws IOException {
        ClassLoader others =
                LoadOptions.of(null, null, false, classLoader, choices.limits()).classLoader();
        try (JarResources old = new JarResources(jar, resource, others)) {
            return compare(compiler(importMap, old).compileResource(resource), schema);
        }
    }

    private Checked<SchemaChanges> compare(Checked<SchemaBundle> older, Path newSchema) throws IOException {
        Checked<SchemaBundle> newer = compiler(importMap, classLoader).compile(newSchema);
        if (older.report().hasErrors() || newer.report().hasErrors()) {
            return Checked.failed(Report.combine(Stream.of(older.report(), newer.report())
                    .filter(Report::hasErrors)
                    .toList()));
        }
        return Checked.of(Comparison.of(older.orElseThrow(), newer.orElseThrow(), choices), Report.EMPTY);
    }

    private Checked<SchemaBundle> compileCopy(GitRevision old, Path schema) throws IOException {
        Path map = importMap != null && Files.isRegularFile(old.copy(importMap)) ? old.copyOf(importMap) : importMap;
        return compiler(map, classLoader).compile(old.copyOf(schema));
    }

    private SchemaCompiler compiler(@Nullable Path map, @Nullable ClassLoader loader) {
        return new SchemaCompiler(LoadOptions.of(rootClass, map, false, loader, choices.limits()))
                .withEachClassAsRoot();
    }

    private static Report named(Report report, GitRevision old) {
        return new Report(
                report.documents(),
                report.skipped(),
                report.findings().stream()
                        .map(it -> new Finding(
                                it.rule(),
                                it.severity(),
                                old.naming(it.message()),
                                it.hint(),
                                old.naming(it.file()),
                                it.span(),
                                it.pointer(),
                                it.excerpt()))
                        .toList());
    }

    /** Sets the options of a comparison. */
    public static final class Builder {
        private final List<Path> examples = new ArrayList<>();
        private final Set<String> ignored = new HashSet<>();
        private @Nullable String rootClass;
        private @Nullable Path importMap;
        private @Nullable ClassLoader classLoader;
        private Limits limits = Limits.DEFAULT;
        private boolean strict;
        private int edition = 1;

        private Builder() {}

        /** Names the class of the documents. The default is the schemas' own root or, if they have none, each concrete class. */
        public Builder rootClass(String name) {
            rootClass = name;
            return this;
        }

        /** Names a YAML or JSON file that maps an import's name or a {@code $ref}'s URI to a path, relative to that file. */
        public Builder importMap(Path file) {
            importMap = file;
            return this;
        }

        /** Sets where imports on the class path are looked for. The default is the thread's context class loader. */
        public Builder classLoader(ClassLoader loader) {
            classLoader = loader;
            return this;
        }

        public Builder limits(Limits newLimits) {
            limits = newLimits;
            return this;
        }

        /** Whether a new optional field of an open object breaks documents, since one may have used its name. The default is false. */
        public Builder strict(boolean isStrict) {
            strict = isStrict;
            return this;
        }

        /**
         * Chooses the edition of the generated Java that is judged. The default is 1.
         *
         * @throws IllegalArgumentException if there is no such edition
         */
        public Builder edition(int number) {
            Generator.builder().edition(number);
            edition = number;
            return this;
        }

        /** Also runs a stored document, or a folder of them, through the new schema. Each file that fails is a change. */
        public Builder examples(Path fileOrFolder) {
            examples.add(fileOrFolder);
            return this;
        }

        /** Also drops the changes of a rule. */
        public Builder ignore(String rule) {
            ignored.add(rule);
            return this;
        }

        public SchemaDiff build() {
            return new SchemaDiff(this);
        }
    }
}
