package dev.setpoint.diff.internal.compare;

import dev.setpoint.diff.internal.logic.Formulas;
import dev.setpoint.diff.internal.logic.ValueKind;
import dev.setpoint.schema.spi.model.SchemaModel;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Place;
import dev.setpoint.schema.spi.write.JsonWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/** Compares the values that {@code enum} and {@code const} allow, one by one. */
final class ValueComparison {
    private final Pairing pairing;
    private final Formulas formulas;
    private final Spot spot;

    ValueComparison(Pairing pairing, Spot spot) {
        this.pairing = pairing;
        this.formulas = pairing.formulas;
        this.spot = spot;
    }

    void compare() {
        Optional<Map<String, JsonNode>> older = allowed(spot.before);
        Optional<Map<String, JsonNode>> newer = allowed(spot.after);
        if (older.isPresent() && newer.isPresent()) {
            compare(older.get(), newer.get());
        } else if (older.isPresent() || newer.isPresent()) {
            Statements statements = statements();
            List<String> values = newer.or(() -> older).orElseThrow().values().stream()
                    .map(ValueComparison::text)
                    .toList();
            String words = values.isEmpty()
                    ? (newer.isPresent() ? " may no longer have a value" : " may now have a value")
                    : (newer.isPresent() ? " must now be " : " need no longer be ") + Words.anyOf(values);
            Edit edit = pairing.edits.of(
                    statements.key("values"),
                    () -> new Edit(ChangeRule.CONSTRAINT, statements.subject() + words, statements.place()));
            pairing.edits.explains(spot.field, "", edit);
            spot.before.parts.forEach(part -> pairing.edits.explains(part, "", edit));
            pairing.edits.ask(
                    edit,
                    spot,
                    direction -> allowed(spot.refusing(direction))
                            .map(it -> formulas.not(
                                    formulas.any(formulas.is(ValueKind.NULL), formulas.among(it.values()))))
                            .orElse(formulas.never));
        }
    }

    private void compare(Map<String, JsonNode> older, Map<String, JsonNode> newer) {
        List<JsonNode> gone = older.keySet().stream()
                .filter(key -> !newer.containsKey(key))
                .map(older::get)
                .toList();
        List<JsonNode> come = new ArrayList<>(newer.keySet().stream()
                .filter(key -> !older.containsKey(key))
                .map(newer::get)
                .toList());
        List<JsonNode> oldOrder = List.copyOf(older.values());
        List<JsonNode> newOrder = List.copyOf(newer.values());
        for (JsonNode value : gone) {
            Optional<JsonNode> successor = come.stream()
                    .filter(other -> isRenamed(
                            value,
                            other,
                            gone.size() == 1 && come.size() == 1 && oldOrder.indexOf(value) == newOrder.indexOf(other)))
                    .findFirst();
            successor.ifPresent(come::remove);
            Edit edit = successor
                    .map(other -> edit(
                            ChangeRule.VALUE_RENAMED,
                            value,
                            " takes " + quote(other) + " in place of " + quote(value),
                            placeOf(other)))
                    .orElseGet(() -> edit(
                            ChangeRule.VALUE_REMOVED,
                            value,
                            " no longer takes " + quote(value),
                            statements().place()));
            spot.before.parts.forEach(part -> pairing.edits.explains(part, "=" + text(value), edit));
            pairing.edits.explains(spot.field, Edits.OTHERWISE, edit);
            pairing.edits.ask(
                    edit,
                    spot,
                    direction -> formulas.among(direction.accepting(
                            List.of(value), successor.stream().toList())));
        }
        for (JsonNode value : come) {
            Edit edit = edit(ChangeRule.VALUE_ADDED, value, " now also takes " + quote(value), placeOf(value));
            pairing.edits.explains(spot.field, Edits.OTHERWISE, edit);
            pairing.edits.ask(edit, spot, direction -> formulas.among(direction.accepting(List.of(), List.of(value))));
        }
    }

    private boolean isRenamed(JsonNode value, JsonNode other, boolean takesItsPlace) {
        JsonNode was = factsOf(spot.before, value).path("description");
        JsonNode is = factsOf(spot.after, other).path("description");
        return (was.isString() && is.isString())
                ? was.equals(is)
                : takesItsPlace || letters(value).equals(letters(other));
    }

    private Edit edit(ChangeRule rule, JsonNode value, String words, Place place) {
        Statements statements = statements();
        return pairing.edits.of(statements.key(value), () -> new Edit(rule, statements.subject() + words, place));
    }

    private Statements statements() {
        Function<View, Optional<Map.Entry<String, JsonNode>>> stated = view -> Stream.of("enum", "const")
                .flatMap(keyword -> view.values(keyword).stream().map(value -> Map.entry(keyword, value)))
                .findFirst();
        return Statements.of(spot, stated.apply(spot.before), stated.apply(spot.after));
    }

    private Place placeOf(JsonNode value) {
        SchemaModel model = pairing.after.model;
        return model.provenanceOf(factsOf(spot.after, value))
                .or(() -> model.provenanceOf(value).filter(it -> value.isString()))
                .map(it -> it.bodies().get(0).parent().isList()
                        ? it.bodies().get(0).place()
                        : it.place())
                .orElse(statements().place());
    }

    static JsonNode factsOf(View view, JsonNode value) {
        return view.values("x-linkml-enum").stream()
                .findFirst()
                .orElse(MissingNode.getInstance())
                .path("values")
                .path(text(value));
    }

    /** Returns the values other than null that all of a view's lists have, if it has any list. */
    private static Optional<Map<String, JsonNode>> allowed(View view) {
        return Stream.concat(
                        view.values("enum").stream().map(JsonNode::values),
                        view.values("const").stream().map(List::of))
                .map(values -> {
                    Map<String, JsonNode> byText = new LinkedHashMap<>();
                    values.stream()
                            .filter(value -> !value.isNull())
                            .forEach(value -> byText.put(JsonWriter.canonical(value), value));
                    return byText;
                })
                .reduce((some, others) -> {
                    some.keySet().retainAll(others.keySet());
                    return some;
                });
    }

    private static String letters(JsonNode value) {
        return value.isString() ? value.asString().replaceAll("[ _-]", "").toLowerCase(Locale.ROOT) : value.toString();
    }

    private static String quote(JsonNode value) {
        return Words.quote(text(value));
    }

    static String text(JsonNode value) {
        return value.isString() ? value.asString() : JsonWriter.compact(value);
    }
}
