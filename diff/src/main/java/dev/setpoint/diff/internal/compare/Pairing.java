package dev.setpoint.diff.internal.compare;

import dev.setpoint.diff.internal.logic.Formula;
import dev.setpoint.diff.internal.logic.Formulas;
import dev.setpoint.diff.internal.logic.Solver;
import dev.setpoint.diff.internal.logic.ValueKind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.BooleanNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.MissingNode;

/**
 * Walks both schemas side by side. Where they say the same there is nothing to prove, and each place where they do not
 * becomes an edit with a question for the solver. So no difference in what they accept goes without a question.
 */
final class Pairing {
    final SchemaVersion before;
    final SchemaVersion after;
    final Counterparts counterparts;
    final Formulas formulas;
    final Solver solver;
    final Edits edits = new Edits();
    final List<Spot> spots = new ArrayList<>();

    /** What became of each class that was added, removed, renamed or moved, by its name on either side. */
    final Map<String, Edit> classEdits = new HashMap<>();

    private final Deque<Spot> pending = new ArrayDeque<>();
    private final Map<List<Integer>, Spot> known = new HashMap<>();
    private final IdentityHashMap<JsonNode, Integer> numbers = new IdentityHashMap<>();

    Pairing(SchemaVersion before, SchemaVersion after, Counterparts counterparts, Formulas formulas) {
        this.before = before;
        this.after = after;
        this.counterparts = counterparts;
        this.formulas = formulas;
        solver = new Solver(formulas);
    }

    /** Compares each spot, and those that this leads to. */
    void run() {
        while (!pending.isEmpty()) {
            compare(pending.remove());
        }
    }

    Spot ofDefinitions(JsonNode older, JsonNode newer) {
        return spot(viewOf(before, older), viewOf(after, newer), labelOf(newer));
    }

    /** Returns a spot that is asked about as a whole, and not compared piece by piece. */
    Spot unopened(View older, View newer, String label) {
        Spot spot = new Spot(older, newer, label);
        spots.add(spot);
        return spot;
    }

    static View viewOf(SchemaVersion version, JsonNode definition) {
        return new View(
                version,
                List.of(definition.isMissingNode() ? BooleanNode.FALSE : definition),
                version.sourceOf(definition));
    }

    /** Returns the spot of a field, an item or a key. */
    Spot inside(
            Spot outer,
            List<JsonNode> older,
            List<JsonNode> newer,
            String label,
            BiFunction<Direction, Formula, Formula> outward) {
        Spot inner = spot(outer.before.inner(older), outer.after.inner(newer), label);
        inner.routes.add(new Spot.Route(outer, outward, false));
        inner.field = inner.field == null ? outer.field : inner.field;
        return inner;
    }

    /** Pairs two schemas that apply to the value of a spot under some condition. */
    void branch(Spot whole, List<JsonNode> older, List<JsonNode> newer, Function<Direction, Formula> condition) {
        int count = spots.size();
        Spot branch = spot(whole.before.inner(older), whole.after.inner(newer), whole.label);
        branch.routes.add(
                new Spot.Route(whole, (direction, demand) -> formulas.all(demand, condition.apply(direction)), true));
        if (spots.size() > count) {
            branch.whole = whole;
            branch.field = whole.field;
        }
    }

    /** Blames one edit for all that differs at a spot, apart from null. */
    void askOfWhole(Edit edit, Spot spot) {
        edits.explains(spot.field, "", edit);
        edits.ask(edit, spot, direction -> formulas.not(formulas.is(ValueKind.NULL)));
    }

    boolean takesNull(Formula formula) {
        return !solver.ask(formulas.all(formula, formulas.is(ValueKind.NULL))).isImpossible();
    }

    /** An untitled JSON Schema is named after its file, which says nothing to a reader. */
    boolean isNamedAfterFile(SchemaVersion version, JsonNode definition) {
        return !version.isLinkml
                && !definition.has("title")
                && version.sourceOf(definition).bodies().stream()
                        .noneMatch(body -> body.parent().exists());
    }

    String labelOf(JsonNode newer) {
        return isNamedAfterFile(after, newer) ? "" : after.nameOf(newer);
    }

    private Spot spot(View older, View newer, String label) {
        List<Integer> key = new ArrayList<>();
        Stream.of(older.schemas, List.<JsonNode>of(MissingNode.getInstance()), newer.schemas)
                .flatMap(List::stream)
                .forEach(schema -> key.add(numbers.computeIfAbsent(schema, same -> numbers.size())));
        if (Stream.of(older, newer).flatMap(view -> view.schemas.stream()).noneMatch(JsonNode::isObject)) {
            // All places share the schemas `true` and `false`, and nothing lies beneath them.
            key.add(-spots.size());
        }
        return known.computeIfAbsent(key, same -> {
            Spot spot = unopened(older, newer, label);
            pending.add(spot);
            return spot;
        });
    }

    private void compare(Spot spot) {
        View older = spot.before;
        View newer = spot.after;
        older.open();
        newer.open();
        spot.isRewritten = !counterparts.isWrittenAlike(
                JsonNodeFactory.instance.arrayNode().addAll(older.schemas),
                JsonNodeFactory.instance.arrayNode().addAll(newer.schemas));
        if (new RangeComparison(this, spot).replacesRange()) {
            return;
        }
        if (isPlainReference(older) && isPlainReference(newer)) {
            ofDefinitions(older.targets.get(0), newer.targets.get(0))
                    .routes
                    .add(new Spot.Route(spot, (direction, demand) -> demand, true));
            new RangeComparison(this, spot).compareTargets();
        } else {
            older.openTargets();
            newer.openTargets();
        }
        UnionComparison unions = new UnionComparison(this, spot);
        KeywordComparison keywords = new KeywordComparison(this, spot);
        if (!unions.takesOneSideAsBranch() && !keywords.replacesType()) {
            new NoteComparison(this, spot).compareDocumentation();
            keywords.compare();
            new ValueComparison(this, spot).compare();
            new FieldComparison(this, spot).compare();
            new ElementComparison(this, spot).compare();
            unions.compare();
            new RuleComparison(this, spot).compare();
        }
        keywords.compareNull(spot.presence != null ? spot.presence : unions.editOfNull());
    }

    private static boolean isPlainReference(View view) {
        return view.targets.size() == 1
                && Stream.of("properties", "required", "unevaluatedProperties")
                        .allMatch(keyword -> view.values(keyword).isEmpty());
    }
}
