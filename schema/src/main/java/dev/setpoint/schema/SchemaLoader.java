package dev.setpoint.schema;

import dev.setpoint.schema.spi.check.CompiledSchema;
import dev.setpoint.schema.spi.load.LoadOptions;
import dev.setpoint.schema.spi.load.SchemaBundle;
import dev.setpoint.schema.spi.load.SchemaCompiler;
import dev.setpoint.schema.spi.load.SchemaLint;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Loads a schema, telling LinkML from JSON Schema by its content. Imports and {@code $ref}s resolve to local files,
 * class-path resources and the import map, never to the network.
 *
 * <p>A mistake in a schema is a located finding in the result. {@link IOException} is only for the schema that was asked
 * for, or the import map, being unreadable. A loader is not thread-safe; the schemas that it gives are.
 */
public final class SchemaLoader {
    private @Nullable String rootClass;
    private @Nullable Path importMap;
    private boolean exactRanges;
    private boolean classFromName;
    private @Nullable ClassLoader classLoader;
    private Limits limits = Limits.DEFAULT;
    private List<Document> unsaved = List.of();

    SchemaLoader() {}

    /**
     * Names the class or definition that documents are instances of, as the schema writes it or in PascalCase. The
     * default is the schema's own root.
     */
    public SchemaLoader rootClass(String name) {
        rootClass = name;
        return this;
    }

    /**
     * Whether a document's name says which class it is an instance of: {@code Fan-001.yaml} is a {@code Fan}. The
     * {@linkplain #rootClass root class} then serves the names that are plainly of no class. The default is false.
     */
    public SchemaLoader classFromName(boolean fromName) {
        classFromName = fromName;
        return this;
    }

    /** Names a YAML or JSON file that maps an import's name or a {@code $ref}'s URI to a path, relative to that file. */
    public SchemaLoader importMap(Path file) {
        importMap = file;
        return this;
    }

    /** Whether an instance of a LinkML range's subclass is refused unless a designator names it. The default is false. */
    public SchemaLoader exactRanges(boolean exact) {
        exactRanges = exact;
        return this;
    }

    /** Sets where resources are looked for. The default is the thread's context class loader. */
    public SchemaLoader classLoader(ClassLoader loader) {
        classLoader = loader;
        return this;
    }

    /** Sets the limits for reading the schema's files, and the budgets of its checks. */
    public SchemaLoader limits(Limits newLimits) {
        limits = newLimits;
        return this;
    }

    /** Has each of these documents read in place of the schema file or LinkML import that it is named for, as an editor needs. */
    public SchemaLoader unsaved(Collection<Document> documents) {
        unsaved = List.copyOf(documents);
        return this;
    }

    public Checked<Schema> load(Path file) throws IOException {
        return compiler().compile(file).map(this::toSchema);
    }

    /** Loads a schema that has no folder, so that its imports need the import map. */
    public Checked<Schema> load(Document document) throws IOException {
        return compiler().compile(document).map(this::toSchema);
    }

    /** Loads a class-path resource, such as {@code schemas/fleet.yaml}. Relative imports are resources beside it. */
    public Checked<Schema> loadResource(String name) throws IOException {
        return compiler().compileResource(name).map(this::toSchema);
    }

    /**
     * Checks schemas themselves. Beside the findings of loading them, it reports unused definitions, missing descriptions,
     * unconventional names, undeclared prefixes and classes that no data can satisfy.
     *
     * @param schemas files, or folders of them, which are judged together
     * @return a report for each schema, and for each imported file that has findings, by the file's name
     */
    public Map<String, Report> lint(List<Path> schemas) throws IOException {
        return SchemaLint.of(schemas, options());
    }

    /**
     * Works out schemas with the automatic fixes of their {@linkplain #lint lint} applied, as {@link Checker#fix} does for
     * data, and writes nothing.
     *
     * @param ignored the rules whose findings are not fixed
     */
    public List<EditedFile> fix(List<Path> schemas, Collection<String> ignored) throws IOException {
        return SchemaLint.fix(schemas, Set.copyOf(ignored), options());
    }

    private LoadOptions options() {
        return LoadOptions.of(rootClass, importMap, exactRanges, classLoader, limits)
                .withUnsaved(unsaved);
    }

    private SchemaCompiler compiler() {
        SchemaCompiler compiler = new SchemaCompiler(options());
        return classFromName ? compiler.withAnyClassAsRoot() : compiler.requiringRoot();
    }

    private Schema toSchema(SchemaBundle bundle) {
        CompiledSchema schema = CompiledSchema.of(bundle.model(), bundle.linkml(), limits);
        return classFromName ? schema.withClassFromName(rootClass != null) : schema;
    }
}
