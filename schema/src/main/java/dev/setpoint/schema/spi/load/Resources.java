package dev.setpoint.schema.spi.load;

import dev.setpoint.schema.Document;
import dev.setpoint.schema.spi.files.IoFailures;
import dev.setpoint.schema.spi.options.OptionName;
import dev.setpoint.schema.spi.read.ParsedDocument;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.report.Repair;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Spelling;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.text.Printable;
import dev.setpoint.schema.spi.tree.JsonPointers;
import dev.setpoint.schema.spi.tree.Node;
import java.io.IOException;
import java.net.URI;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** The files of one JSON Schema, indexed by {@code $id} and anchor. It resolves references, and opens only local files. */
final class Resources {
    /** The name under which a {@code $recursiveAnchor} counts among the dynamic anchors. */
    static final String RECURSIVE = "";

    static final RuleId UNRESOLVED = RuleId.of("schema.unresolved-ref");
    private static final RuleId UNKNOWN_DRAFT = RuleId.of("schema.unknown-draft");
    private static final String META_HOST = "json-schema.org";

    private final LoadOptions options;
    private final Map<String, Path> importMap;
    private final Findings findings;
    private final Consumer<Path> opened;
    private final Map<URI, Resource> byUri = new HashMap<>();
    private final Map<Node, Resource> byRoot = new HashMap<>();

    /** A file, or a part of one that has its own {@code $id}. */
    record Resource(
            Node root,
            URI base,
            Location location,
            JsonSchemaDraft draft,
            Map<String, Node> anchors,
            Map<String, Node> dynamicAnchors) {}

    Resources(LoadOptions options, Map<String, Path> importMap, Findings findings, Consumer<Path> opened) {
        this.options = options;
        this.importMap = importMap;
        this.findings = findings;
        this.opened = opened;
    }

    /** Indexes a file. One that names no draft is read as the draft of the file that refers to it. */
    Resource add(Node root, Location location, URI address, JsonSchemaDraft inherited) {
        Resource resource = open(root, location, address, inherited);
        byUri.putIfAbsent(address, resource);
        byUri.putIfAbsent(location.uri(), resource);
        index(root, resource);
        return resource;
    }

    boolean forBeans() {
        return options.forBeans();
    }

    Resource around(Node node) {
        Resource resource = byRoot.get(node);
        return resource != null ? resource : around(node.parent());
    }

    /** Returns the schema that a reference names, or reports why there is none. */
    Optional<Node> resolve(Node reference) {
        Resource from = around(reference);
        URI address = Uris.resolve(from.base(), reference.text());
        Optional<Resource> target = Optional.ofNullable(byUri.get(address)).or(() -> load(reference, from, address));
        return target.filter(resource -> resource.root().exists()).flatMap(resource -> find(resource, reference));
    }

    private Resource open(Node root, Location location, URI outerBase, JsonSchemaDraft inherited) {
        Node dialect = root.get("$schema");
        Optional<JsonSchemaDraft> named = forBeans() && dialect.text().contains("draft-03")
                ? Optional.of(JsonSchemaDraft.DRAFT_4)
                : JsonSchemaDraft.named(dialect.text());
        if (dialect.exists() && named.isEmpty()) {
            findings.warning(
                    UNKNOWN_DRAFT,
                    dialect,
                    findings.quote(dialect) + " is no known draft of JSON Schema, so this is read as 2020-12",
                    "name draft-04, draft-06, draft-07, 2019-09 or 2020-12");
        }
        JsonSchemaDraft draft = named.orElse(dialect.exists() ? JsonSchemaDraft.UNSTATED : inherited);
        Resource resource = new Resource(
                root, Uris.resolve(outerBase, id(root, draft)), location, draft, new HashMap<>(), new HashMap<>());
        byUri.putIfAbsent(resource.base(), resource);
        byRoot.put(root, resource);
        if (root.get("$recursiveAnchor").text().equals("true")) {
            resource.dynamicAnchors().put(RECURSIVE, root);
        }
        return resource;
    }

    private static String id(Node schema, JsonSchemaDraft draft) {
        boolean hiddenByRef = draft.isBefore(JsonSchemaDraft.DRAFT_2019)
                && schema.has("$ref")
                && schema.parent().exists();
        return hiddenByRef
                ? ""
                : schema.get(draft == JsonSchemaDraft.DRAFT_4 ? "id" : "$id").text();
    }

    void index(Node schema, Resource outer) {
        String id = id(schema, outer.draft());
        boolean embedded =
                !schema.equals(outer.root()) && !Uris.withoutFragment(id).isEmpty();
        Resource resource = embedded ? open(schema, outer.location(), outer.base(), outer.draft()) : outer;
        String dynamicAnchor = schema.get("$dynamicAnchor").text();
        for (String anchor : List.of(Uris.fragment(id), schema.get("$anchor").text(), dynamicAnchor)) {
            resource.anchors().putIfAbsent(anchor, schema);
        }
        if (!dynamicAnchor.isEmpty()) {
            resource.dynamicAnchors().putIfAbsent(dynamicAnchor, schema);
        }
        for (Node keyword : schema.members()) {
            List<Node> subschemas = switch (Vocabulary.shapeOf(keyword.name()).orElse(Vocabulary.Shape.VALUE)) {
                case SCHEMA -> keyword.isList() ? keyword.items() : List.of(keyword);
                case SCHEMA_LIST, SCHEMA_MAP, DEFINITIONS -> keyword.children();
                default -> List.of();
            };
            subschemas.forEach(subschema -> index(subschema, resource));
        }
    }

    private Optional<Resource> load(Node reference, Resource from, URI address) {
        try {
            Optional<Location> local = locate(reference, from, address);
            if (local.isEmpty()) {
                findings.error(
                        UNRESOLVED,
                        reference,
                        findings.quote(reference) + " is not a local file, and nothing is fetched from the network",
                        "save a copy, and map "
                                + Words.quote(
                                        from.location().equals(Location.MEMORY)
                                                ? Uris.withoutFragment(reference.text())
                                                : address.toString())
                                + " to it with " + OptionName.IMPORT_MAP.quoted());
                return Optional.empty();
            }
            Location location = local.get();
            Resource known = byUri.get(location.uri());
            if (known != null) {
                return Optional.of(known);
            }
            Node root = ParsedDocument.onlyRoot(read(location, address), findings);
            Optional.ofNullable(location.file()).ifPresent(opened);
            return Optional.of(add(root, location, address, from.draft()));
        } catch (IOException | InvalidPathException e) {
            String reason = e instanceof IOException failure ? IoFailures.describe(failure) : "it is not a valid path";
            findings.error(
                    UNRESOLVED,
                    reference,
                    findings.quote(reference) + " cannot be read: " + Printable.of(reason),
                    "correct the path, which is relative to this file, or map it with "
                            + OptionName.IMPORT_MAP.quoted());
            return Optional.empty();
        }
    }

    private Document read(Location location, URI address) throws IOException {
        ClassLoader loader =
                isMetaSchema(address) ? com.networknt.schema.Schema.class.getClassLoader() : options.classLoader();
        return location.read(loader, options.limits());
    }

    private Optional<Location> locate(Node reference, Resource from, URI address) {
        String written = Uris.withoutFragment(reference.text());
        Optional<Path> mapped = mapped(address.toString()).or(() -> mapped(written));
        if (mapped.isPresent()) {
            return mapped.map(Location::ofFile);
        }
        Optional<Location> resource = forBeans() ? BeanKeywords.onClassPath(written) : Optional.empty();
        if (resource.isPresent()) {
            return resource;
        }
        if (isMetaSchema(address)) {
            // networknt carries the meta-schemas under the paths of their addresses.
            return Optional.of(Location.ofResource(address.getPath()));
        }
        // A schema that is published under an `$id` keeps its neighbours beside it on disk.
        URI relative = Uris.parse(written);
        if (relative.isAbsolute() && !from.base().isOpaque()) {
            relative = from.base().resolve(".").relativize(address);
        }
        boolean isLocalPath = relative.getRawAuthority() == null
                && relative.getPath() != null
                && (relative.getScheme() == null || relative.getScheme().equals("file"));
        return isLocalPath ? from.location().neighbour(relative.getPath()) : Optional.empty();
    }

    private static boolean isMetaSchema(URI address) {
        return META_HOST.equals(address.getHost()) && address.getPath().startsWith("/draft");
    }

    /** Looks for the address itself, then for the longest prefix that is mapped to a folder. */
    private Optional<Path> mapped(String address) {
        return Optional.ofNullable(importMap.get(address))
                .or(() -> importMap.entrySet().stream()
                        .filter(entry -> entry.getKey().endsWith("/") && address.startsWith(entry.getKey()))
                        .max(Comparator.comparingInt(entry -> entry.getKey().length()))
                        .map(entry -> entry.getValue()
                                .resolve(address.substring(entry.getKey().length()))));
    }

    private Optional<Node> find(Resource resource, Node reference) {
        String fragment = Uris.fragment(reference.text());
        if (fragment.isEmpty()) {
            return Optional.of(resource.root());
        }
        if (!fragment.startsWith("/")) {
            return Optional.ofNullable(resource.anchors().get(fragment))
                    .or(() -> dangling(reference, fragment, resource.anchors().keySet()));
        }
        Node node = resource.root();
        for (String name : JsonPointers.tokens(fragment)) {
            Node next = node.isList() && name.matches("[0-9]{1,9}") ? node.get(Integer.parseInt(name)) : node.get(name);
            if (!next.exists()) {
                return dangling(
                        reference, name, node.members().stream().map(Node::name).toList());
            }
            node = next;
        }
        return Optional.of(node);
    }

    private Optional<Node> dangling(Node reference, String name, Collection<String> names) {
        String hint = Spelling.closest(name, names)
                .map(closest -> "the closest name is " + Words.quote(closest))
                .orElse("define it, or correct the reference");
        findings.add(Problem.error(
                        UNRESOLVED,
                        reference,
                        findings.quote(reference) + " leads nowhere: there is no " + Words.quote(name),
                        hint)
                .fixedBy(Repair.closest(reference, Math.max(0, reference.text().lastIndexOf(name)), name, names)));
        return Optional.empty();
    }
}
