package dev.setpoint.diff.internal.compare;

import dev.setpoint.diff.internal.logic.Formula;
import dev.setpoint.diff.internal.logic.Formulas;
import dev.setpoint.diff.internal.logic.ValueKind;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Place;
import dev.setpoint.schema.spi.write.JsonWriter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;

/** Compares the keywords that constrain a value by themselves: its type, its bounds, its pattern and the like. */
final class KeywordComparison {
    /** Keywords that are compared together, with the words for them. */
    private record Family(ChangeRule rule, String words, List<String> keywords) {
        Family(ChangeRule rule, String words, String... keywords) {
            this(rule, words, List.of(keywords));
        }
    }

    private static final List<Family> FAMILIES = List.of(
            new Family(ChangeRule.BOUND, "minimum", "minimum", "exclusiveMinimum"),
            new Family(ChangeRule.BOUND, "maximum", "maximum", "exclusiveMaximum"),
            new Family(ChangeRule.BOUND, "minimum length", "minLength"),
            new Family(ChangeRule.BOUND, "maximum length", "maxLength"),
            new Family(ChangeRule.BOUND, "minimum number of items", "minItems"),
            new Family(ChangeRule.BOUND, "maximum number of items", "maxItems"),
            new Family(ChangeRule.BOUND, "minimum number of entries", "minProperties"),
            new Family(ChangeRule.BOUND, "maximum number of entries", "maxProperties"),
            new Family(ChangeRule.PATTERN, "pattern", "pattern", "x-linkml-pattern"),
            new Family(ChangeRule.PATTERN, "format", "format"),
            new Family(ChangeRule.CONSTRAINT, "step", "multipleOf"),
            new Family(ChangeRule.CONSTRAINT, "demand for distinct items", "uniqueItems"),
            new Family(ChangeRule.CONSTRAINT, "unique key", "x-linkml-unique"),
            new Family(ChangeRule.CONSTRAINT, "key of the entries", "x-linkml-dict"),
            new Family(ChangeRule.CONSTRAINT, "item that must be there", "contains", "minContains", "maxContains"),
            new Family(ChangeRule.CONSTRAINT, "exclusion", "not"),
            new Family(ChangeRule.CONSTRAINT, "dependency between the fields", "dependentRequired", "dependentSchemas"),
            new Family(ChangeRule.CONSTRAINT, "constraint on further items", "unevaluatedItems"));

    private final Pairing pairing;
    private final Formulas formulas;
    private final Spot spot;

    KeywordComparison(Pairing pairing, Spot spot) {
        this.pairing = pairing;
        this.formulas = pairing.formulas;
        this.spot = spot;
    }

    void compare() {
        if (!spot.before.kinds().equals(spot.after.kinds())) {
            ask(typeEdit(), List.of("type"));
        }
        for (Family family : FAMILIES) {
            List<JsonNode> older = valuesOf(spot.before, family);
            List<JsonNode> newer = valuesOf(spot.after, family);
            if (older.isEmpty() && newer.isEmpty()) {
                continue;
            }
            JsonNode was = JsonNodeFactory.instance.arrayNode().addAll(older);
            JsonNode is = JsonNodeFactory.instance.arrayNode().addAll(newer);
            if (!pairing.counterparts.isWrittenAlike(was, is)) {
                ask(presenceEdit(older, newer).orElseGet(() -> edit(family, older, newer)), family.keywords());
            } else if (!pairing.counterparts.isUntouched(was, is)
                    || family.keywords().contains("unevaluatedItems")) {
                String words = "the " + family.words() + " of " + spot.subject() + " depends on something that changes";
                ask(
                        pairing.edits.of(
                                List.of(spot.after.source.place(), family),
                                () -> new Edit(family.rule(), words, spot.after.source.place()).onlyIfBreaking()),
                        family.keywords());
            }
        }
    }

    /** Whether the two types have nothing in common, so that comparing the rest would say the same thing many times. */
    boolean replacesType() {
        Set<ValueKind> older = spot.before.kinds();
        Set<ValueKind> newer = spot.after.kinds();
        if (!older.equals(newer) && Collections.disjoint(older, newer)) {
            pairing.askOfWhole(typeEdit(), spot);
            return true;
        }
        return false;
    }

    /** Compares whether null passes, and blames the given edit if there is one. */
    void compareNull(@Nullable Edit cause) {
        if (spot.whole != null || !spot.isRewritten) {
            return;
        }
        boolean takesNull = pairing.takesNull(spot.after.formula());
        if (takesNull != pairing.takesNull(spot.before.formula())) {
            Place place = typePlace();
            Edit edit = cause != null
                    ? cause
                    : !spot.before.kinds().equals(spot.after.kinds())
                                    && Stream.of(spot.before, spot.after)
                                            .allMatch(view -> view.targets.isEmpty() && view.unions.isEmpty())
                            ? typeEdit()
                            : pairing.edits.of(
                                    List.of(place, "null"),
                                    () -> new Edit(
                                            ChangeRule.TYPE,
                                            spot.subject()
                                                    + (takesNull ? " may now be null" : " may no longer be null"),
                                            place));
            pairing.edits.explains(spot.field, "", edit);
            pairing.edits.ask(edit, spot, direction -> formulas.is(ValueKind.NULL));
        }
    }

    private Edit typeEdit() {
        Place place = typePlace();
        Edit edit = pairing.edits.of(
                List.of(place, "type"),
                () -> new Edit(
                        ChangeRule.TYPE,
                        "the type of " + spot.subject() + " changes from " + typeOf(spot.before) + " to "
                                + typeOf(spot.after),
                        place));
        pairing.edits.explains(spot.field, "", edit);
        spot.before.schemas.forEach(schema -> pairing.edits.explains(schema, "", edit));
        return edit;
    }

    private Place typePlace() {
        return spot.after.schemas.stream()
                .flatMap(schema -> pairing.after.model.parts(schema).stream())
                .filter(part -> part.has("type"))
                .flatMap(part -> View.statement(spot.after.sourceOf(part), "type", part.get("type")).stream())
                .findFirst()
                .orElse(spot.after.source.place());
    }

    private static String typeOf(View view) {
        Set<ValueKind> kinds = view.kinds();
        if (kinds.isEmpty() || kinds.size() == ValueKind.values().length - 1) {
            return kinds.isEmpty() ? "nothing" : "anything";
        }
        return Words.anyOf(kinds.stream()
                .filter(kind -> kind != ValueKind.INTEGER || !kinds.contains(ValueKind.FRACTION))
                .map(kind -> kind == ValueKind.FRACTION ? "number" : kind.name().toLowerCase(Locale.ROOT))
                .toList());
    }

    /** A required LinkML slot is neither null nor empty, and the compiler says so with keywords of its own. */
    private Optional<Edit> presenceEdit(List<JsonNode> older, List<JsonNode> newer) {
        return Optional.ofNullable(spot.presence)
                .filter(edit -> Stream.concat(older.stream(), newer.stream())
                        .allMatch(it -> JsonWriter.compact(it)
                                .matches("\\{\"(min(Items|Properties)\":1|not\":\\{\"type\":\"null\"})}")));
    }

    private void ask(Edit edit, List<String> keywords) {
        pairing.edits.ask(edit, spot, direction -> {
            View view = spot.refusing(direction);
            List<Formula> demands = view.parts.stream()
                    .flatMap(part -> keywords.stream().map(keyword -> view.version.reader.keyword(part, keyword)))
                    .toList();
            return formulas.not(formulas.any(formulas.is(ValueKind.NULL), formulas.all(demands)));
        });
    }

    private Edit edit(Family family, List<JsonNode> older, List<JsonNode> newer) {
        Optional<JsonNode> was =
                older.stream().filter(it -> !newer.contains(it)).findFirst();
        Optional<JsonNode> is = newer.stream().filter(it -> !older.contains(it)).findFirst();
        Statements statements = family.keywords().contains("x-linkml-unique")
                ? Statements.ofKeys(new Spot(entriesOf(spot.before), entriesOf(spot.after), spot.label), "unique_keys")
                : Statements.of(spot, was.map(KeywordComparison::only), is.map(KeywordComparison::only));
        String from = was.map(it -> shown(spot.before, it)).orElse("");
        String to = is.map(it -> shown(spot.after, it)).orElse("");
        String words;
        if (older.equals(newer) && family.rule() == ChangeRule.PATTERN) {
            words = "the pattern of " + statements.subject() + " is read as in Python by only one of the schemas";
        } else if (was.isPresent() == is.isPresent()) {
            words = "the " + family.words() + " of " + statements.subject() + " changes"
                    + (from.equals(to) || from.isEmpty() || to.isEmpty() ? "" : " from" + from + " to" + to);
        } else {
            words = statements.subject()
                    + (was.isPresent() ? " loses its " : (from + to).isEmpty() ? " gains a new " : " gains the ")
                    + family.words()
                    + from
                    + to;
        }
        Edit edit = pairing.edits.of(statements.key(family), () -> new Edit(family.rule(), words, statements.place()));
        pairing.edits.explains(spot.field, Edits.OTHERWISE, edit);
        return edit;
    }

    private static View entriesOf(View collection) {
        return collection.inner(Stream.of("items", "additionalProperties")
                .flatMap(keyword -> collection.values(keyword).stream())
                .map(collection.version.model::target)
                .toList());
    }

    private static Map.Entry<String, JsonNode> only(JsonNode keyword) {
        return keyword.properties().iterator().next();
    }

    private static String shown(View view, JsonNode keyword) {
        JsonNode value = only(keyword).getValue();
        if (value.isString()) {
            return " " + Words.quote(view.version.model.asWritten(value.asString()));
        }
        return !value.isNumber()
                ? ""
                : " " + JsonWriter.compact(value)
                        + (only(keyword).getKey().startsWith("exclusive") ? " (exclusive)" : "");
    }

    /** Returns each keyword of the family as an object of its own. */
    private static List<JsonNode> valuesOf(View view, Family family) {
        List<JsonNode> values = new ArrayList<>();
        for (String keyword : family.keywords()) {
            for (JsonNode value : view.values(keyword)) {
                values.add(JsonNodeFactory.instance
                        .objectNode()
                        .set(keyword, keyword.equals("x-linkml-dict") ? value.path("key") : value));
            }
        }
        return values;
    }
}
