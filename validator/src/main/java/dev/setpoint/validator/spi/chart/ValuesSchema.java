package dev.setpoint.validator.spi.chart;

import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.Finding;
import dev.setpoint.schema.Schema;
import dev.setpoint.schema.Severity;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Trees;
import dev.setpoint.schema.spi.write.JsonWriter;
import dev.setpoint.validator.spi.archive.FileTree;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** A chart's {@code values.schema.json}. One that is missing, or that cannot be understood, allows everything. */
final class ValuesSchema {
    private static final String FILE = "values.schema.json";
    private static final List<String> ON_SAME_VALUE = List.of("allOf", "anyOf", "oneOf", "if", "then", "else");
    private static final List<String> ON_ANY_CHILD =
            List.of("items", "prefixItems", "additionalProperties", "unevaluatedProperties");
    private static final Set<String> NEED_ALL_PARTS = Set.of("$ref", "oneOf", "not", "if");
    private static final int LONGEST_CHAIN = 100;

    /** References can name exponentially many places. */
    private static final int MOST_VISITS = 200_000;

    private final JsonNode json;
    private @Nullable Checked<Schema> loaded;
    private int visits;

    private ValuesSchema(JsonNode json) {
        this.json = json;
    }

    static ValuesSchema of(FileTree files) throws IOException {
        Node root = HelmYaml.read(files, FILE);
        return new ValuesSchema(root.isMapping() ? Trees.toJson(root) : JsonNodeFactory.instance.objectNode());
    }

    /** Adds the places that the schema names. */
    void name(KnownValue values) {
        visits = 0;
        name(json, values, new ArrayList<>());
    }

    boolean exists() {
        return !json.isEmpty();
    }

    List<Finding> errorsIn(JsonNode values) {
        if (!exists()) {
            return List.of();
        }
        return loaded().value().stream()
                .flatMap(schema ->
                        schema.validate(Document.of(JsonWriter.pretty(values), "values.json")).findings().stream())
                .filter(finding -> finding.severity() == Severity.ERROR)
                .toList();
    }

    private void name(JsonNode schema, KnownValue value, List<String> following) {
        if (++visits > MOST_VISITS) {
            value.lostSightOf();
            return;
        }
        value.describe(schema.path("description").asString(""));
        follow(schema.path("$ref"), value, following);
        ON_SAME_VALUE.forEach(keyword -> each(schema.path(keyword)).forEach(part -> name(part, value, following)));
        schema.path("properties").forEachEntry((key, part) -> name(part, value.key(key), following));
        schema.path("required").valueStream().filter(JsonNode::isString).forEach(key -> value.key(key.asString()));
        if (!value.isChartRoot()) {
            Stream.concat(
                            schema.path("patternProperties").valueStream(),
                            ON_ANY_CHILD.stream().flatMap(keyword -> each(schema.path(keyword))))
                    .forEach(part -> name(part, value.anyKey(), following));
            // Generators write `additionalProperties: true` everywhere, so alone it says more than beside `properties`.
            if (schema.path("additionalProperties").asBoolean(false) && !schema.has("properties")) {
                value.takenWhole();
            }
        } else if (schema.has("patternProperties")
                || each(schema.path("additionalProperties")).findAny().isPresent()) {
            value.lostSightOf();
        }
    }

    private void follow(JsonNode reference, KnownValue value, List<String> following) {
        if (!reference.isString()) {
            return;
        }
        String target = reference.asString();
        JsonNode schema = target.startsWith("#/") ? json.at(target.substring(1)) : json.path(-1);
        if (schema.isMissingNode() || following.contains(target) || following.size() > LONGEST_CHAIN) {
            value.lostSightOf();
        } else {
            following.add(target);
            name(schema, value, following);
            following.remove(target);
        }
    }

    private static Stream<JsonNode> each(JsonNode schemas) {
        return (schemas.isArray() ? schemas.valueStream() : Stream.of(schemas)).filter(JsonNode::isObject);
    }

    private synchronized Checked<Schema> loaded() {
        if (loaded == null) {
            JsonNode local = json.deepCopy();
            dropOuterReferences(local);
            if (!json.path("$schema").asString("").contains("/draft-0")) {
                dropFormats(local);
            }
            try {
                loaded = Schema.loader().load(Document.of(JsonWriter.pretty(local), FILE));
            } catch (IOException e) {
                throw new UncheckedIOException("reading from memory failed", e);
            }
        }
        return loaded;
    }

    /** Helm holds a value to its {@code format} only up to draft 7. */
    private static void dropFormats(JsonNode schema) {
        if (schema instanceof ObjectNode object && object.path("format").isString()) {
            object.remove("format");
        }
        schema.forEach(ValuesSchema::dropFormats);
    }

    /** What lies in another file or on the network is not known, so it allows everything, and so may a choice of it. */
    private static boolean dropOuterReferences(JsonNode schema) {
        boolean dropped = false;
        if (schema instanceof ObjectNode object) {
            for (String keyword : List.copyOf(object.propertyNames())) {
                JsonNode value = object.path(keyword);
                boolean outer = (keyword.equals("$ref") && value.isString())
                        ? !value.asString().startsWith("#")
                        : dropOuterReferences(value);
                if (outer && NEED_ALL_PARTS.contains(keyword)) {
                    object.remove(keyword);
                }
                dropped |= outer;
            }
        } else {
            for (JsonNode item : schema) {
                dropped |= dropOuterReferences(item);
            }
        }
        return dropped;
    }
}
