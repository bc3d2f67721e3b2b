package dev.setpoint.diff.internal.compare;

import dev.setpoint.diff.internal.logic.Answer;
import dev.setpoint.diff.internal.logic.Formula;
import dev.setpoint.diff.internal.logic.Formulas;
import dev.setpoint.diff.internal.logic.Solver;
import dev.setpoint.diff.report.BreakKind;
import dev.setpoint.diff.report.SchemaChange;
import dev.setpoint.schema.spi.tree.Place;
import dev.setpoint.schema.spi.write.JsonWriter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/** Answers each question with a whole document that the validator confirms, with a proof that there is none, or with doubt. */
final class Prover {
    private static final int MOST_STEPS = 80;

    private final Pairing pairing;
    private final Formulas formulas;
    private final Solver solver;
    private final List<Spot> roots;

    /** A demand on the value at a spot, which is still to be carried out to a root. */
    private record Step(Spot spot, Formula demand, int number) {}

    Prover(Pairing pairing) {
        this.pairing = pairing;
        formulas = pairing.formulas;
        solver = pairing.solver;
        roots = pairing.spots.stream().filter(spot -> spot.isRoot).toList();
    }

    void run(boolean strict) {
        measureDistances();
        // The routes of the pairing itself give the smallest examples.
        pairing.edits.questions.sort(Comparator.comparing(question -> !isReachable(question.spot())));
        while (routeToStrandedDefinitions()) {
            measureDistances();
        }
        for (Edits.Question question : pairing.edits.questions) {
            for (Direction direction : Direction.values()) {
                if (question.isStrict() && !strict && direction == Direction.OLD_TO_NEW) {
                    question.edit().takesFreeName = true;
                } else if (isReachable(question.spot())
                        && !question.edit().shown.contains(direction.kind)) {
                    answer(question, direction);
                }
            }
        }
        pairing.edits.meanings.stream()
                .filter(meaning -> isReachable(meaning.getValue()))
                .forEach(meaning -> meaning.getKey().shown.add(BreakKind.MEANING));
        Stream.of(Direction.values()).forEach(this::crossCheck);
    }

    /** Carries the demand outwards along each route, the shortest first, until a root gives a document. */
    private void answer(Edits.Question question, Direction direction) {
        Queue<Step> steps = new PriorityQueue<>(
                Comparator.comparingInt((Step step) -> step.spot().distance).thenComparingInt(Step::number));
        Formula refusal = question.refusal().apply(direction);
        if (!refusal.equals(formulas.never)) {
            steps.add(new Step(question.spot(), refused(question.spot(), refusal, direction), 0));
        }
        boolean isInDoubt = false;
        int count = 0;
        for (int taken = 0; !steps.isEmpty() && taken < MOST_STEPS; taken++) {
            Step step = steps.remove();
            Formula wanted = formulas.all(step.spot().accepting(direction).formula(), step.demand());
            Answer answer = solver.ask(wanted);
            if (answer.isImpossible()) {
                continue;
            } else if (step.spot().isRoot && confirm(answer, step.spot(), question.edit(), direction)) {
                return;
            }
            isInDoubt |= step.spot().isRoot;
            // A search that gives up here would give up further out too.
            taken += answer.value().isEmpty() ? MOST_STEPS / 4 : 0;
            for (Spot.Route route : step.spot().routes) {
                if (isReachable(route.outer())) {
                    Formula outer = route.outward().apply(direction, wanted);
                    steps.add(new Step(
                            route.outer(),
                            route.isSameValue() ? refused(route.outer(), outer, direction) : outer,
                            ++count));
                }
            }
        }
        if ((isInDoubt || !steps.isEmpty()) && !anyBreak(direction).isImpossible()) {
            question.edit().suspected.add(direction.kind);
        }
    }

    private Formula refused(Spot spot, Formula demand, Direction direction) {
        return formulas.all(demand, formulas.not(spot.refusing(direction).formula()));
    }

    private boolean confirm(Answer answer, Spot root, Edit edit, Direction direction) {
        View accepting = root.accepting(direction);
        View refusing = root.refusing(direction);
        Optional<JsonNode> shown = answer.value()
                .filter(document -> accepting.version.accepts(accepting.schemas.get(0), document)
                        && !refusing.version.accepts(refusing.schemas.get(0), document));
        shown.ifPresent(document -> {
            edit.shown.add(direction.kind);
            edit.examples.put(
                    direction,
                    new SchemaChange.Example(
                            accepting.version.nameOf(accepting.schemas.get(0)),
                            JsonWriter.compact(accepting.version.inOrder(document, accepting.schemas))));
        });
        return shown.isPresent();
    }

    /** If no edit has been blamed, asks about the schemas as wholes, so that a break cannot pass for lack of a name. */
    private void crossCheck(Direction direction) {
        boolean isBlamed = pairing.edits.all().stream()
                .anyMatch(edit -> edit.shown.contains(direction.kind)
                        || edit.suspected.contains(direction.kind)
                        || (edit.takesFreeName && direction == Direction.OLD_TO_NEW));
        if (isBlamed
                || roots.stream()
                        .allMatch(root -> pairing.counterparts.isUntouched(
                                root.before.schemas.get(0), root.after.schemas.get(0)))) {
            return;
        }
        Answer answer = anyBreak(direction);
        Place start = pairing.after.sourceOf(MissingNode.getInstance()).place();
        Edit edit = pairing.edits.of(
                List.of("whole"),
                () -> new Edit(ChangeRule.CONSTRAINT, "the schema accepts other documents than it did", start)
                        .onlyIfBreaking());
        for (Spot root : roots) {
            if (confirm(answer, root, edit, direction)) {
                return;
            }
        }
    }

    private Answer anyBreak(Direction direction) {
        return solver.ask(formulas.any(roots.stream()
                .map(root -> refused(root, root.accepting(direction).formula(), direction))
                .toList()));
    }

    private static boolean isReachable(Spot spot) {
        return spot.distance < Integer.MAX_VALUE;
    }

    /**
     * Where a value's form or its conditions were rewritten, the pairing stops. A definition that both sides still use there
     * gets a route from that spot, or its edits would pass as out of any document's reach. Returns whether one did.
     */
    private boolean routeToStrandedDefinitions() {
        if (pairing.edits.questions.stream().allMatch(question -> isReachable(question.spot()))
                && pairing.edits.meanings.stream().allMatch(meaning -> isReachable(meaning.getValue()))) {
            return false;
        }
        List<Spot> stranded = pairing.spots.stream()
                .filter(spot -> !isReachable(spot) && spot.before.isDefinition() && spot.after.isDefinition())
                .toList();
        boolean isRouted = false;
        for (Spot outer : pairing.spots.stream()
                .filter(spot -> spot.isRewritten && isReachable(spot))
                .toList()) {
            var older = outer.before.definitionsWithin(formulas);
            var newer = outer.after.definitionsWithin(formulas);
            for (Spot inner : stranded) {
                UnaryOperator<Formula> inOld = older.get(inner.before.schemas.get(0));
                UnaryOperator<Formula> inNew = newer.get(inner.after.schemas.get(0));
                if (inOld != null && inNew != null) {
                    inner.routes.add(new Spot.Route(
                            outer,
                            (direction, demand) ->
                                    direction.accepting(inOld, inNew).apply(demand),
                            true));
                    isRouted = true;
                }
            }
        }
        return isRouted;
    }

    private void measureDistances() {
        Map<Spot, List<Spot>> inner = new HashMap<>();
        pairing.spots.forEach(spot -> spot.routes.forEach(route ->
                inner.computeIfAbsent(route.outer(), same -> new ArrayList<>()).add(spot)));
        pairing.spots.forEach(spot -> spot.distance = spot.isRoot ? 0 : Integer.MAX_VALUE);
        Deque<Spot> pending = new ArrayDeque<>(roots);
        while (!pending.isEmpty()) {
            Spot outer = pending.remove();
            for (Spot spot : inner.getOrDefault(outer, List.of())) {
                if (!isReachable(spot)) {
                    spot.distance = outer.distance + 1;
                    pending.add(spot);
                }
            }
        }
    }
}
