package dev.setpoint.schema.spi.load;

import dev.setpoint.schema.Limits;
import dev.setpoint.schema.spi.model.SchemaModel;
import dev.setpoint.schema.spi.pattern.InvalidPatternException;
import dev.setpoint.schema.spi.pattern.Match;
import dev.setpoint.schema.spi.pattern.Patterns;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Words;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Finds the classes that no data can satisfy, and the optional fields that can have no value. In doubt it is silent. */
final class Unsatisfiable {
    private static final RuleId UNSATISFIABLE = RuleId.of("schema.unsatisfiable");
    private static final String ENDLESS = "each one must hold another, without end";
    private static final int DEEPEST = 12;

    private final SchemaModel model;

    /** Why each class has no instance. All start here, and leave once an instance can be built of those that have left. */
    private final IdentityHashMap<JsonNode, String> impossible = new IdentityHashMap<>();

    private Unsatisfiable(SchemaModel model) {
        this.model = model;
    }

    static void check(SchemaModel model, Findings findings) {
        Unsatisfiable search = new Unsatisfiable(model);
        List<JsonNode> classes = model.definitions().stream()
                .filter(it -> it.path("type").asString("").equals("object"))
                .toList();
        classes.forEach(each -> search.impossible.put(each, ENDLESS));
        for (int before = -1; before != search.impossible.size(); ) {
            before = search.impossible.size();
            classes.stream().filter(search.impossible::containsKey).forEach(search::reconsider);
        }
        classes.forEach(each -> search.report(each, findings));
    }

    private void reconsider(JsonNode owner) {
        String own = impossible.remove(owner);
        List<JsonNode> parts = model.parts(owner);
        impossible.put(owner, own);
        faultOfFields(parts, 0)
                .ifPresentOrElse(reason -> impossible.put(owner, reason), () -> impossible.remove(owner));
    }

    private void report(JsonNode owner, Findings findings) {
        JsonNode facts = SchemaModel.facts(owner);
        String reason = impossible.get(owner);
        if (reason != null && !facts.has("abstract") && !facts.has("mixin")) {
            model.provenanceOf(owner)
                    .ifPresent(source -> findings.error(
                            UNSATISFIABLE,
                            source.place(),
                            "no data can satisfy " + nameOf(owner) + ": " + reason,
                            "loosen one of the constraints, or make the field optional"));
        } else if (reason == null) {
            for (Map.Entry<String, JsonNode> field : owner.path("properties").properties()) {
                // A field that is forbidden outright is meant to be so.
                boolean isForbidden = model.parts(field.getValue()).stream().anyMatch(Unsatisfiable::forbids);
                fault(List.of(field.getValue()), false, 0)
                        .filter(why -> !isForbidden && !why.startsWith("no data"))
                        .ifPresent(why -> model.provenanceOf(field.getValue())
                                .ifPresent(source -> findings.warning(
                                        UNSATISFIABLE,
                                        source.place(),
                                        Words.quote(field.getKey()) + " can have no value: " + why,
                                        "loosen one of the constraints")));
            }
        }
    }

    private static boolean forbids(JsonNode schema) {
        return schema.path("const").isNull() || schema.path("enum").path(0).isNull() || isNever(schema);
    }

    private static boolean isNever(JsonNode schema) {
        return (schema.isBoolean() && !schema.asBoolean())
                || (schema.path("not").isObject() && schema.path("not").isEmpty());
    }

    private Optional<String> faultOfFields(List<JsonNode> parts, int depth) {
        return values(parts, "required")
                .flatMap(JsonNode::valueStream)
                .map(JsonNode::asString)
                .distinct()
                .flatMap(name -> {
                    List<JsonNode> schemas = values(parts, "properties")
                            .filter(it -> it.has(name))
                            .map(it -> it.get(name))
                            .toList();
                    boolean isClosed = parts.stream()
                            .anyMatch(it -> isNever(it.path("additionalProperties"))
                                    && !it.path("properties").has(name)
                                    && !it.has("patternProperties"));
                    return (isClosed
                                    ? Optional.of("it is not among the fields")
                                    : fault(schemas, !model.isLinkml(), depth + 1))
                            .map(why -> Words.quote(name) + " is required, but " + why).stream();
                })
                .findFirst();
    }

    /** Returns why no value meets all of some schemas. */
    private Optional<String> fault(List<JsonNode> schemas, boolean nullCounts, int depth) {
        List<JsonNode> parts =
                schemas.stream().flatMap(it -> model.parts(it).stream()).toList();
        List<String> types = new ArrayList<>(List.of("string", "integer", "number", "boolean", "object", "array"));
        types.addAll(nullCounts ? List.of("null") : List.of());
        values(parts, "type").forEach(type -> types.removeIf(name -> !admits(type, name)));
        if (schemas.stream().anyMatch(Unsatisfiable::isNever) || parts.stream().anyMatch(Unsatisfiable::isNever)) {
            return Optional.of("its schema admits nothing");
        } else if (types.isEmpty()) {
            return Optional.of("its types exclude each other");
        } else if (depth > DEEPEST) {
            return Optional.empty();
        }
        return ofEach(types.stream().map(type -> faultAs(type, parts, depth)))
                .or(() -> faultOfValues(parts, types))
                .or(() -> parts.stream()
                        .filter(part -> !SchemaModel.branches(part).isEmpty())
                        .flatMap(part -> ofEach(SchemaModel.branches(part).stream()
                                        .map(branch -> fault(List.of(branch), nullCounts, depth + DEEPEST / 3)))
                                .stream())
                        .findFirst());
    }

    private Optional<String> faultAs(String type, List<JsonNode> parts, int depth) {
        return switch (type) {
            case "integer", "number" -> crossed(parts, "minimum", "maximum", "");
            case "string" -> crossed(parts, "minLength", "maxLength", " characters");
            case "array" ->
                crossed(parts, "minItems", "maxItems", " items")
                        .or(() -> bound(parts, "minItems")
                                .filter(least -> least.signum() > 0
                                        && values(parts, "prefixItems")
                                                .findAny()
                                                .isEmpty())
                                .flatMap(least -> fault(values(parts, "items").toList(), true, depth + 1)));
            case "object" ->
                crossed(parts, "minProperties", "maxProperties", " entries").or(() -> faultOfClass(parts));
            default -> Optional.empty();
        };
    }

    private Optional<String> faultOfClass(List<JsonNode> parts) {
        // A designator chooses among the `then`s, and a helper is counted among the classes for its own sake only.
        return parts.stream()
                .filter(impossible::containsKey)
                .map(each -> "no data can satisfy " + nameOf(each) + " in turn")
                .findFirst();
    }

    /** Looks at the values that an {@code enum} or {@code const} leaves. */
    private Optional<String> faultOfValues(List<JsonNode> parts, List<String> types) {
        List<List<JsonNode>> lists = Stream.concat(
                        values(parts, "const").map(List::of),
                        values(parts, "enum").map(it -> List.copyOf(it.values())))
                .toList();
        boolean hasOne = lists.isEmpty()
                || lists.get(0).stream()
                        .anyMatch(value ->
                                lists.stream().allMatch(list -> list.stream().anyMatch(other -> isSame(value, other)))
                                        && fits(value, parts, types));
        return hasOne ? Optional.empty() : Optional.of("none of its allowed values meets its other constraints");
    }

    private boolean fits(JsonNode value, List<JsonNode> parts, List<String> types) {
        if (value.isNumber()) {
            return (types.contains("integer") || types.contains("number"))
                    && bound(parts, "minimum")
                            .filter(least -> least.compareTo(value.decimalValue()) > 0)
                            .isEmpty()
                    && bound(parts, "maximum")
                            .filter(most -> most.compareTo(value.decimalValue()) < 0)
                            .isEmpty();
        }
        return value.isString()
                ? types.contains("string")
                        && values(parts, "pattern").allMatch(it -> matches(it.asString(), value.asString()))
                : !value.isNull() || types.contains("null");
    }

    private boolean matches(String pattern, String text) {
        try {
            return Patterns.compile(pattern, model.parsed(pattern)).find(text, Limits.DEFAULT) != Match.NO;
        } catch (InvalidPatternException e) {
            return true;
        }
    }

    private static boolean isSame(JsonNode one, JsonNode other) {
        return (one.isNumber() && other.isNumber())
                ? one.decimalValue().compareTo(other.decimalValue()) == 0
                : one.equals(other);
    }

    private static boolean admits(JsonNode type, String name) {
        return (type.isArray() ? type.valueStream() : Stream.of(type))
                .anyMatch(
                        it -> it.asString().equals(name) || (it.asString().equals("number") && name.equals("integer")));
    }

    private static Optional<String> crossed(List<JsonNode> parts, String lower, String upper, String unit) {
        return bound(parts, lower)
                .flatMap(least -> bound(parts, upper)
                        .filter(most -> most.compareTo(least) < 0)
                        .map(most -> "it must " + (unit.isEmpty() ? "be" : "have") + " at least " + least
                                + " and at most " + most + unit));
    }

    private static Optional<BigDecimal> bound(List<JsonNode> parts, String keyword) {
        return values(parts, keyword)
                .filter(JsonNode::isNumber)
                .map(JsonNode::decimalValue)
                .max(keyword.startsWith("min") ? Comparator.naturalOrder() : Comparator.reverseOrder());
    }

    /** Returns the first reason, if every alternative has one. */
    private static Optional<String> ofEach(Stream<Optional<String>> reasons) {
        List<Optional<String>> all = reasons.toList();
        return all.stream().allMatch(Optional::isPresent) ? all.get(0) : Optional.empty();
    }

    private static Stream<JsonNode> values(List<JsonNode> parts, String keyword) {
        return parts.stream().filter(part -> part.has(keyword)).map(part -> part.get(keyword));
    }

    private String nameOf(JsonNode definition) {
        JsonNode owner = model.classOf(definition);
        return Words.quote(SchemaModel.facts(owner)
                .path("name")
                .asString(model.nameOf(owner).orElse("")));
    }
}
