package dev.setpoint.diff.internal.compare;

import dev.setpoint.diff.internal.logic.Formula;
import dev.setpoint.diff.internal.logic.Formulas;
import dev.setpoint.diff.internal.logic.ValueKind;
import dev.setpoint.schema.spi.model.Provenance;
import dev.setpoint.schema.spi.model.SchemaModel;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Place;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.BooleanNode;

/** What one schema says of the value at a spot, taken apart into the pieces that all apply. */
final class View {
    final SchemaVersion version;
    final List<JsonNode> schemas;

    /** The nearest slot, class or subschema that somebody wrote. */
    final Provenance source;

    final List<JsonNode> parts = new ArrayList<>();
    final List<JsonNode> targets = new ArrayList<>();
    final List<Piece> unions = new ArrayList<>();
    final List<Piece> rules = new ArrayList<>();

    private final Set<JsonNode> seen = SchemaModel.newNodeSet();

    /** One keyword of a schema or, if the keyword is empty, all of it. */
    record Piece(JsonNode schema, String keyword) {}

    View(SchemaVersion version, List<JsonNode> schemas, Provenance outer) {
        this.version = version;
        this.schemas = schemas;
        source = schemas.stream()
                .flatMap(schema -> version.model.provenanceOf(version.model.classOf(schema)).stream())
                .findFirst()
                .orElse(outer);
    }

    View inner(List<JsonNode> inner) {
        return new View(version, inner, source);
    }

    /** Takes the schemas apart, as far as their references. */
    void open() {
        schemas.forEach(this::add);
    }

    /** Goes on through the references. */
    void openTargets() {
        while (!targets.isEmpty()) {
            add(targets.remove(0));
        }
    }

    boolean isDefinition() {
        return schemas.size() == 1 && version.model.nameOf(schemas.get(0)).isPresent();
    }

    /**
     * Returns the definitions that the value or its elements may be instances of, each with what makes a demand on the
     * value of a demand on such an instance.
     */
    IdentityHashMap<JsonNode, UnaryOperator<Formula>> definitionsWithin(Formulas formulas) {
        IdentityHashMap<JsonNode, UnaryOperator<Formula>> found = new IdentityHashMap<>();
        BiConsumer<JsonNode, UnaryOperator<Formula>> add = (schema, outward) -> version.model
                .forms(schema)
                .forEach(form -> found.putIfAbsent(version.model.classOf(form.schema()), outward));
        schemas.forEach(schema -> add.accept(schema, demand -> demand));
        for (JsonNode form : schemas.stream()
                .flatMap(schema -> version.model.forms(schema).stream())
                .map(SchemaModel.Form::schema)
                .toList()) {
            add.accept(form.path("items"), demand -> formulas.hasItem(0, Integer.MAX_VALUE, demand));
            add.accept(form.path("additionalProperties"), demand -> formulas.hasField(formulas.always, demand));
        }
        return found;
    }

    Formula formula() {
        return version.reader.of(schemas);
    }

    Formula formula(Piece piece) {
        return piece.keyword().isEmpty()
                ? version.reader.of(piece.schema())
                : version.reader.keyword(piece.schema(), piece.keyword());
    }

    List<JsonNode> values(String keyword) {
        List<JsonNode> values = new ArrayList<>();
        for (JsonNode part : parts) {
            if (part.has(keyword)) {
                values.add(part.get(keyword));
            }
        }
        return values;
    }

    Provenance sourceOf(JsonNode part) {
        return version.model.provenanceOf(part).orElse(source);
    }

    /** Returns the key in the source that gives a keyword this value. */
    Optional<Place> statementOf(String keyword, JsonNode value) {
        return parts.stream()
                .filter(part -> part.path(keyword).equals(value))
                .flatMap(part -> Stream.concat(Stream.of(sourceOf(part)), identifierOf(part).stream()))
                .flatMap(origin -> statement(origin, keyword, value).stream())
                .findFirst();
    }

    static Optional<Place> statement(Provenance origin, String keyword, JsonNode value) {
        return Optional.of(origin.placeOf(keyword, value))
                .filter(place -> !place.equals(origin.place())
                        && !place.source().name().startsWith("classpath:dev/setpoint/schema/internal"));
    }

    /** Returns the value that the nearest definition of a LinkML element gives one of its keys. */
    static Optional<Node> written(Provenance origin, String key) {
        return origin.bodies().stream()
                .map(body -> body.get(key))
                .filter(Node::hasValue)
                .findFirst();
    }

    /** Returns the kinds of value other than null that {@code type} leaves. */
    Set<ValueKind> kinds() {
        Set<ValueKind> kinds = EnumSet.complementOf(EnumSet.of(ValueKind.NULL));
        values("type").forEach(type -> kinds.retainAll(ValueKind.named(type)));
        return schemas.contains(BooleanNode.FALSE) ? Set.of() : kinds;
    }

    /** A reference has the constraints of the identifier that it names. */
    private Optional<Provenance> identifierOf(JsonNode part) {
        JsonNode target =
                version.model.definition(part.path("x-linkml-reference").stringValue(""));
        return version.model.provenanceOf(target.path("properties")
                .path(SchemaModel.facts(target).path("identifier").asString("")));
    }

    private void add(JsonNode schema) {
        if (schema.equals(BooleanNode.FALSE)) {
            rules.add(new Piece(schema, ""));
        }
        if (!schema.isObject() || !seen.add(schema)) {
            return;
        }
        boolean isOfClass = schema.has("x-linkml-class") || schema.has("x-linkml-range");
        if (schema.has("x-linkml-range") && schema.path("allOf").path(0).has("then") && !isCopyOfClass(schema)) {
            unions.add(new Piece(schema, ""));
            return;
        }
        parts.add(schema);
        if (schema.has("$ref")) {
            targets.add(version.model.target(schema));
        }
        if (schema.has("if")) {
            rules.add(new Piece(schema, "if"));
        }
        schema.path("allOf").forEach(part -> {
            if (isOfClass && schema.has("properties")) {
                rules.add(new Piece(part, ""));
            } else {
                add(part);
            }
        });
        for (String keyword : List.of("anyOf", "oneOf")) {
            List<JsonNode> branches = withoutNull(schema.path(keyword));
            if (branches.size() == 1) {
                add(branches.get(0));
            } else if (schema.has(keyword)) {
                unions.add(new Piece(schema, keyword));
            }
        }
    }

    /** A helper that lists a class's fields again has its rules too, where one that picks a subclass has only branches. */
    private static boolean isCopyOfClass(JsonNode helper) {
        return helper.has("additionalProperties");
    }

    static List<JsonNode> withoutNull(JsonNode branches) {
        return branches.valueStream()
                .filter(branch -> !branch.path("type").stringValue("").equals("null"))
                .toList();
    }
}
