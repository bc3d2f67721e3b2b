package dev.setpoint.schema.spi.load;

import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.Report;
import dev.setpoint.schema.internal.linkml.LinkmlCompiler;
import dev.setpoint.schema.internal.linkml.syntax.LinkmlOptions;
import dev.setpoint.schema.internal.linkml.syntax.SharedImports;
import dev.setpoint.schema.spi.model.Provenance;
import dev.setpoint.schema.spi.model.SchemaModel;
import dev.setpoint.schema.spi.options.OptionName;
import dev.setpoint.schema.spi.read.ParsedDocument;
import dev.setpoint.schema.spi.report.CommonRules;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Reads a schema, tells which language it is in, and has it compiled or bundled. */
public final class SchemaCompiler {
    static final RuleId UNRECOGNISED = RuleId.of("schema.unrecognised");
    private static final List<String> LINKML_KEYS =
            List.of("classes", "slots", "enums", "types", "imports", "prefixes", "default_prefix", "default_range");

    private final LoadOptions options;
    private final RootNeed need;
    private final @Nullable SharedImports shared;

    private enum RootNeed {
        NONE,
        ONE,
        ANY,
        EACH
    }

    public SchemaCompiler(LoadOptions options) {
        this(options, RootNeed.NONE, null);
    }

    private SchemaCompiler(LoadOptions options, RootNeed need, @Nullable SharedImports shared) {
        this.shared = shared;
        this.options = options;
        this.need = need;
    }

    /** Returns a compiler for which a schema that does not say what a document is has an error. */
    public SchemaCompiler requiringRoot() {
        return new SchemaCompiler(options, RootNeed.ONE, shared);
    }

    /** Like {@link #withAnyClassAsRoot}, for work on the whole schema, in which no faulty definition can wait. */
    public SchemaCompiler withEachClassAsRoot() {
        return new SchemaCompiler(options, RootNeed.EACH, shared);
    }

    /** Returns a compiler for documents that each say which class they are an instance of. */
    public SchemaCompiler withAnyClassAsRoot() {
        return new SchemaCompiler(options, RootNeed.ANY, shared);
    }

    /**
     * Returns a compiler for a series of LinkML schemas, to be used by one thread. Unless each is wanted whole, only the
     * first schema that imports a file is sure to get all of its definitions; later ones get those that they can reach.
     */
    public SchemaCompiler sharingImports(boolean whole) {
        return new SchemaCompiler(options, need, new SharedImports(whole));
    }

    public Checked<SchemaBundle> compile(Path file) throws IOException {
        Location location = Location.ofFile(file);
        return compile(read(file, location), location);
    }

    public Checked<SchemaBundle> compile(Document document) throws IOException {
        return compile(document, Location.MEMORY);
    }

    public Checked<SchemaBundle> compileResource(String name) throws IOException {
        Location location = Location.ofResource(name);
        return compile(location.read(options.classLoader(), options.limits()), location);
    }

    /** Whether a document has the keys that only a schema has, which is more than compiling it asks. */
    public static boolean looksLikeSchema(Node root) {
        return root.get("$schema").text().contains("json-schema.org")
                || (root.has("id") && LINKML_KEYS.stream().anyMatch(root::has));
    }

    SchemaLint.Linted lint(Path file) throws IOException {
        Location location = Location.ofFile(file);
        Findings findings = new Findings();
        Set<Path> files = new LinkedHashSet<>();

        compile(read(file, location), location, files, findings, true)
                .ifPresent(bundle -> Unsatisfiable.check(bundle.model(), findings));
        return new SchemaLint.Linted(
                file,
                findings.report(),
                files.stream().map(SchemaLint::identity).collect(Collectors.toSet()));
    }

    private Document read(Path file, Location location) throws IOException {
        Document unsaved = options.unsaved().get(SchemaLint.identity(file));
        return unsaved != null ? unsaved : location.read(options.classLoader(), options.limits());
    }

    /** Returns how the imports of a file are found. An import map that cannot be used is left to the compiler to report. */
    LinkmlOptions linkmlOptions(Path file) throws IOException {
        Path importMap = options.importMap();
        return linkmlOptions(
                Location.ofFile(file),
                importMap == null ? Map.of() : ImportMap.read(importMap, options.limits(), new Findings()));
    }

    private Checked<SchemaBundle> compile(Document document, Location location) throws IOException {
        Findings findings = new Findings();
        Optional<SchemaBundle> bundle = compile(document, location, new LinkedHashSet<>(), findings, false);
        Report report = RepeatedWarnings.fold(findings.report());
        return bundle.map(it -> Checked.of(it, report)).orElseGet(() -> Checked.failed(report));
    }

    private Optional<SchemaBundle> compile(
            Document document, Location location, Set<Path> files, Findings findings, boolean lints)
            throws IOException {
        List<ParsedDocument> documents = ParsedDocument.partsOf(document);
        List<Node> crds = CrdLoader.find(documents);
        if (!crds.isEmpty()) {
            documents.forEach(each -> findings.addAll(each.problems()));
        }
        Node root = crds.isEmpty() ? ParsedDocument.onlyRoot(documents, findings) : crds.get(0);
        Optional.ofNullable(location.file()).ifPresent(files::add);
        Path importMap = options.importMap();
        Map<String, Path> imports = Map.of();
        if (importMap != null) {
            files.add(importMap);
            imports = ImportMap.read(importMap, options.limits(), findings);
        }
        if (findings.hasErrors()) {
            return Optional.empty();
        }
        boolean linkml = crds.isEmpty() && !OpenApiLoader.recognises(root) && isLinkml(root);
        Optional<ObjectNode> json = Optional.empty();
        IdentityHashMap<JsonNode, Provenance> provenances = new IdentityHashMap<>();
        Resources resources = new Resources(options, imports, findings, files::add);
        List<ServedVersion> versions = new ArrayList<>();
        if (linkml) {
            json = LinkmlCompiler.compile(root, linkmlOptions(location, imports), findings, files::add, provenances);
            if (lints) {
                LinkmlCompiler.lint(root, linkmlOptions(location, imports), findings);
            }
        } else if (!crds.isEmpty()) {
            json = new CrdLoader(resources, findings, provenances, versions).load(crds, location, options.rootClass());
        } else if (OpenApiLoader.recognises(root)) {
            json = new OpenApiLoader(resources, new ReferenceBundler(resources, findings, provenances), findings)
                    .load(root, location, options.rootClass());
        } else if (isJsonSchema(root)) {
            json = new ReferenceBundler(resources, findings, provenances).bundle(root, location, options.rootClass());
        } else {
            findings.error(
                    UNRECOGNISED,
                    root,
                    "this is neither a LinkML schema nor a JSON Schema",
                    "a LinkML schema has `id`, `name` and `classes`; a JSON Schema has `$schema`, `type` or `properties`");
        }
        json.ifPresent(schema -> provenances.put(schema, Provenance.of(root)));
        if (need == RootNeed.ONE && json.isPresent() && !json.get().has("$ref")) {
            reportNoRoot(root, json.get(), linkml, findings);
        }
        return json.map(
                schema -> new SchemaBundle(new SchemaModel(schema, provenances), List.copyOf(files), linkml, versions));
    }

    private LinkmlOptions linkmlOptions(Location location, Map<String, Path> imports) {
        return new LinkmlOptions(
                location.file(),
                location.resource(),
                imports,
                options.classLoader(),
                options.rootClass(),
                options.exactRanges(),
                need == RootNeed.ONE || need == RootNeed.ANY,
                need == RootNeed.ANY || need == RootNeed.EACH,
                options.limits(),
                shared != null ? shared : new SharedImports(true),
                options.unsaved());
    }

    static boolean isLinkml(Node root) {
        if (root.get("$schema").text().contains("json-schema.org") || root.has("$defs") || root.has("properties")) {
            return false;
        }
        return LINKML_KEYS.stream().anyMatch(root::has) || (root.has("id") && root.has("name") && !root.has("type"));
    }

    private static boolean isJsonSchema(Node root) {
        if (!root.isMapping()) {
            return root.kind() == Node.Kind.BOOLEAN;
        }
        return root.members().stream().anyMatch(member -> Vocabulary.isStructural(member.name()))
                || root.members().stream()
                        .allMatch(member -> Vocabulary.shapeOf(member.name()).isPresent());
    }

    private static void reportNoRoot(Node root, ObjectNode json, boolean linkml, Findings findings) {
        List<String> marked = definitions(json, it -> it.path("x-linkml-class").has("treeRoot"));
        List<String> names = marked.isEmpty() ? definitions(json, it -> !linkml || it.has("x-linkml-class")) : marked;
        String orElse = marked.isEmpty() ? ", or mark one with `tree_root: true`" : ", since each is a `tree_root`";
        String hint = names.isEmpty()
                ? "add a class"
                : "choose " + Words.anyOf(names) + " with " + OptionName.CLASS.quoted() + (linkml ? orElse : "");
        findings.error(
                CommonRules.SCHEMA_NO_ROOT,
                root,
                "the schema does not say which " + (linkml ? "class" : "definition") + " a document is an instance of",
                hint);
    }

    private static List<String> definitions(ObjectNode json, Predicate<JsonNode> test) {
        return json.path("$defs").properties().stream()
                .filter(definition -> test.test(definition.getValue()))
                .map(Map.Entry::getKey)
                .filter(name -> !name.endsWith(Discriminators.HELPER))
                .toList();
    }
}
