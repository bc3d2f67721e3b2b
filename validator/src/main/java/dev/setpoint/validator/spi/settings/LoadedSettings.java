package dev.setpoint.validator.spi.settings;

import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Checker;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.Finding;
import dev.setpoint.schema.Limits;
import dev.setpoint.schema.Report;
import dev.setpoint.schema.Schema;
import dev.setpoint.schema.SchemaLoader;
import dev.setpoint.schema.spi.batch.BatchChecker;
import dev.setpoint.schema.spi.batch.Exclusions;
import dev.setpoint.schema.spi.batch.Inputs;
import dev.setpoint.schema.spi.batch.Sizes;
import dev.setpoint.schema.spi.edit.TreeEdit;
import dev.setpoint.schema.spi.read.ParsedDocument;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.NodeValues;
import dev.setpoint.schema.spi.tree.Scalars;
import dev.setpoint.schema.spi.tree.Source;
import dev.setpoint.validator.Validator;
import dev.setpoint.validator.internal.settings.RoutedCheck;
import dev.setpoint.validator.internal.settings.SettingsFolder;
import dev.setpoint.validator.internal.settings.SettingsFormat;
import dev.setpoint.validator.spi.format.RoleNames;
import dev.setpoint.validator.spi.names.settings.SchemaMappingFields;
import dev.setpoint.validator.spi.names.settings.SettingsFileFields;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A project's {@code .setpoint.yaml}: the options of {@code validate}, and the schemas that some files are checked against.
 * The command and the language server both check through it, and so agree. It names only local files, and runs nothing.
 * Immutable and thread-safe.
 */
public final class LoadedSettings {
    /** The settings of a project that has no such file. */
    public static final LoadedSettings NONE =
            new LoadedSettings(null, Node.absent(new Source("", "")), List.of(), List.of());

    private final @Nullable Path file;
    private final Node root;
    private final List<Mapping> mappings;
    private final List<Document> unsaved;

    private record Mapping(
            Exclusions files, Path source, @Nullable Path importMap, Checked<Schema> schema) {}

    private LoadedSettings(@Nullable Path file, Node root, List<Mapping> mappings, List<Document> unsaved) {
        this.file = file;
        this.root = root;
        this.mappings = mappings;
        this.unsaved = unsaved;
    }

    /** Reads the {@code .setpoint.yaml} of a folder, or else of the nearest one above it. Without any, gives {@link #NONE}. */
    public static Checked<LoadedSettings> find(Path folder) throws IOException {
        Path start = folder.toAbsolutePath().normalize();
        for (Path above = start; above != null; above = above.getParent()) {
            Path file = above.resolve(SettingsFormat.FILE_NAME);
            if (Files.isRegularFile(file)) {
                // Findings then name files as the caller would.
                return read(
                        folder.isAbsolute()
                                ? file
                                : Path.of("").toAbsolutePath().relativize(file));
            }
        }
        return Checked.of(NONE, Report.EMPTY);
    }

    /** Reads a settings file of any name, and loads the schemas that it maps. An error in any of them fails it. */
    public static Checked<LoadedSettings> read(Path file) throws IOException {
        return read(file, List.of());
    }

    /**
     * Like {@link #read(Path)}, for an editor. Each of the documents is read in place of the file that it is named for,
     * be that the settings, a schema or the document of an option.
     */
    public static Checked<LoadedSettings> read(Path file, List<Document> unsaved) throws IOException {
        Findings findings = new Findings();
        Node root = ParsedDocument.onlyRoot(
                new SettingsFolder(file.resolveSibling(""), unsaved).read(file, Limits.DEFAULT), findings);
        if (root.exists()) {
            SettingsFormat.check(root, findings);
        }
        List<Mapping> mappings = new ArrayList<>();
        LoadedSettings bare = new LoadedSettings(file, root, List.of(), unsaved);
        for (Node entry : findings.hasErrors()
                ? List.<Node>of()
                : root.get(SettingsFileFields.SCHEMAS).items()) {
            bare.load(entry, findings).ifPresent(mappings::add);
        }
        List<Finding> all = new ArrayList<>(findings.report().findings());
        mappings.forEach(mapping -> all.addAll(mapping.schema.report().findings()));
        Report report = new Report(0, 0, all.stream().distinct().toList());
        return report.hasErrors()
                ? Checked.failed(report)
                : Checked.of(new LoadedSettings(file, root, List.copyOf(mappings), List.copyOf(unsaved)), report);
    }

    public Optional<Path> file() {
        return Optional.ofNullable(file);
    }

    /** Returns these settings less some keys, such as {@code maxDepth}, for a caller whose own options win. */
    public LoadedSettings without(Collection<String> keys) {
        TreeEdit edit = new TreeEdit(root);
        keys.stream().filter(root::has).forEach(key -> edit.remove(root.get(key)));
        return new LoadedSettings(
                file, edit.result(), keys.contains(SettingsFileFields.SCHEMAS) ? List.of() : mappings, unsaved);
    }

    /** Whether warnings should fail a run too. */
    public boolean strict() {
        return Boolean.parseBoolean(root.get(SettingsFileFields.STRICT).text());
    }

    /** Returns the ids of the rules whose findings are dropped. */
    public List<String> ignored() {
        return NodeValues.texts(root.get(SettingsFileFields.IGNORE).items());
    }

    /** Whether a file is left out. A checker does that for the paths that it is given, but not for documents. */
    public boolean excludes(Path path) {
        return new Exclusions(excluded()).excludes(path);
    }

    /** Returns the schema that a file is checked against, if it is not left to the built-in formats. */
    public Optional<Schema> schemaFor(Path path) {
        Path absolute = path.toAbsolutePath().normalize();
        // A wide glob may match a schema itself, which is not its own data.
        return mappings.stream().anyMatch(mapping -> mapping.source.equals(absolute))
                ? Optional.empty()
                : mappings.stream()
                        .filter(mapping -> mapping.files.excludes(absolute))
                        .findFirst()
                        .flatMap(mapping -> mapping.schema.value());
    }

    /** Returns the schemas that files are mapped to. */
    public List<Schema> schemas() {
        return mappings.stream()
                .flatMap(mapping -> mapping.schema.value().stream())
                .toList();
    }

    /** Returns the import map of the entry that names a schema. Any other may be an import, and gets the first map. */
    public Optional<Path> importMapFor(Path schema) {
        Path absolute = schema.toAbsolutePath().normalize();
        return mappings.stream()
                .filter(mapping -> mapping.source.equals(absolute))
                .findFirst()
                .or(() -> mappings.stream()
                        .filter(mapping -> mapping.importMap != null)
                        .findFirst())
                .map(Mapping::importMap);
    }

    /** Returns some limits with those of the settings in their place. */
    public Limits limits(Limits others) {
        return others.withMaxFileSize(
                        text(SettingsFileFields.MAX_FILE_SIZE).map(Sizes::parse).orElse(others.maxFileSize()))
                .withMaxDepth((int) count(SettingsFileFields.MAX_DEPTH, others.maxDepth()))
                .withMaxAliasNodes((int) count(SettingsFileFields.MAX_ALIAS_NODES, others.maxAliasNodes()))
                .withMaxPatternSteps(count(SettingsFileFields.MAX_PATTERN_STEPS, others.maxPatternSteps()))
                .withMaxCheckSteps(count(SettingsFileFields.MAX_CHECK_STEPS, others.maxCheckSteps()));
    }

    /** Returns the checker that the settings describe. It fails if a file that they name does not exist. */
    public Checked<Checker> checker() throws IOException {
        return checker(Validator.builder(), Limits.DEFAULT);
    }

    /**
     * Like {@link #checker()}, after setting the options of the built-in formats on a builder that has others.
     *
     * @param given the limits that the builder has
     * @throws IllegalArgumentException if the builder refuses one of its own options
     */
    public Checked<Checker> checker(Validator.Builder builder, Limits given) throws IOException {
        if (file == null) {
            return Checked.of(builder.build().checker(), Report.EMPTY);
        }
        Findings findings = new Findings();
        Limits limits = limits(given);
        builder.limits(limits);
        text(SettingsFileFields.TOGETHER).map(Boolean::parseBoolean).ifPresent(builder::together);
        text(SettingsFileFields.ROLE).map(RoleNames::parse).ifPresent(builder::role);
        text(SettingsFileFields.REVISION).ifPresent(builder::revision);
        text(SettingsFileFields.CLIENT).ifPresent(builder::client);
        text(SettingsFileFields.AGENT).ifPresent(builder::agent);
        text(SettingsFileFields.MAX_CONFIG_SIZE).map(Sizes::parse).ifPresent(builder::maxConfigSize);
        folder().read(root.get(SettingsFileFields.DEVICE), limits, findings).ifPresent(builder::device);
        folder().readAll(root.get(SettingsFileFields.APPLICATION), limits, findings)
                .forEach(builder::application);
        folder().readAll(root.get(SettingsFileFields.PREVIOUS), limits, findings)
                .forEach(builder::previous);
        folder().read(root.get(SettingsFileFields.CREDENTIALS), limits, findings)
                .ifPresent(builder::credentials);
        folder().resolve(root.get(SettingsFileFields.ARTIFACTS), findings).ifPresent(builder::artifacts);
        for (Node artifact : root.get(SettingsFileFields.ARTIFACT).members()) {
            folder().resolve(artifact, findings).ifPresent(path -> builder.artifact(artifact.name(), path));
        }
        return findings.checked(
                0, () -> narrowed(routed((BatchChecker) builder.build().checker())));
    }

    /** Has a checker against a schema of the caller's ignore and leave out what the settings say, and their own file. */
    public Checker narrow(Checker checker) {
        return file == null ? checker : narrowed(checker).excluding(List.of(SettingsFormat.FILE_NAME));
    }

    private Checker routed(BatchChecker builtIn) {
        return mappings.isEmpty() ? builtIn : builtIn.running(new RoutedCheck(builtIn.check(), this::schemaFor));
    }

    private Optional<Schema> schemaFor(String name) {
        try {
            return name.equals(Inputs.STANDARD_INPUT) ? Optional.empty() : schemaFor(Path.of(name));
        } catch (InvalidPathException notAFile) {
            return Optional.empty();
        }
    }

    private Checker narrowed(Checker checker) {
        return checker.ignoring(ignored()).excluding(excluded());
    }

    private List<String> excluded() {
        return folder().anchored(root.get(SettingsFileFields.EXCLUDE));
    }

    private Optional<Mapping> load(Node entry, Findings findings) throws IOException {
        SchemaLoader loader = Schema.loader().limits(limits(Limits.DEFAULT)).unsaved(unsaved);
        loader.classFromName(Boolean.parseBoolean(
                entry.get(SchemaMappingFields.CLASS_FROM_NAME).text()));
        loader.exactRanges(
                Boolean.parseBoolean(entry.get(SchemaMappingFields.EXACT_RANGES).text()));
        entry.get(SchemaMappingFields.CLASS).scalarText().ifPresent(loader::rootClass);
        Optional<Path> importMap = folder().file(entry.get(SchemaMappingFields.IMPORT_MAP), findings);
        importMap.ifPresent(loader::importMap);
        Path source =
                folder().file(entry.get(SchemaMappingFields.SCHEMA), findings).orElse(null);
        Exclusions files = new Exclusions(folder().anchored(entry.get(SchemaMappingFields.FILES)));
        return source == null
                ? Optional.empty()
                : Optional.of(new Mapping(
                        files, source.toAbsolutePath().normalize(), importMap.orElse(null), loader.load(source)));
    }

    private SettingsFolder folder() {
        return new SettingsFolder(file == null ? Path.of("") : file.resolveSibling(""), unsaved);
    }

    private Optional<String> text(String key) {
        return root.get(key).scalarText();
    }

    private long count(String key, long otherwise) {
        return text(key).map(text -> Scalars.number(text).longValue()).orElse(otherwise);
    }
}
