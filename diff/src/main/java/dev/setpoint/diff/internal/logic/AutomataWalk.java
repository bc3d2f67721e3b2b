package dev.setpoint.diff.internal.logic;

import dk.brics.automaton.Automaton;
import dk.brics.automaton.State;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.StringNode;

/**
 * Looks for the shortest text that some automata accept and others refuse. It makes them deterministic only as far as it
 * walks, since doing all of that first can take exponential time.
 */
final class AutomataWalk {
    private static final String READABLE = "abcdefghijklmnopqrstuvwxyz0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ-_.:/@ ";
    private static final int MOST_MISFITS = 100;

    private final List<Automaton> automata = new ArrayList<>();
    private final int inside;
    private final Effort effort;
    private final Map<List<Set<State>>, Position> positions = new HashMap<>();

    /** Where each automaton may be. */
    private static final class Position {
        final List<Set<State>> states;

        @Nullable
        Map<Position, Character> moves;

        Position(List<Set<State>> states) {
            this.states = states;
        }
    }

    /** A text, as its last character and what came before. */
    private static final class Trail {
        final char last;
        final @Nullable Trail before;

        Trail(char last, @Nullable Trail before) {
            this.last = last;
            this.before = before;
        }

        String text() {
            StringBuilder reversed = new StringBuilder();
            for (Trail trail = this; trail.before != null; trail = trail.before) {
                reversed.appendCodePoint(PatternLanguage.codePointOf(trail.last));
            }
            return reversed.reverse().toString();
        }
    }

    AutomataWalk(List<Automaton> accepting, List<Automaton> refusing, Effort effort) {
        this.effort = effort;
        automata.add(PatternLanguage.anyText());
        automata.addAll(accepting);
        inside = automata.size();
        automata.addAll(refusing);
    }

    Answer find(long least, long most, Predicate<String> fits) {
        Position start = new Position(
                automata.stream().map(it -> Set.of(it.getInitialState())).toList());
        Map<Position, Trail> layer =
                Map.of(after(start, PatternLanguage.START), new Trail(PatternLanguage.START, null));
        Set<Position> seen = new HashSet<>();
        int misfits = 0;
        for (long length = 0; length <= most && !layer.isEmpty() && misfits < MOST_MISFITS; length++) {
            Map<Position, Trail> next = new LinkedHashMap<>();
            for (Map.Entry<Position, Trail> each : layer.entrySet()) {
                effort.spend(2);
                if (length >= least && isWanted(each.getKey())) {
                    if (fits.test(each.getValue().text())) {
                        return Answer.of(StringNode.valueOf(each.getValue().text()));
                    }
                    // A longer text that ends in the same position may still fit.
                    misfits++;
                    seen.clear();
                }
                if (length < least || seen.add(each.getKey())) {
                    moves(each.getKey()).forEach((to, by) -> next.putIfAbsent(to, new Trail(by, each.getValue())));
                }
            }
            layer = next;
        }
        return misfits == 0 ? Answer.IMPOSSIBLE : Answer.UNKNOWN;
    }

    private boolean isWanted(Position position) {
        return IntStream.range(0, automata.size())
                .allMatch(i -> position.states.get(i).stream().anyMatch(State::isAccept) == (i < inside));
    }

    /** Returns where a position leads, each by its most readable character. */
    private Map<Position, Character> moves(Position from) {
        if (from.moves == null) {
            TreeSet<Integer> edges = new TreeSet<>();
            from.states.stream()
                    .flatMap(Set::stream)
                    .flatMap(state -> state.getTransitions().stream())
                    .forEach(move -> edges.addAll(List.of((int) move.getMin(), move.getMax() + 1)));
            Map<Position, Character> moves = new LinkedHashMap<>();
            // Each edge starts a run of characters that lead to the same position.
            IntStream.concat(
                            READABLE.chars(),
                            IntStream.concat(
                                    edges.tailSet((int) '!').stream().mapToInt(i -> i),
                                    edges.stream().mapToInt(i -> i)))
                    .filter(c -> c < PatternLanguage.START)
                    .boxed()
                    .collect(Collectors.toMap(
                            c -> Optional.ofNullable(edges.floor(c)),
                            c -> c,
                            (first, later) -> first,
                            LinkedHashMap::new))
                    .values()
                    .forEach(c -> moves.putIfAbsent(after(from, (char) (int) c), (char) (int) c));
            moves.keySet().removeIf(to -> to.states.subList(0, inside).contains(Set.<State>of()));
            from.moves = moves;
        }
        return from.moves;
    }

    private Position after(Position from, char character) {
        List<Set<State>> reached = new ArrayList<>();
        for (Set<State> states : from.states) {
            Set<State> next = new HashSet<>();
            states.forEach(state -> state.step(character, next));
            effort.spend(1L + states.size());
            reached.add(next);
        }
        return positions.computeIfAbsent(reached, Position::new);
    }
}
