package dev.setpoint.schema.spi.pattern;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The fast path for finding a simple pattern in ASCII text, at one look-up for each character. The table is filled in
 * as texts need it. Whatever it answers, re2j must answer too. Thread-safe.
 */
final class SearchTable {
    private static final int ASCII = 0x80;

    /** A short pattern can have exponentially many states. */
    private static final int MOST_STATES = 256;

    private final Automaton automaton;
    private final State start;
    private final Map<BitSet, State> byEnteredSteps = new HashMap<>();

    /** Its fields are final, so a thread that reads a row without the lock sees a whole state or none. */
    private static final class State {
        final BitSet active;
        final Match ifTextEnds;
        final @Nullable State[] next = new State[ASCII];

        State(Automaton automaton, BitSet entered, boolean atStart) {
            active = automaton.active(entered, atStart, false);
            ifTextEnds = Match.of(automaton.matchesAtEnd(entered, atStart));
        }
    }

    SearchTable(Automaton automaton) {
        this.automaton = automaton;
        this.start = new State(automaton, automaton.start(), true);
    }

    /** Returns null if the text is not ASCII, or needs more states than the table holds. */
    @Nullable
    Match find(String text) {
        State state = start;
        for (int i = 0, length = text.length(); i < length && state != null; i++) {
            char c = text.charAt(i);
            if (c >= ASCII) {
                return null;
            }
            State known = state.next[c];
            state = known != null ? known : fillIn(state, c);
        }
        return state == null ? null : state.ifTextEnds;
    }

    private synchronized @Nullable State fillIn(State from, char c) {
        BitSet entered = automaton.after(from.active, c);
        State state = byEnteredSteps.get(entered);
        if (state == null && byEnteredSteps.size() < MOST_STATES) {
            state = new State(automaton, entered, false);
            byEnteredSteps.put(entered, state);
        }
        from.next[c] = state;
        return state;
    }
}
