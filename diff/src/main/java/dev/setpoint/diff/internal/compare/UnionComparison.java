package dev.setpoint.diff.internal.compare;

import dev.setpoint.diff.internal.logic.Formula;
import dev.setpoint.diff.internal.logic.Formulas;
import dev.setpoint.diff.internal.logic.ValueKind;
import dev.setpoint.schema.spi.tree.Place;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Pairs the branches of unions, the subclasses that a range admits among them. */
final class UnionComparison {
    private static final Set<String> BESIDE_A_UNION =
            Set.of("anyOf", "oneOf", "$ref", "allOf", "description", "title", "default", "deprecated", "examples");

    private final Pairing pairing;
    private final Formulas formulas;
    private final Spot spot;
    private @Nullable Edit editOfNull;

    UnionComparison(Pairing pairing, Spot spot) {
        this.pairing = pairing;
        this.formulas = pairing.formulas;
        this.spot = spot;
    }

    /** Where one side is nothing but a union and the other has none, compares the other as a union of one. */
    boolean takesOneSideAsBranch() {
        boolean becomesUnion = spot.before.unions.isEmpty() && isOnlyUnion(spot.after);
        if (!becomesUnion && !(spot.after.unions.isEmpty() && isOnlyUnion(spot.before))) {
            return false;
        }
        List<Alternative> branches = Alternative.of((becomesUnion ? spot.after : spot.before).unions.get(0));
        List<Alternative> single =
                List.of(new Alternative((becomesUnion ? spot.before : spot.after).schemas, List.of()));
        compare(
                becomesUnion ? single : branches,
                becomesUnion ? branches : single,
                direction -> spot.refusing(direction).formula(),
                true);
        return true;
    }

    void compare() {
        List<View.Piece> older = spot.before.unions;
        List<View.Piece> newer = spot.after.unions;
        if (older.size() != newer.size()) {
            Edit edit = edit(
                    "count",
                    newer.size() > older.size()
                            ? " must now fit one of several alternatives"
                            : " need no longer fit one of several alternatives",
                    place());
            pairing.edits.ask(
                    edit,
                    spot,
                    direction -> formulas.all(
                            notNull(),
                            formulas.not(formulas.all(spot.refusing(direction).unions.stream()
                                    .map(spot.refusing(direction)::formula)
                                    .toList()))));
            return;
        }
        for (int i = 0; i < older.size(); i++) {
            View.Piece was = older.get(i);
            View.Piece is = newer.get(i);
            boolean isPlain = was.keyword().equals("anyOf") && is.keyword().equals("anyOf");
            compare(
                    Alternative.of(was),
                    Alternative.of(is),
                    direction -> spot.refusing(direction).formula(direction.refusing(was, is)),
                    !isPlain && !pairing.counterparts.isUntouched(was.schema(), is.schema()));
        }
    }

    /** Returns the edit that has added or removed a branch which takes null, once the unions have been compared. */
    @Nullable
    Edit editOfNull() {
        return editOfNull;
    }

    /** A value that fits a branch can still be refused if the union {@code selects}, by a designator or as {@code oneOf}. */
    private void compare(
            List<Alternative> older, List<Alternative> newer, Function<Direction, Formula> union, boolean selects) {
        List<Alternative> gone = new ArrayList<>(older);
        List<Alternative> come = new ArrayList<>(newer);
        List<Map.Entry<Alternative, Alternative>> pairs = new ArrayList<>();
        match(
                gone,
                come,
                pairs,
                (was, is) -> was.schemas().size() == 1
                                && is.schemas().size() == 1
                                && pairing.counterparts.isWrittenAlike(
                                        was.schemas().get(0), is.schemas().get(0))
                        ? 1
                        : 0);
        match(
                gone,
                come,
                pairs,
                (was, is) -> !was.name(pairing.before).isEmpty()
                                && pairing.counterparts
                                        .newName(was.name(pairing.before))
                                        .equals(is.name(pairing.after))
                        ? 1
                        : 0);
        match(
                gone,
                come,
                pairs,
                (was, is) -> was.isSimpleForm(pairing.before) && is.isSimpleForm(pairing.after) ? 1 : 0);
        match(gone, come, pairs, this::likeness);
        if (pairs.isEmpty()) {
            pairing.askOfWhole(edit("all", " has other alternatives", place()).onlyIfBreaking(), spot);
            return;
        }
        for (Map.Entry<Alternative, Alternative> pair : pairs) {
            Function<Direction, Formula> accepted = direction -> direction
                    .accepting(pair.getKey(), pair.getValue())
                    .formula(spot.accepting(direction).version, formulas);
            pairing.branch(spot, pair.getKey().schemas(), pair.getValue().schemas(), accepted);
            if (selects) {
                pairing.edits.ask(
                        selection(pair, come, gone),
                        spot,
                        direction -> formulas.all(
                                notNull(),
                                accepted.apply(direction),
                                spot.refusing(direction)
                                        .version
                                        .reader
                                        .of(direction
                                                .refusing(pair.getKey(), pair.getValue())
                                                .schemas()),
                                formulas.not(union.apply(direction))));
            }
        }
        gone.forEach(branch -> askOfLone(branch, Direction.OLD_TO_NEW, union));
        come.forEach(branch -> askOfLone(branch, Direction.NEW_TO_OLD, union));
    }

    private void askOfLone(Alternative branch, Direction own, Function<Direction, Formula> union) {
        Edit edit = lone(branch, own);
        Formula accepted = branch.formula(spot.accepting(own).version, formulas);
        if (pairing.takesNull(accepted)) {
            editOfNull = edit;
        }
        pairing.edits.ask(
                edit,
                spot,
                direction -> direction != own
                        ? formulas.never
                        : formulas.all(notNull(), accepted, formulas.not(union.apply(own))));
    }

    private Edit lone(Alternative branch, Direction own) {
        View view = spot.accepting(own);
        String name = branch.name(view.version);
        Edit edit = Optional.ofNullable(pairing.classEdits.get(name)).orElseGet(() -> {
            String words = branch.words(view.version);
            return own == Direction.OLD_TO_NEW
                    ? edit(branch.schemas(), " no longer takes " + words, place())
                    : edit(
                            branch.schemas(),
                            " now also takes " + words,
                            view.version.isLinkml
                                    ? place()
                                    : view.inner(branch.schemas())
                                            .source
                                            .bodies()
                                            .get(0)
                                            .place());
        });
        pairing.edits.explains(spot.field, "", edit);
        spot.before.parts.forEach(part -> pairing.edits.explains(part, Edits.OTHERWISE, edit));
        return edit;
    }

    /** Returns the edit to blame where a value fits its branch as before, and yet the union refuses it. */
    private Edit selection(Map.Entry<Alternative, Alternative> pair, List<Alternative> come, List<Alternative> gone) {
        Edit ofClass = pairing.classEdits.get(pair.getValue().name(pairing.after));
        if (ofClass != null && !pair.getKey().tests().equals(pair.getValue().tests())) {
            return ofClass;
        } else if (come.size() + gone.size() == 1 && pair.getValue().tests().isEmpty()) {
            return come.isEmpty() ? lone(gone.get(0), Direction.OLD_TO_NEW) : lone(come.get(0), Direction.NEW_TO_OLD);
        }
        return pairing.edits.of(
                List.of(place(), "selection"),
                () -> new Edit(
                                ChangeRule.ALTERNATIVE,
                                "the alternatives of " + spot.subject() + " are told apart differently",
                                place())
                        .onlyIfBreaking());
    }

    private int likeness(Alternative was, Alternative is) {
        boolean areOtherClasses = pairing.before
                        .model
                        .definition(was.name(pairing.before))
                        .has("x-linkml-class")
                && pairing.after.model.definition(is.name(pairing.after)).has("x-linkml-class");
        if (areOtherClasses || Collections.disjoint(was.kinds(pairing.before), is.kinds(pairing.after))) {
            return 0;
        }
        Set<String> shared = was.traits(pairing.before);
        shared.retainAll(is.traits(pairing.after));
        return shared.size();
    }

    private static void match(
            List<Alternative> gone,
            List<Alternative> come,
            List<Map.Entry<Alternative, Alternative>> pairs,
            BiFunction<Alternative, Alternative, Integer> likeness) {
        for (Alternative was : List.copyOf(gone)) {
            come.stream()
                    .map(is -> Map.entry(is, likeness.apply(was, is)))
                    .filter(it -> it.getValue() > 0)
                    .max(Map.Entry.comparingByValue())
                    .ifPresent(best -> {
                        pairs.add(Map.entry(was, best.getKey()));
                        gone.remove(was);
                        come.remove(best.getKey());
                    });
        }
    }

    private Edit edit(Object topic, String predicate, Place place) {
        return pairing.edits.of(
                List.of(place(), topic), () -> new Edit(ChangeRule.ALTERNATIVE, spot.subject() + predicate, place));
    }

    private Place place() {
        return Statements.ofKeys(spot, "anyOf", "oneOf").place();
    }

    private Formula notNull() {
        return formulas.not(formulas.is(ValueKind.NULL));
    }

    private static boolean isOnlyUnion(View view) {
        return view.unions.size() == 1
                && view.targets.isEmpty()
                && view.rules.isEmpty()
                && view.parts.stream()
                        .flatMap(part -> part.propertyNames().stream())
                        .allMatch(it -> BESIDE_A_UNION.contains(it) || it.startsWith("x-"));
    }
}
