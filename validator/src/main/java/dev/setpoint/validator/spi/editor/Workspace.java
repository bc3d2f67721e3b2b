package dev.setpoint.validator.spi.editor;

import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.Finding;
import dev.setpoint.schema.Limits;
import dev.setpoint.schema.Report;
import dev.setpoint.schema.Schema;
import dev.setpoint.schema.Severity;
import dev.setpoint.schema.spi.batch.Input;
import dev.setpoint.schema.spi.load.LinkmlOutline;
import dev.setpoint.schema.spi.load.LoadOptions;
import dev.setpoint.schema.spi.load.SchemaLint;
import dev.setpoint.schema.spi.read.ParsedDocument;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.internal.kubernetes.ObjectLists;
import dev.setpoint.validator.internal.settings.SettingsFormat;
import dev.setpoint.validator.spi.editor.WorkspaceFiles.Held;
import dev.setpoint.validator.spi.editor.WorkspaceFiles.Work;
import dev.setpoint.validator.spi.engine.Inspection;
import dev.setpoint.validator.spi.format.Subject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A folder with its settings and its open files. It gives each of these the findings that {@code validate}, or for a
 * LinkML schema {@code lint}, would give if all were saved. Paths are absolute and normal. Not thread-safe.
 */
public final class Workspace {
    private final @Nullable Path folder;
    private final WorkspaceFiles files;
    private final Map<Path, Opened> open = new HashMap<>();
    private ActiveSettings active = ActiveSettings.none();
    private Report ofSettings = Report.EMPTY;
    private boolean settingsAreStale = true;
    private boolean listingIsStale = true;

    private final Work<Boolean> isMapped = file -> schemaFor(file.path).isPresent();
    private final Work<Inspection> inspection = file -> active.engine().inspect(file.input, true);
    private final Work<Optional<Document>> document =
            file -> file.input.read(limits()).value();
    private final Work<Optional<Document>> description = file ->
            document.on(file).filter(read -> !MargoContext.descriptionsIn(read).isEmpty());

    private enum Content {
        UNKNOWN,
        BUILT_IN,
        DESCRIPTION,
        LINKML
    }

    private record Opened(String text, Document document, Content content) {}

    /** Without a folder, there are only the open files. The checkpoint runs between steps, and may throw to cancel. */
    Workspace(@Nullable Path folder, Runnable checkpoint) {
        this.folder = folder;
        this.files = new WorkspaceFiles(checkpoint);
    }

    /** Takes the text of an open file, and returns whether that may change the findings of others. */
    public boolean edit(Path file, String text) {
        Opened before = open.get(file);
        if (before != null && before.text.equals(text)) {
            return false;
        }
        Document read = Document.of(text, file.toString(), limits());
        Opened now = new Opened(text, read, contentOf(read, text, before));
        open.put(file, now);
        files.open(file, read);
        boolean shapesSettings = isSettings(file) || active.reads(file) || (isSchema(now) && hasMappings());
        settingsAreStale |= shapesSettings;
        return shapesSettings || active.options().together() || isShared(now) || (before != null && isShared(before));
    }

    public void close(Path file) {
        open.remove(file);
        files.close(file);
        refresh();
    }

    /** Notes that files on disk may have changed. They are looked at when they are next needed. */
    public void refresh() {
        settingsAreStale = true;
        listingIsStale = true;
    }

    /** Returns the findings of an open file. */
    public List<Finding> findings(Path file) throws IOException {
        updateSettings();
        return reportOf(file, Objects.requireNonNull(open.get(file)))
                .without(Set.copyOf(active.settings().ignored()))
                .findings()
                .stream()
                .filter(finding -> finding.file().equals(file.toString()))
                .toList();
    }

    /** Returns the first error of the settings or of their schemas. While there is one, the last sound settings count. */
    public Optional<Finding> settingsError() {
        return ofSettings.findings().stream()
                .filter(finding -> finding.severity() == Severity.ERROR)
                .findFirst();
    }

    /** Reads the settings again if they may have changed. */
    public void updateSettings() throws IOException {
        if (!settingsAreStale) {
            return;
        }
        Path file = ActiveSettings.fileAbove(folder).orElse(null);
        Checked<ActiveSettings> read = file == null
                ? Checked.of(ActiveSettings.none(), Report.EMPTY)
                : ActiveSettings.read(file, files.unsaved());
        ActiveSettings before = active;
        active = read.value().orElse(before);
        ofSettings = read.report();
        if (!active.text().equals(before.text())) {
            files.forgetResults();
            listingIsStale = true;
            // The limits for reading may have changed.
            Map<Path, Opened> texts = Map.copyOf(open);
            open.clear();
            texts.forEach((path, opened) -> edit(path, opened.text));
        }
        settingsAreStale = false;
    }

    public Limits limits() {
        return active.options().limits();
    }

    /** Returns the schema that the settings map a file to. */
    public Optional<Schema> schemaFor(Path file) {
        return isSettings(file) ? Optional.empty() : active.settings().schemaFor(file);
    }

    /** Returns the model class of a document of a built-in format, in the revision that judges it. */
    public Optional<Class<?>> modelClassOf(Node root) {
        return active.engine().formatOf(root).map(format -> format.modelClass(root));
    }

    /** Returns the options for reading a schema and its imports, as they stand in the editor. */
    public LoadOptions loadOptions(Path schema) {
        return LoadOptions.of(null, active.settings().importMapFor(schema).orElse(null), false, null, limits())
                .withUnsaved(files.unsaved());
    }

    /** Returns the documents of the other files that a file is checked together with. */
    public List<Node> companionsOf(Path file) {
        List<Held> others =
                setOf(file).stream().filter(each -> !each.path.equals(file)).toList();
        return schemaFor(file).isPresent()
                ? documentsOf(others).stream()
                        .flatMap(each -> ParsedDocument.partsOf(each).stream())
                        .map(ParsedDocument::root)
                        .toList()
                : files.results(others, inspection).stream()
                        .flatMap(each -> each.subjects().stream())
                        .map(Subject::root)
                        .toList();
    }

    public MargoContext margo() {
        return new MargoContext(
                active.options(),
                () -> files.results(listed(path -> false), description).stream()
                        .flatMap(Optional::stream)
                        .toList(),
                () -> {
                    updateListing();
                    return files.charts();
                });
    }

    private Report reportOf(Path file, Opened opened) throws IOException {
        if (isSettings(file) && ActiveSettings.fileAbove(folder).equals(Optional.of(file))) {
            return ofSettings;
        }
        if (active.settings().excludes(file)) {
            return Report.EMPTY;
        }
        boolean together = active.options().together();
        if (schemaFor(file).isPresent()) {
            List<Report> reports = new ArrayList<>();
            active.checker()
                    .checkDocuments(
                            together ? documentsOf(setOf(file)) : List.of(opened.document),
                            (name, report) -> reports.add(report));
            return Report.combine(reports);
        }
        if (opened.content == Content.UNKNOWN || isInChart(file)) {
            return Report.EMPTY;
        }
        if (opened.content == Content.LINKML) {
            return SchemaLint.ofFile(file, loadOptions(file));
        }
        if (together) {
            List<Held> set = setOf(file);
            List<Inspection> inspections = files.results(set, inspection);
            int own = set.stream().map(each -> each.path).toList().indexOf(file);
            return active.engine().reportAmong(inspections.get(own), inspections);
        }
        return active.settings().file().isPresent()
                ? active.engine().inspect(Input.of(opened.document), false).report()
                : margo().checkWithDescriptions(opened.document, active.engine());
    }

    /** Returns the files that are checked together with one, itself included: those of its schema, or of none. */
    private List<Held> setOf(Path file) {
        if (!active.options().together()) {
            return List.of();
        }
        Optional<Schema> schema = schemaFor(file);
        List<Held> all = listed(file::equals);
        Iterator<Boolean> mapped = files.results(all, isMapped).iterator();
        List<Held> set = new ArrayList<>(all.size());
        for (Held each : all) {
            if (mapped.next() ? schema.isPresent() && schemaFor(each.path).equals(schema) : schema.isEmpty()) {
                set.add(each);
            }
        }
        return set;
    }

    private void updateListing() {
        if (listingIsStale && folder != null) {
            files.list(folder, active.settings()::excludes);
            listingIsStale = false;
        }
    }

    private List<Held> listed(Predicate<Path> included) {
        updateListing();
        return files.all(included.or(path ->
                !active.settings().excludes(path) && !isInChart(path) && (folder == null || !Files.exists(path))));
    }

    private List<Document> documentsOf(List<Held> set) {
        return files.results(set, document).stream().flatMap(Optional::stream).toList();
    }

    /** Text that does not parse is known by what can be salvaged, or else by what it was a moment ago. */
    private Content contentOf(Document read, String text, @Nullable Opened before) {
        List<ParsedDocument> parts = ParsedDocument.partsOf(read);
        boolean parses = parts.stream().allMatch(part -> part.root().exists());
        List<Node> roots = parses
                ? parts.stream()
                        .flatMap(part -> ObjectLists.open(part).stream())
                        .map(ParsedDocument::root)
                        .toList()
                : Salvage.roots(text, read.name(), limits());
        if (roots.stream().anyMatch(MargoContext::isDescription)) {
            return Content.DESCRIPTION;
        }
        if (roots.stream().anyMatch(root -> active.engine().formatOf(root).isPresent())) {
            return Content.BUILT_IN;
        }
        if (roots.stream().anyMatch(LinkmlOutline::recognises)) {
            return Content.LINKML;
        }
        return parses || before == null || text.isBlank() ? Content.UNKNOWN : before.content;
    }

    private boolean hasMappings() {
        return !active.settings().schemas().isEmpty() || ofSettings.hasErrors();
    }

    /** A JSON Schema, a CRD or a LinkML module may have no sure sign of being one. */
    private boolean isSchema(Opened opened) {
        return opened.content == Content.LINKML
                || (opened.content == Content.UNKNOWN
                        && schemaFor(Path.of(opened.document.name())).isEmpty());
    }

    private static boolean isShared(Opened opened) {
        return opened.content == Content.DESCRIPTION || opened.content == Content.LINKML;
    }

    private static boolean isSettings(Path file) {
        return file.endsWith(SettingsFormat.FILE_NAME);
    }

    /** A chart's templates are not YAML until Helm has rendered them. */
    private boolean isInChart(Path file) {
        return Stream.iterate(
                        file.getParent(),
                        above -> above != null && (folder == null || above.startsWith(folder)),
                        Path::getParent)
                .anyMatch(above -> Files.exists(above.resolve("Chart.yaml")));
    }
}
