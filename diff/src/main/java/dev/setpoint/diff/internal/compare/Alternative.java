package dev.setpoint.diff.internal.compare;

import dev.setpoint.diff.internal.logic.Formula;
import dev.setpoint.diff.internal.logic.Formulas;
import dev.setpoint.diff.internal.logic.ValueKind;
import dev.setpoint.schema.spi.report.Words;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/**
 * One branch of a union.
 *
 * @param tests the tests of a designator, of which one selects it; none if a value need only meet the branch
 */
record Alternative(List<JsonNode> schemas, List<JsonNode> tests) {

    static List<Alternative> of(View.Piece union) {
        if (!union.keyword().isEmpty()) {
            return View.withoutNull(union.schema().path(union.keyword())).stream()
                    .map(branch -> new Alternative(List.of(branch), List.of()))
                    .toList();
        }
        Map<JsonNode, List<JsonNode>> testsByClass = new LinkedHashMap<>();
        for (JsonNode choice : union.schema().path("allOf")) {
            JsonNode then = choice.path("then");
            (then.has("anyOf") ? then.path("anyOf").valueStream() : Stream.of(then))
                    .forEach(branch -> testsByClass
                            .computeIfAbsent(branch, same -> new ArrayList<>())
                            .add(choice.path("if")));
        }
        return testsByClass.entrySet().stream()
                .map(it -> new Alternative(List.of(it.getKey()), it.getValue()))
                .toList();
    }

    Formula condition(SchemaVersion version, Formulas formulas) {
        return tests.isEmpty()
                ? formulas.always
                : formulas.any(tests.stream().map(version.reader::of).toList());
    }

    Formula formula(SchemaVersion version, Formulas formulas) {
        return formulas.all(condition(version, formulas), version.reader.of(schemas));
    }

    /** Returns the name of the definition that it is or refers to, or an empty one. */
    String name(SchemaVersion version) {
        return schemas.stream()
                .map(schema ->
                        schema.has("$ref") && version.model.nameOf(schema).isEmpty()
                                ? version.model.target(schema)
                                : schema)
                .map(version::nameOf)
                .findFirst()
                .orElse("");
    }

    /** Says which branch it is, by the first thing that tells it from its neighbours. */
    String words(SchemaVersion version) {
        if (isSimpleForm(version)) {
            return "a bare value as the entry of a dict";
        } else if (!name(version).isEmpty()) {
            return Words.quote(name(version));
        }
        List<JsonNode> parts = parts(version);
        return Stream.of(
                        parts.stream().flatMap(part -> named("the alternative ", part.path("title"))),
                        parts.stream().flatMap(part -> named("", valuesOf(part))),
                        parts.stream()
                                .flatMap(part -> part.path("properties").propertyStream())
                                .filter(field -> valuesOf(field.getValue()).size() < 2)
                                .flatMap(field -> named(
                                        "an object whose " + Words.quote(field.getKey()) + " is ",
                                        valuesOf(field.getValue()))),
                        parts.stream()
                                .flatMap(part -> named(
                                        "an object with ", part.path("required").path(0))),
                        parts.stream().flatMap(part -> named("the alternative ", part.path("type"))))
                .flatMap(Function.identity())
                .findFirst()
                .orElse("one alternative");
    }

    private static JsonNode valuesOf(JsonNode schema) {
        return schema.path(schema.has("const") ? "const" : "enum");
    }

    private static Stream<String> named(String lead, JsonNode values) {
        List<String> texts = (values.isArray() ? values.valueStream() : Stream.of(values))
                .filter(value -> !value.isMissingNode())
                .map(ValueComparison::text)
                .toList();
        return texts.isEmpty() ? Stream.empty() : Stream.of(lead + Words.anyOf(texts));
    }

    /** Returns what it has in common with a branch that is much like it: its keywords, its fields and their fixed values. */
    Set<String> traits(SchemaVersion version) {
        Set<String> traits = new HashSet<>();
        for (JsonNode part : parts(version)) {
            part.forEachEntry((keyword, value) -> traits.add(keyword + (value.isContainer() ? "" : value)));
            part.path("required").forEach(name -> traits.add("!" + name));
            part.path("properties")
                    .forEachEntry((name, field) ->
                            traits.addAll(List.of("." + name, name + field.path("const") + field.path("enum"))));
        }
        return traits;
    }

    /** Whether it is the form of a LinkML dict's entry that gives just the value of one slot. */
    boolean isSimpleForm(SchemaVersion version) {
        return version.isLinkml
                && schemas.size() == 1
                && version.model.nameOf(schemas.get(0)).isEmpty()
                && version.model.provenanceOf(schemas.get(0)).isPresent();
    }

    Set<ValueKind> kinds(SchemaVersion version) {
        Set<ValueKind> kinds = EnumSet.allOf(ValueKind.class);
        parts(version).stream()
                .filter(part -> part.has("type"))
                .forEach(part -> kinds.retainAll(ValueKind.named(part.get("type"))));
        return kinds;
    }

    private List<JsonNode> parts(SchemaVersion version) {
        return schemas.stream()
                .flatMap(schema -> Stream.of(schema, version.model.unwrap(schema)))
                .flatMap(schema -> version.model.parts(schema).stream())
                .toList();
    }
}
