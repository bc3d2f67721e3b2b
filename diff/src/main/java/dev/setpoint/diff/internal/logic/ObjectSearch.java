package dev.setpoint.diff.internal.logic;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.databind.node.StringNode;

/** Finds an object with few fields that meets some claims. */
final class ObjectSearch {
    private final Solver solver;
    private final Formulas formulas;
    private final List<Formula> literals;
    private final Map<String, Formula> declared = new LinkedHashMap<>();
    private final List<Proposition.Fields> ofEach;
    private final List<Proposition.Fields> ofSome;

    ObjectSearch(Solver solver, List<Formula> literals) {
        this.solver = solver;
        this.formulas = solver.formulas;
        this.literals = literals;
        solver.effort.spend(literals.size() / 4);
        Solver.claims(literals, Proposition.Field.class, false)
                .forEach(field -> declared.merge(field.name(), field.value(), formulas::all));
        ofEach = Solver.claims(literals, Proposition.Fields.class, false).toList();
        ofSome = Solver.claims(literals, Proposition.Fields.class, true).toList();
    }

    Answer find() {
        Map<String, Formula> wanted = new LinkedHashMap<>();
        Solver.claims(literals, Proposition.Field.class, true)
                .forEach(field -> wanted.merge(field.name(), formulas.not(field.value()), formulas::all));
        return Solver.smallestSize(literals) > Solver.largestSize(literals) ? Answer.IMPOSSIBLE : extend(wanted, 0);
    }

    /** Adds a field that breaks each denied claim from one on, and then fields until there are enough. */
    private Answer extend(Map<String, Formula> wanted, int next) {
        Answer sofar = wanted.size() > Solver.largestSize(literals) ? Answer.IMPOSSIBLE : objectOf(wanted);
        if (sofar.isImpossible() || (next >= ofSome.size() && wanted.size() >= Solver.smallestSize(literals))) {
            return sofar;
        }
        Proposition.Fields denied = next < ofSome.size()
                ? ofSome.get(next)
                : new Proposition.Fields(formulas.not(formulas.amongTexts(wanted.keySet())), formulas.never);
        Function<String, Answer> underKey = key -> {
            Map<String, Formula> more = new LinkedHashMap<>(wanted);
            more.merge(key, formulas.not(denied.value()), formulas::all);
            return extend(more, next + 1);
        };
        Set<String> named = new LinkedHashSet<>(wanted.keySet());
        named.addAll(declared.keySet());
        Answer answer = Answer.IMPOSSIBLE;
        for (String key : named) {
            answer = answer.or(() -> solver.truth.possibly(denied.keys(), StringNode.valueOf(key))
                    ? underKey.apply(key)
                    : Answer.IMPOSSIBLE);
        }
        Formula fresh =
                formulas.all(formulas.is(ValueKind.STRING), denied.keys(), formulas.not(formulas.amongTexts(named)));
        // One key stands for all that the claims treat alike, unless a later claim might have had to share it.
        boolean standsForAll = next + 1 >= ofSome.size() || Solver.largestSize(literals) == Long.MAX_VALUE;
        return answer.or(() -> withFreshKey(
                fresh,
                0,
                key -> standsForAll ? underKey.apply(key) : underKey.apply(key).unproved()));
    }

    /** Tries a key for each set of claims that can apply to one. */
    private Answer withFreshKey(Formula keys, int next, Function<String, Answer> underKey) {
        Answer key = solver.solve(keys);
        if (key.isImpossible() || next == ofEach.size()) {
            return key.value().map(JsonNode::asString).map(underKey).orElse(key);
        }
        Formula covered = ofEach.get(next).keys();
        return withFreshKey(formulas.all(keys, formulas.not(covered)), next + 1, underKey)
                .or(() -> withFreshKey(formulas.all(keys, covered), next + 1, underKey));
    }

    private Answer objectOf(Map<String, Formula> wanted) {
        ObjectNode object = JsonNodeFactory.instance.objectNode();
        for (Map.Entry<String, Formula> field : wanted.entrySet()) {
            List<Formula> parts =
                    new ArrayList<>(List.of(field.getValue(), declared.getOrDefault(field.getKey(), formulas.always)));
            ofEach.stream()
                    .filter(fields -> solver.truth.surely(fields.keys(), StringNode.valueOf(field.getKey())))
                    .forEach(fields -> parts.add(fields.value()));
            Answer value = solver.solve(formulas.all(parts));
            if (value.isImpossible()) {
                return value;
            }
            value.value().ifPresent(found -> object.set(field.getKey(), found));
        }
        return object.size() == wanted.size() ? Answer.of(object) : Answer.UNKNOWN;
    }
}
