package dev.setpoint.diff.internal.compare;

import dev.setpoint.diff.internal.logic.Formula;
import dev.setpoint.diff.internal.logic.Formulas;
import dev.setpoint.schema.spi.tree.Place;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.BooleanNode;

/** Compares the items of a list, and the keys and values of an object beyond its declared fields. */
final class ElementComparison {
    private static final List<String> EXTRAS =
            List.of("additionalProperties", "patternProperties", "unevaluatedProperties");

    private final Pairing pairing;
    private final Formulas formulas;
    private final Spot spot;

    ElementComparison(Pairing pairing, Spot spot) {
        this.pairing = pairing;
        this.formulas = pairing.formulas;
        this.spot = spot;
    }

    void compare() {
        int tail = Stream.of(spot.before, spot.after)
                .flatMap(view -> view.values("prefixItems").stream())
                .mapToInt(JsonNode::size)
                .max()
                .orElse(0);
        for (int i = 0; i <= tail; i++) {
            int index = i;
            pair(
                    view -> itemsAt(view, index),
                    "[" + (i < tail ? i : "") + "]",
                    item -> formulas.hasItem(index, index < tail ? index + 1 : Integer.MAX_VALUE, item));
        }
        pair(view -> view.values("propertyNames"), "{key}", key -> formulas.hasField(key, formulas.always));
        compareIdentifiers();
        compareExtraFields();
    }

    private void pair(Function<View, List<JsonNode>> schemas, String suffix, UnaryOperator<Formula> outward) {
        List<JsonNode> older = schemas.apply(spot.before);
        List<JsonNode> newer = schemas.apply(spot.after);
        if (!older.isEmpty() || !newer.isEmpty()) {
            pairing.inside(spot, older, newer, spot.label + suffix, (direction, demand) -> outward.apply(demand));
        }
    }

    private static List<JsonNode> itemsAt(View view, int index) {
        return view.parts.stream()
                .map(part -> part.path("prefixItems").has(index)
                        ? part.path("prefixItems").get(index)
                        : part.path("items"))
                .filter(schema -> !schema.isMissingNode())
                .toList();
    }

    private void compareIdentifiers() {
        Function<View, List<String>> identifiers = view -> view.parts.stream()
                .flatMap(part -> view.version.reader.identifiersOfItems(part).stream())
                .toList();
        if (!identifiers.apply(spot.before).equals(identifiers.apply(spot.after))) {
            Edit edit = new RangeComparison(pairing, spot)
                    .newIdentifier()
                    .orElseGet(() -> edit(
                            "identifier",
                            "the items of " + spot.subject() + " are identified by another field",
                            spot.after.source.place()));
            ask(edit, (view, part) -> view.version.reader.distinctIdentifiers(part));
        }
    }

    private void compareExtraFields() {
        List<JsonNode> older = withExtras(spot.before);
        List<JsonNode> newer = withExtras(spot.after);
        if (older.isEmpty() && newer.isEmpty()) {
            return;
        }
        Set<String> declared = new LinkedHashSet<>(new Fields(spot.before).declared);
        declared.addAll(new Fields(spot.after).declared);
        boolean isWrittenAlike = older.size() == newer.size()
                && IntStream.range(0, older.size())
                        .allMatch(i -> EXTRAS.stream()
                                .allMatch(keyword -> pairing.counterparts.isWrittenAlike(
                                        older.get(i).path(keyword), newer.get(i).path(keyword))));
        boolean isOneEach = older.size() == 1 && newer.size() == 1;
        if (isOneEach) {
            pairPatternedFields(older.get(0), newer.get(0), declared);
        }
        if (isOneEach && haveSameKeys(older.get(0), newer.get(0))) {
            pairOtherFields(patternsOf(older.get(0)), declared);
        } else {
            Place place = Statements.ofKeys(
                            spot, "extra_slots", "additionalProperties", "unevaluatedProperties", "patternProperties")
                    .place();
            String words = isClosed(newer) == isClosed(older)
                    ? "the further keys that " + spot.subject() + " takes, or their values, change"
                    : spot.subject() + (isClosed(newer) ? " no longer takes" : " now takes")
                            + " fields that it does not declare";
            Edit edit = edit("extras", words, place);
            if (!isWrittenAlike) {
                edit.isWritten = true;
                spot.before.parts.forEach(part -> pairing.edits.explains(part, Edits.OTHERWISE, edit));
            }
            // A field that some branch declares is evaluated only there, which the comparison of fields cannot see.
            ask(edit, (view, part) -> view.version.reader.extraFields(part, declared));
        }
    }

    private static boolean haveSameKeys(JsonNode older, JsonNode newer) {
        return !older.has("unevaluatedProperties")
                && !newer.has("unevaluatedProperties")
                && patternsOf(older).equals(patternsOf(newer))
                && isClosed(List.of(older)) == isClosed(List.of(newer));
    }

    /** Pairs each pattern with itself or, if it is gone, with the new one that stands in its place. */
    private void pairPatternedFields(JsonNode older, JsonNode newer, Set<String> declared) {
        List<String> before = patternsOf(older);
        List<String> after = patternsOf(newer);
        for (int i = 0; i < before.size(); i++) {
            String was = before.get(i);
            String is = i < after.size() && !after.contains(was) && !before.contains(after.get(i)) ? after.get(i) : was;
            if (after.contains(is)) {
                Formula keys = formulas.all(
                        formulas.not(formulas.amongTexts(declared)),
                        pairing.before.reader.pattern(was),
                        pairing.after.reader.pattern(is));
                pairing.inside(
                        spot,
                        List.of(older.path("patternProperties").path(was)),
                        List.of(newer.path("patternProperties").path(is)),
                        spot.label + ".*",
                        (direction, value) -> formulas.hasField(keys, value));
            }
        }
    }

    private void pairOtherFields(List<String> patterns, Set<String> declared) {
        Formula keys = formulas.not(formulas.any(
                formulas.amongTexts(declared),
                formulas.any(
                        patterns.stream().map(pairing.after.reader::pattern).toList())));
        pair(
                view -> view.values("additionalProperties").stream()
                        .filter(JsonNode::isObject)
                        .toList(),
                ".*",
                value -> formulas.hasField(keys, value));
    }

    private static List<String> patternsOf(JsonNode schema) {
        return List.copyOf(schema.path("patternProperties").propertyNames());
    }

    private Edit edit(String topic, String words, Place place) {
        return pairing.edits.of(
                List.of(place, topic), () -> new Edit(ChangeRule.CONSTRAINT, words, place).onlyIfBreaking());
    }

    private void ask(Edit edit, BiFunction<View, JsonNode, Formula> demand) {
        pairing.edits.ask(edit, spot, direction -> {
            View view = spot.refusing(direction);
            return formulas.not(formulas.all(
                    view.parts.stream().map(part -> demand.apply(view, part)).toList()));
        });
    }

    private static List<JsonNode> withExtras(View view) {
        return view.parts.stream()
                .filter(part -> EXTRAS.stream().anyMatch(part::has))
                .toList();
    }

    private static boolean isClosed(List<JsonNode> parts) {
        return parts.stream().anyMatch(part -> EXTRAS.stream().map(part::path).anyMatch(BooleanNode.FALSE::equals));
    }
}
