package dev.setpoint.schema.spi.load;

import dev.setpoint.schema.Limits;
import dev.setpoint.schema.spi.model.Provenance;
import dev.setpoint.schema.spi.model.SchemaModel;
import dev.setpoint.schema.spi.read.ParsedDocument;
import dev.setpoint.schema.spi.report.CommonRules;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import java.io.IOException;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Compiles the CustomResourceDefinitions of a file: each served version by itself, and all of them as one schema. */
final class CrdLoader {
    private static final RuleId INVALID = RuleId.of("schema.invalid-crd");
    private static final String API_VERSION = "apiextensions.k8s.io/v1";
    private static final Location METADATA = Location.ofResource("dev/setpoint/schema/spi/load/object-meta.yaml");

    private final Resources resources;
    private final Findings findings;
    private final IdentityHashMap<JsonNode, Provenance> provenances;
    private final List<ServedVersion> served;

    /** It adds the versions that it compiles to {@code served}. */
    CrdLoader(
            Resources resources,
            Findings findings,
            IdentityHashMap<JsonNode, Provenance> provenances,
            List<ServedVersion> served) {
        this.served = served;
        this.resources = resources;
        this.findings = findings;
        this.provenances = provenances;
    }

    /** Returns the CRDs of a file, which may be in a {@code List}, or among other objects as in an operator's manifest. */
    static List<Node> find(List<ParsedDocument> documents) {
        return documents.stream()
                .map(ParsedDocument::root)
                .flatMap(root ->
                        root.get("kind").text().endsWith("List") ? root.get("items").items().stream() : Stream.of(root))
                .filter(object -> object.get("kind").text().equals("CustomResourceDefinition"))
                .toList();
    }

    Optional<ObjectNode> load(List<Node> crds, Location location, @Nullable String rootClass) throws IOException {
        Node metadata =
                ParsedDocument.onlyRoot(METADATA.read(CrdLoader.class.getClassLoader(), Limits.DEFAULT), findings);
        resources.add(metadata, METADATA, METADATA.uri(), JsonSchemaDraft.KUBERNETES);
        for (Node crd : crds) {
            servedBy(crd)
                    .forEach(version -> compile(crd.get("spec"), version, location, metadata)
                            .ifPresent(served::add));
        }
        if (findings.hasErrors()) {
            return Optional.empty();
        }
        List<String> names = served.stream()
                .flatMap(each -> Stream.of(each.kind(), each.name()))
                .distinct()
                .toList();
        served.removeIf(each -> rootClass != null && !rootClass.equals(each.kind()) && !rootClass.equals(each.name()));
        if (served.isEmpty()) {
            findings.error(
                    CommonRules.SCHEMA_UNKNOWN_CLASS,
                    crds.get(0),
                    "the file defines no kind " + Words.quote(String.valueOf(rootClass)),
                    "choose " + Words.anyOf(names));
            return Optional.empty();
        }
        return Optional.of(
                served.size() == 1 ? (ObjectNode) served.get(0).model().json() : all());
    }

    /** Returns the served versions, or none if the CRD lacks what it takes to read them. */
    private List<Node> servedBy(Node crd) {
        if (!crd.get("apiVersion").text().equals(API_VERSION)) {
            findings.error(
                    INVALID,
                    crd.has("apiVersion") ? crd.get("apiVersion") : crd,
                    "only a CRD of `" + API_VERSION + "` is read as a schema",
                    "convert it; Kubernetes has served no other since 1.22");
            return List.of();
        }
        List<Node> versions = crd.at("spec", "versions").items().stream()
                .filter(version -> Boolean.parseBoolean(version.get("served").text()))
                .toList();
        if (versions.isEmpty()) {
            findings.error(
                    INVALID,
                    crd.has("spec") ? crd.get("spec").key() : crd,
                    "the CRD serves no version",
                    "list one under `spec.versions`, with `served: true`");
        }
        boolean named =
                has(crd, CrdLoader::isName, "spec", "group") && has(crd, CrdLoader::isName, "spec", "names", "kind");
        return versions.stream()
                .filter(version -> named
                        && has(version, CrdLoader::isName, "name")
                        && has(version, Node::isMapping, "schema", "openAPIV3Schema"))
                .toList();
    }

    /** The API server asks more of each. This much keeps them fit to name files. */
    private static boolean isName(Node node) {
        return node.isString() && node.text().matches("[A-Za-z0-9][-.A-Za-z0-9]*");
    }

    private boolean has(Node owner, Predicate<Node> fits, String... path) {
        if (!fits.test(owner.at(path))) {
            String name = Words.quote(String.join(".", path));
            findings.error(
                    INVALID,
                    owner,
                    "this part of the CRD has no usable " + name,
                    "add " + name + ", as the API server also asks");
        }
        return fits.test(owner.at(path));
    }

    private Optional<ServedVersion> compile(Node spec, Node version, Location location, Node metadata) {
        Node schema = version.at("schema", "openAPIV3Schema");
        String kind = spec.at("names", "kind").text();
        String group = spec.get("group").text();
        resources.add(schema, location, location.uri(), JsonSchemaDraft.KUBERNETES);
        ReferenceBundler bundler = new ReferenceBundler(resources, findings, provenances);
        bundler.declare(CrdFields.METADATA, metadata);
        String name = bundler.declare(kind, schema);
        ObjectNode json = bundler.write(schema, Optional.of(name));
        if (findings.hasErrors()) {
            return Optional.empty();
        }
        ObjectNode root = json.withObjectProperty("$defs").withObjectProperty(name);
        CrdFields fields = new CrdFields(bundler.apiKeywords());
        fields.adjust(metadata, json.path("$defs").path(CrdFields.METADATA));
        fields.adjust(schema, root);
        CrdFields.makeRoot(
                root.put("title", kind), group + "/" + version.get("name").text(), kind);
        provenances.put(json, Provenance.of(spec.root()));
        return bundler.finish(json)
                .map(done ->
                        new ServedVersion(group, kind, version.get("name").text(), new SchemaModel(done, provenances)));
    }

    /** Returns the schema in which a document's {@code kind}, and then its {@code apiVersion}, choose among the versions. */
    private ObjectNode all() {
        ObjectNode json = JsonNodeFactory.instance
                .objectNode()
                .set("$schema", served.get(0).model().json().get("$schema"));
        ObjectNode definitions =
                json.put("$ref", SchemaModel.referenceTo("CustomResource")).putObject("$defs");
        definitions.set(CrdFields.METADATA, served.get(0).model().definition(CrdFields.METADATA));
        definitions.set(
                "CustomResource",
                choice(
                        "kind",
                        served,
                        ServedVersion::kind,
                        ofKind -> choice("apiVersion", ofKind, ServedVersion::apiVersion, versions -> {
                            ServedVersion version = versions.get(0);
                            String name = definitions.has(version.name())
                                    ? version.name() + "." + version.group()
                                    : version.name();
                            definitions.set(
                                    name, version.model().target(version.model().json()));
                            return json.objectNode().put("$ref", SchemaModel.referenceTo(name));
                        })));
        return json;
    }

    private static ObjectNode choice(
            String field,
            List<ServedVersion> versions,
            Function<ServedVersion, String> valueOf,
            Function<List<ServedVersion>, ObjectNode> schemaOf) {
        ObjectNode choice = JsonNodeFactory.instance.objectNode().put("type", "object");
        choice.putArray("required").add(field);
        ArrayNode values = choice.putObject("properties").putObject(field).putArray("enum");
        Map<String, List<ServedVersion>> byValue =
                versions.stream().collect(Collectors.groupingBy(valueOf, LinkedHashMap::new, Collectors.toList()));
        byValue.forEach((value, chosen) -> {
            values.add(value);
            ObjectNode branch = choice.withArrayProperty("allOf").addObject();
            ObjectNode condition = branch.putObject("if");
            condition.putArray("required").add(field);
            condition.putObject("properties").putObject(field).put("const", value);
            branch.set("then", schemaOf.apply(chosen));
        });
        return choice;
    }
}
