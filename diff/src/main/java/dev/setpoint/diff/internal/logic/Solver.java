package dev.setpoint.diff.internal.logic;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.BooleanNode;
import tools.jackson.databind.node.NullNode;

/**
 * Finds a small value that meets a formula, or proves that there is none.
 *
 * <p>It builds a value from the plain claims, and splits a choice only if that value fails it. A proof can be relied on.
 * A value has yet to be confirmed by the validator, since a few keywords are only approximated.
 */
public final class Solver {
    final Formulas formulas;
    final Effort effort = new Effort();
    final Truth truth;

    private final TextSearch texts;
    private final Map<Formula, Answer> answers = new HashMap<>();

    /**
     * The formulas that are being searched, by their depth. A smallest value never needs the same search inside itself, so
     * meeting one again counts as impossible. What follows from that is kept here too, by the depth that it rests on.
     */
    private final Map<Formula, Integer> assumed = new HashMap<>();

    private final List<Formula> provisional = new ArrayList<>();
    private int depth;
    private int shallowestAssumption;

    public Solver(Formulas formulas) {
        this.formulas = formulas;
        truth = new Truth(formulas, effort);
        texts = new TextSearch(truth, effort);
    }

    public Answer ask(Formula formula) {
        effort.renew();
        try {
            return solve(formula);
        } catch (Effort.Exhausted | StackOverflowError e) {
            assumed.clear();
            provisional.clear();
            depth = 0;
            answers.put(formula, Answer.UNKNOWN);
            return Answer.UNKNOWN;
        }
    }

    Answer solve(Formula formula) {
        effort.spend(1);
        Answer known = answers.get(formula);
        Integer restsOn = assumed.get(formula);
        if (known != null) {
            return known;
        } else if (restsOn != null) {
            shallowestAssumption = Math.min(shallowestAssumption, restsOn);
            return Answer.IMPOSSIBLE;
        }
        int outer = shallowestAssumption;
        int firstProvisional = provisional.size();
        shallowestAssumption = ++depth;
        assumed.put(formula, depth);
        Answer answer = Answer.IMPOSSIBLE;
        for (ValueKind kind : ValueKind.values()) {
            answer = answer.or(() -> search(new Assumptions(this, kind), formula));
        }
        provisional.add(formula);
        settle(provisional.subList(firstProvisional, provisional.size()), answer);
        if (!assumed.containsKey(formula)) {
            answers.put(formula, answer);
        }
        shallowestAssumption = Math.min(outer, shallowestAssumption);
        depth--;
        return answer;
    }

    private void settle(List<Formula> beneath, Answer answer) {
        if (answer.isImpossible() && shallowestAssumption < depth) {
            beneath.forEach(formula -> assumed.put(formula, shallowestAssumption));
            return;
        }
        for (Formula formula : beneath) {
            assumed.remove(formula);
            if (answer.isImpossible()) {
                answers.put(formula, answer);
            }
        }
        beneath.clear();
    }

    private Answer search(Assumptions assumptions, Formula more) {
        if (!assumptions.add(more) || !assumptions.propagate()) {
            return Answer.IMPOSSIBLE;
        }
        Answer plain = build(assumptions.kind, assumptions.literals);
        if (plain.isImpossible()) {
            return plain;
        }
        Optional<List<Formula>> failed = assumptions.choices().stream()
                .sorted(Comparator.comparingInt(List::size))
                .filter(choice -> plain.value()
                        .filter(value -> choice.stream().anyMatch(way -> truth.surely(way, value)))
                        .isEmpty())
                .findFirst();
        Answer answer = failed.isEmpty() ? plain : Answer.IMPOSSIBLE;
        for (Formula way : failed.orElse(List.of())) {
            answer = answer.or(() -> search(assumptions.copy(), way));
        }
        return answer;
    }

    private Answer build(ValueKind kind, List<Formula> literals) {
        Optional<Collection<JsonNode>> listed = claims(literals, Proposition.Among.class, false)
                .map(among -> among.values().values())
                .min(Comparator.comparingInt(Collection::size));
        if (listed.isPresent()) {
            return firstOf(listed.get().stream().filter(value -> ValueKind.of(value) == kind), literals);
        }
        return switch (kind) {
            case NULL -> firstOf(Stream.of(NullNode.getInstance()), literals);
            case BOOLEAN -> firstOf(Stream.of(BooleanNode.TRUE, BooleanNode.FALSE), literals);
            case INTEGER, FRACTION -> new NumberSearch(truth, kind, literals).find();
            case STRING -> texts.find(literals);
            case ARRAY -> new ListSearch(this, literals).find();
            case OBJECT -> new ObjectSearch(this, literals).find();
        };
    }

    private Answer firstOf(Stream<JsonNode> candidates, List<Formula> literals) {
        return candidates
                .filter(value -> truth.meetsAll(literals, value))
                .findFirst()
                .map(Answer::of)
                .orElse(Answer.IMPOSSIBLE);
    }

    /** Returns the claims of one sort that some literals make, or that they deny. */
    static <T extends Proposition> Stream<T> claims(List<Formula> literals, Class<T> sort, boolean denied) {
        return literals.stream()
                .filter(literal -> literal.isNegated() == denied && sort.isInstance(literal.subject()))
                .map(literal -> sort.cast(literal.subject()));
    }

    static long smallestSize(List<Formula> literals) {
        return claims(literals, Proposition.Size.class, false)
                .mapToLong(Proposition.Size::least)
                .max()
                .orElse(0);
    }

    static long largestSize(List<Formula> literals) {
        return claims(literals, Proposition.Size.class, true)
                .mapToLong(size -> size.least() - 1)
                .min()
                .orElse(Long.MAX_VALUE);
    }
}
