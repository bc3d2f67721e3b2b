package dev.setpoint.diff.internal.logic;

import dev.setpoint.schema.Limits;
import dev.setpoint.schema.spi.pattern.InvalidPatternException;
import dev.setpoint.schema.spi.pattern.Match;
import dev.setpoint.schema.spi.pattern.Patterns;
import dev.setpoint.schema.spi.pattern.Regex;
import dev.setpoint.schema.spi.pattern.Term;
import dk.brics.automaton.Automaton;
import dk.brics.automaton.State;
import dk.brics.automaton.Transition;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The texts in which a pattern is found, as an automaton. What no automaton can say is left out, which admits too much.
 *
 * <p>A text is read with {@link #START} in front, so that {@code ^} has something to look at. The library's characters have
 * 16 bits, so each surrogate stands for 512 of the characters beyond them.
 */
final class PatternLanguage {
    static final char START = '\uffff';

    private static final int BEYOND_PER_SURROGATE = 512;
    private static final int MOST_STATES = 20_000;
    private static final int MOST_STATES_TO_NEGATE = 200;
    private static final int MOST_UNROLLED = 3;

    private final Alphabet alphabet;
    private final Automaton automaton;
    private boolean exact = true;

    /** Knows which characters each class stands for. It asks the engine, so that the two cannot disagree. */
    static final class Alphabet {
        private final Map<Term.OneOf, BitSet> known = new HashMap<>();

        BitSet of(Term.OneOf set) {
            BitSet members = new BitSet();
            if (set.ignoresCase()) {
                return known.computeIfAbsent(set, Alphabet::probe);
            }
            for (Term.Member member : set.members()) {
                if (member instanceof Term.Letter letter) {
                    members.set(characterOf(letter.code()));
                } else if (member instanceof Term.Interval interval) {
                    interval(members, interval.first().code(), interval.last().code());
                } else {
                    members.or(known.computeIfAbsent(
                            new Term.OneOf(List.of(member), false, false, false), Alphabet::probe));
                }
            }
            if (set.negated()) {
                members.flip(0, START);
            }
            return members;
        }

        private static void interval(BitSet members, int first, int last) {
            if (first <= Character.MAX_VALUE) {
                BitSet basic = new BitSet();
                basic.set(first, Math.min(last, Character.MAX_VALUE) + 1);
                basic.clear(Character.MIN_SURROGATE, Character.MAX_SURROGATE + 1);
                members.or(basic);
            }
            if (last > Character.MAX_VALUE) {
                members.set(
                        characterOf(Math.max(first, Character.MIN_SUPPLEMENTARY_CODE_POINT)), characterOf(last) + 1);
            }
        }

        private static BitSet probe(Term.OneOf set) {
            Regex regex = compile(new Term.Group("(?:", List.of(List.of(set))));
            BitSet members = new BitSet();
            for (char c = 0; c < START; c++) {
                members.set(c, regex.matches(Character.toString(codePointOf(c)), Limits.DEFAULT) == Match.YES);
            }
            return members;
        }
    }

    PatternLanguage(Term.Group pattern, Alphabet alphabet) {
        this.alphabet = alphabet;
        automaton = followedBy(anyCharacter().repeat(), followedBy(pattern, anyRest()));
    }

    static Regex compile(Term.Group pattern) {
        try {
            return Patterns.compile("", pattern);
        } catch (InvalidPatternException e) {
            throw new IllegalStateException("a compiled schema holds a broken pattern", e);
        }
    }

    static Automaton anyText() {
        return Automaton.makeChar(START).concatenate(anyCharacter().repeat());
    }

    /** Leaves out texts beyond 16 bits, which would stand for others too. */
    static Automaton ofTexts(Stream<String> texts) {
        return Automaton.makeStringUnion(texts.filter(
                        text -> text.chars().noneMatch(c -> Character.isSurrogate((char) c)))
                .map(text -> START + text)
                .toArray(String[]::new));
    }

    static int codePointOf(char c) {
        return Character.isSurrogate(c)
                ? Character.MIN_SUPPLEMENTARY_CODE_POINT + (c - Character.MIN_SURROGATE) * BEYOND_PER_SURROGATE
                : c;
    }

    Automaton automaton() {
        return automaton;
    }

    boolean isExact() {
        return exact;
    }

    /** Returns the rests of a text that start with a match of the term, and go on as {@code rest} says. */
    private Automaton followedBy(Term term, Automaton rest) {
        if (term instanceof Term.Anchor anchor) {
            Automaton lineBreak = Automaton.makeChar('\n');
            return switch (anchor) {
                case START -> rest.intersection(anyText());
                case END -> rest.intersection(maybeStart());
                case END_OF_LAST_LINE -> rest.intersection(maybeStart().concatenate(lineBreak.optional()));
                default -> inexact(rest);
            };
        } else if (term instanceof Term.Group group && group.isLookaround()) {
            return lookaround(group, rest);
        } else if (term instanceof Term.Group group) {
            exact &= !group.isAtomic();
            return Automaton.union(group.branches().stream()
                    .map(branch -> followedBy(branch, rest))
                    .toList());
        } else if (term instanceof Term.Repeat repeat && repeat.most() >= 0 && repeat.most() <= MOST_UNROLLED) {
            exact &= !repeat.isPossessive();
            return Automaton.union(IntStream.rangeClosed(repeat.least(), repeat.most())
                    .mapToObj(times -> followedBy(Collections.nCopies(times, repeat.term()), rest))
                    .toList());
        }
        return followedBy(plain(term), rest);
    }

    private Automaton followedBy(List<Term> terms, Automaton rest) {
        Automaton whole = rest;
        for (int end = terms.size(); end > 0; ) {
            int start = end;
            while (start > 0 && (!looksAround(terms.get(start - 1)) || whole.getNumberOfStates() > MOST_STATES)) {
                start--;
            }
            whole = start < end
                    ? followedBy(plain(terms.subList(start, end)), whole)
                    : followedBy(terms.get(--start), whole);
            end = start;
        }
        return whole;
    }

    private static Automaton followedBy(Automaton plain, Automaton rest) {
        Automaton whole = Automaton.concatenate(
                List.of(maybeStart(), plain, rest.intersection(anyCharacter().repeat())));
        return plain.getInitialState().isAccept() ? whole.union(rest.intersection(anyText())) : whole;
    }

    private Automaton lookaround(Term.Group group, Automaton rest) {
        if (group.opening().contains("<")) {
            return inexact(rest);
        }
        Automaton ahead = followedBy(new Term.Group("(?:", group.branches()), anyRest());
        if (group.opening().endsWith("=")) {
            return rest.intersection(ahead);
        }
        return exact && ahead.getNumberOfStates() <= MOST_STATES_TO_NEGATE ? rest.minus(ahead) : inexact(rest);
    }

    private Automaton plain(List<Term> terms) {
        return Automaton.concatenate(terms.stream().map(this::plain).toList());
    }

    private Automaton plain(Term term) {
        if (term instanceof Term.OneOf set) {
            return oneOf(set);
        } else if (term instanceof Term.Group group && !group.isLookaround()) {
            exact &= !group.isAtomic();
            return Automaton.union(group.branches().stream().map(this::plain).toList());
        } else if (term instanceof Term.Repeat repeat) {
            exact &= !repeat.isPossessive();
            Automaton once = plain(repeat.term());
            if ((long) once.getNumberOfStates() * Math.max(repeat.least(), repeat.most()) > MOST_STATES) {
                return inexact(once.repeat());
            }
            return repeat.most() < 0 ? once.repeat(repeat.least()) : once.repeat(repeat.least(), repeat.most());
        }
        return inexact(term instanceof Term.BackReference ? anyCharacter().repeat() : Automaton.makeEmptyString());
    }

    private Automaton oneOf(Term.OneOf set) {
        boolean splitsSurrogate = set.members().stream()
                .anyMatch(member -> (member instanceof Term.Letter letter && letter.code() > Character.MAX_VALUE)
                        || (member instanceof Term.Interval interval
                                && interval.last().code() > Character.MAX_VALUE
                                && interval.last().code() < Character.MAX_CODE_POINT));
        BitSet members = (BitSet) alphabet.of(set).clone();
        if (splitsSurrogate) {
            exact = false;
            members.set(Character.MIN_SURROGATE, Character.MAX_SURROGATE + 1);
        }
        members.clear(START);
        Automaton one = new Automaton();
        State end = new State();
        end.setAccept(true);
        for (int from = members.nextSetBit(0); from >= 0; from = members.nextSetBit(members.nextClearBit(from))) {
            one.getInitialState()
                    .addTransition(new Transition((char) from, (char) (members.nextClearBit(from) - 1), end));
        }
        return one;
    }

    private static boolean looksAround(Term term) {
        if (term instanceof Term.Group group) {
            return group.isLookaround()
                    || group.branches().stream().flatMap(List::stream).anyMatch(PatternLanguage::looksAround);
        }
        return term instanceof Term.Anchor || (term instanceof Term.Repeat repeat && looksAround(repeat.term()));
    }

    private Automaton inexact(Automaton wider) {
        exact = false;
        return wider;
    }

    private static int characterOf(int codePoint) {
        return codePoint <= Character.MAX_VALUE
                ? codePoint
                : Character.MIN_SURROGATE + (codePoint - Character.MIN_SUPPLEMENTARY_CODE_POINT) / BEYOND_PER_SURROGATE;
    }

    private static Automaton anyCharacter() {
        return Automaton.makeCharRange(Character.MIN_VALUE, (char) (START - 1));
    }

    private static Automaton maybeStart() {
        return Automaton.makeChar(START).optional();
    }

    private static Automaton anyRest() {
        return maybeStart().concatenate(anyCharacter().repeat());
    }
}
