package dev.setpoint.diff.internal.logic;

import dev.setpoint.schema.spi.pattern.Term;
import dk.brics.automaton.Automaton;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.StringNode;

/** Finds a short, readable text that meets some claims. */
final class TextSearch {
    private static final int LONGEST = 1_000_000;

    /** These meet most claims, read well and need no automaton. */
    private static final List<String> USUAL = List.of(
            "a", "b", "c", "2030-01-31", "2030-01-31T09:30:00Z", "09:30:00Z", "https://example.org/a", "a@example.org");

    /** Between them, these lack every format. */
    private static final List<String> UNUSUAL = List.of("", "a b", "(\\");

    private final Truth truth;
    private final Effort effort;
    private final PatternLanguage.Alphabet alphabet = new PatternLanguage.Alphabet();
    private final Map<Term.Group, PatternLanguage> languages = new HashMap<>();

    TextSearch(Truth truth, Effort effort) {
        this.truth = truth;
        this.effort = effort;
    }

    Answer find(List<Formula> literals) {
        long least = Solver.smallestSize(literals);
        long most = Solver.largestSize(literals);
        if (least > most || least > LONGEST) {
            return least > most ? Answer.IMPOSSIBLE : Answer.UNKNOWN;
        }
        Predicate<String> fits = text -> truth.meetsAll(literals, StringNode.valueOf(text));
        return Stream.concat(USUAL.stream(), UNUSUAL.stream())
                .map(text -> text + "a".repeat((int) Math.max(0, least - text.length())))
                .filter(fits)
                .findFirst()
                .map(text -> Answer.of(StringNode.valueOf(text)))
                .orElseGet(() -> byAutomata(literals, least, most, fits));
    }

    private Answer byAutomata(List<Formula> literals, long least, long most, Predicate<String> fits) {
        List<Automaton> inside = new ArrayList<>(
                languages(literals, false).map(PatternLanguage::automaton).toList());
        List<Automaton> outside = new ArrayList<>(languages(literals, true)
                .filter(PatternLanguage::isExact)
                .map(PatternLanguage::automaton)
                .toList());
        outside.add(PatternLanguage.ofTexts(Solver.claims(literals, Proposition.Among.class, true)
                .flatMap(among -> among.values().values().stream())
                .filter(JsonNode::isString)
                .map(JsonNode::asString)));
        Answer answer = new AutomataWalk(inside, outside, effort).find(least, most, fits);
        if (answer.isImpossible() || answer.value().isPresent()) {
            return answer;
        }
        // The automata admit too much. Narrower ones can prove nothing, but their texts are likelier to fit.
        Solver.claims(literals, Proposition.Formatted.class, false)
                .forEach(
                        it -> inside.add(language(FormatSamples.of(it.format())).automaton()));
        Solver.claims(literals, Proposition.Formatted.class, true)
                .forEach(it ->
                        outside.add(language(FormatSamples.of(it.format())).automaton()));
        languages(literals, true).forEach(language -> outside.add(language.automaton()));
        return new AutomataWalk(inside, outside, effort).find(least, most, fits).unproved();
    }

    private Stream<PatternLanguage> languages(List<Formula> literals, boolean denied) {
        return Solver.claims(literals, Proposition.Matches.class, denied).map(matches -> language(matches.pattern()));
    }

    private PatternLanguage language(Term.Group pattern) {
        return languages.computeIfAbsent(pattern, same -> new PatternLanguage(pattern, alphabet));
    }
}
