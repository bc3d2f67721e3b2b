package dev.setpoint.schema.spi.pattern;

import dev.setpoint.schema.spi.pattern.Term.Anchor;
import dev.setpoint.schema.spi.pattern.Term.Group;
import dev.setpoint.schema.spi.pattern.Term.Interval;
import dev.setpoint.schema.spi.pattern.Term.Letter;
import dev.setpoint.schema.spi.pattern.Term.Member;
import dev.setpoint.schema.spi.pattern.Term.OneOf;
import dev.setpoint.schema.spi.pattern.Term.PropertyEscape;
import dev.setpoint.schema.spi.pattern.Term.Repeat;
import dev.setpoint.schema.spi.pattern.Term.Shorthand;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The search for a simple pattern in ASCII text, as numbered steps of which several can be active at once. */
final class Automaton {
    private static final int MOST_STEPS = 1000;

    private static final int MATCHED = 0;
    private static final OneOf ANY = new OneOf(List.of(), true, true, false);

    private final List<Step> steps = new ArrayList<>();
    private final int first;
    private boolean isSimple = true;

    /** It leads on to the next steps after a character of its set, where its anchor holds, or else at once. */
    private record Step(@Nullable Term condition, List<Integer> next) {}

    private Automaton(Group pattern) {
        add(null, List.of());
        first = loop(ANY, write(pattern, loop(ANY, MATCHED)));
    }

    /** Takes a pattern that re2j can run. Gives null if it is large, ignores case, or has Unicode properties or edges. */
    static @Nullable Automaton of(Group pattern) {
        Automaton automaton = new Automaton(pattern);
        return automaton.isSimple ? automaton : null;
    }

    /** Returns the steps that are entered before the first character. */
    BitSet start() {
        BitSet entered = new BitSet();
        entered.set(first);
        return entered;
    }

    /** Returns the steps that a character leads to. */
    BitSet after(BitSet active, char c) {
        BitSet entered = new BitSet();
        for (int at = active.nextSetBit(0); at >= 0; at = active.nextSetBit(at + 1)) {
            if (steps.get(at).condition instanceof OneOf set && contains(set, c)) {
                entered.set(steps.get(at).next.get(0));
            }
        }
        return entered;
    }

    /** Returns the entered steps, and all that they lead to without a character. */
    BitSet active(BitSet entered, boolean atStart, boolean atEnd) {
        BitSet active = new BitSet();
        Deque<Integer> pending = new ArrayDeque<>();
        for (int at = entered.nextSetBit(0); at >= 0; at = entered.nextSetBit(at + 1)) {
            pending.add(at);
        }
        while (!pending.isEmpty()) {
            int at = pending.pop();
            Term condition = steps.get(at).condition;
            boolean holds =
                    condition == null || (condition == Anchor.START && atStart) || (condition == Anchor.END && atEnd);
            if (holds && !active.get(at)) {
                pending.addAll(steps.get(at).next);
            }
            active.set(at);
        }
        return active;
    }

    boolean matchesAtEnd(BitSet entered, boolean atStart) {
        return active(entered, atStart, true).get(MATCHED);
    }

    /** Adds the steps of a term, which end at {@code next}, and returns the first of them. */
    private int write(Term term, int next) {
        if (term instanceof Group group) {
            List<Integer> branches = new ArrayList<>();
            for (List<Term> branch : group.branches()) {
                int at = next;
                for (int i = branch.size() - 1; i >= 0 && isSimple; i--) {
                    at = write(branch.get(i), at);
                }
                branches.add(at);
            }
            return add(null, branches);
        }
        if (term instanceof Repeat repeat) {
            // Nothing would look at a term that is repeated no times.
            isSimple &= repeat.most() != 0;
            int at = repeat.most() < 0 ? loop(repeat.term(), next) : next;
            for (int copies = Math.max(repeat.least(), repeat.most()); copies > 0 && isSimple; copies--) {
                at = write(repeat.term(), at);
                at = copies > repeat.least() ? add(null, List.of(at, next)) : at;
            }
            return at;
        }
        isSimple &= term instanceof OneOf set ? isSimple(set) : term == Anchor.START || term == Anchor.END;
        return add(term, List.of(next));
    }

    private int loop(Term term, int next) {
        List<Integer> ways = new ArrayList<>(List.of(next));
        int fork = add(null, ways);
        ways.add(write(term, fork));
        return fork;
    }

    private int add(@Nullable Term condition, List<Integer> next) {
        steps.add(new Step(condition, next));
        isSimple &= steps.size() <= MOST_STEPS;
        return steps.size() - 1;
    }

    private static boolean isSimple(OneOf set) {
        for (Member member : set.members()) {
            if (member instanceof PropertyEscape) {
                return false;
            }
        }
        return !set.ignoresCase();
    }

    private static boolean contains(OneOf set, char c) {
        for (Member member : set.members()) {
            if (contains(member, c)) {
                return !set.negated();
            }
        }
        return set.negated();
    }

    private static boolean contains(Member member, char c) {
        if (member instanceof Letter letter) {
            return c == letter.code();
        } else if (member instanceof Interval interval) {
            return c >= interval.first().code() && c <= interval.last().code();
        }
        String written = ((Shorthand) member).written();
        char name = written.charAt(written.length() - 1);
        boolean among = switch (Character.toLowerCase(name)) {
            case 'd' -> Character.isDigit(c);
            case 'w' -> Character.isLetterOrDigit(c) || c == '_';
            case 's' -> c == ' ' || (c >= '\t' && c <= '\r');
            default -> c != '\n';
        };
        return among != Character.isUpperCase(name);
    }
}
