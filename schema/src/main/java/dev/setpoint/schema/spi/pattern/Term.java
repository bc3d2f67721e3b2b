package dev.setpoint.schema.spi.pattern;

import java.util.List;

/**
 * A part of a parsed pattern. Flags such as {@code (?i)} are already applied to the parts that they govern, and
 * comments are gone, so a part means the same wherever it stands.
 */
public sealed interface Term {
    /**
     * Alternatives in parentheses. A whole pattern is a group too.
     *
     * @param opening is {@code (}, {@code (?:}, {@code (?>}, or the start of a lookaround such as {@code (?=}
     */
    record Group(String opening, List<List<Term>> branches) implements Term {
        public boolean isLookaround() {
            return opening.endsWith("=") || opening.endsWith("!");
        }

        public boolean isAtomic() {
            return opening.equals("(?>");
        }
    }

    /**
     * A term that occurs from {@code least} to {@code most} times; {@code most} is -1 where there is no limit.
     *
     * @param count is how that is written, such as {@code +} or {@code {2,5}}
     * @param manner is {@code ?} for a lazy repeat, {@code +} for a possessive one, and otherwise empty
     */
    record Repeat(Term term, int least, int most, String count, String manner) implements Term {
        public boolean isPossessive() {
            return manner.equals("+");
        }
    }

    enum Anchor implements Term {
        START,
        END,
        /** Python's {@code $}, which also matches before a final line break. */
        END_OF_LAST_LINE,
        LINE_START,
        LINE_END,
        WORD_EDGE,
        NO_WORD_EDGE,
        /** As {@link #WORD_EDGE}, where a word is made of the letters of any script. */
        LETTER_EDGE,
        NO_LETTER_EDGE
    }

    record BackReference(int group, boolean byName, boolean ignoresCase) implements Term {}

    /** One character that is among the members or, if this is negated, that is not. */
    record OneOf(List<Member> members, boolean negated, boolean inBrackets, boolean ignoresCase) implements Term {}

    sealed interface Member {}

    /** A character, and the text that stood for it. */
    record Letter(int code, String written) implements Member {}

    record Interval(Letter first, Letter last) implements Member {}

    /**
     * One of {@code \d \D \w \W \s \S}, or the dot.
     *
     * @param anyScript whether digits and letters beyond ASCII count, as in Python
     */
    record Shorthand(String written, boolean anyScript) implements Member {}

    /** A Unicode property, as in {@code \p{L}} or {@code \P{L}}. */
    record PropertyEscape(String name, boolean negated) implements Member {}
}
