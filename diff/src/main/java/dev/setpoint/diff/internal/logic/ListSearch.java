package dev.setpoint.diff.internal.logic;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;

/** Finds a short list that meets some claims. */
final class ListSearch {
    private static final int LONGEST = 20_000;

    private final Solver solver;
    private final Formulas formulas;
    private final List<Formula> literals;
    private final List<Proposition.Items> ofEach;
    private final List<Proposition.Items> ofSome;

    /** From this index on, the claims say the same of every item. */
    private final int tail;

    ListSearch(Solver solver, List<Formula> literals) {
        this.solver = solver;
        this.formulas = solver.formulas;
        this.literals = literals;
        ofEach = Solver.claims(literals, Proposition.Items.class, false).toList();
        ofSome = Solver.claims(literals, Proposition.Items.class, true).toList();
        tail = Stream.concat(ofEach.stream(), ofSome.stream())
                .mapToInt(items -> items.until() == Integer.MAX_VALUE ? items.from() : items.until())
                .max()
                .orElse(0);
    }

    Answer find() {
        return place(0, new TreeMap<>());
    }

    /** Chooses, for each denied claim from one on, the index of an item that breaks it. */
    private Answer place(int next, SortedMap<Integer, Formula> wanted) {
        int length = wanted.isEmpty() ? 0 : wanted.lastKey() + 1;
        if (next == ofSome.size()) {
            return fill(length, wanted);
        }
        Proposition.Items denied = ofSome.get(next);
        Answer answer = Answer.IMPOSSIBLE;
        for (int i = denied.from(); i < denied.until() && i <= Math.max(tail, length); i++) {
            int index = i;
            TreeMap<Integer, Formula> more = new TreeMap<>(wanted);
            more.merge(index, formulas.not(denied.value()), formulas::all);
            answer = answer.or(
                    () -> solver.solve(at(index, more)).isImpossible() ? Answer.IMPOSSIBLE : place(next + 1, more));
        }
        return answer;
    }

    private Answer fill(int used, Map<Integer, Formula> wanted) {
        Optional<Proposition.Unique> repeated =
                Solver.claims(literals, Proposition.Unique.class, true).findFirst();
        long length = Math.max(Math.max(used, repeated.isPresent() ? 2 : 0), Solver.smallestSize(literals));
        if (length > Solver.largestSize(literals)) {
            return Answer.IMPOSSIBLE;
        }
        ArrayNode list = JsonNodeFactory.instance.arrayNode();
        for (int i = 0; i < Math.min(length, LONGEST); i++) {
            Answer item = solver.solve(at(i, wanted));
            if (item.value().isPresent() && i > 0) {
                Formula repeat = i == 1 && repeated.isPresent() ? like(list.get(0), repeated.get()) : formulas.always;
                item = solver.solve(formulas.all(at(i, wanted), repeat, unlike(list)))
                        .unproved();
            }
            if (item.value().isEmpty()) {
                return item;
            }
            list.add(item.value().get());
        }
        return length > LONGEST ? Answer.UNKNOWN : Answer.of(list);
    }

    private Formula at(int index, Map<Integer, Formula> wanted) {
        List<Formula> parts = new ArrayList<>(List.of(wanted.getOrDefault(index, formulas.always)));
        ofEach.stream()
                .filter(items -> items.from() <= index && index < items.until())
                .forEach(items -> parts.add(items.value()));
        return formulas.all(parts);
    }

    private Formula unlike(ArrayNode earlier) {
        return formulas.all(Solver.claims(literals, Proposition.Unique.class, false)
                .flatMap(unique -> earlier.valueStream()
                        .filter(item -> unique.keys().isEmpty() || item.isObject())
                        .map(item -> formulas.not(like(item, unique))))
                .toList());
    }

    private Formula like(JsonNode item, Proposition.Unique unique) {
        solver.effort.spend(1);
        return unique.keys().isEmpty()
                ? formulas.among(List.of(item))
                : formulas.all(unique.keys().stream()
                        .map(key -> item.hasNonNull(key)
                                ? formulas.hasField(key, formulas.among(List.of(item.get(key))))
                                : formulas.field(key, formulas.is(ValueKind.NULL)))
                        .toList());
    }
}
