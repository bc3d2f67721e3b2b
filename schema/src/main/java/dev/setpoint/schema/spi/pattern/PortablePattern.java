package dev.setpoint.schema.spi.pattern;

import dev.setpoint.schema.spi.pattern.Term.Anchor;
import dev.setpoint.schema.spi.pattern.Term.BackReference;
import dev.setpoint.schema.spi.pattern.Term.Group;
import dev.setpoint.schema.spi.pattern.Term.Interval;
import dev.setpoint.schema.spi.pattern.Term.Letter;
import dev.setpoint.schema.spi.pattern.Term.Member;
import dev.setpoint.schema.spi.pattern.Term.OneOf;
import dev.setpoint.schema.spi.pattern.Term.PropertyEscape;
import dev.setpoint.schema.spi.pattern.Term.Repeat;
import dev.setpoint.schema.spi.pattern.Term.Shorthand;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.regex.Pattern;

/**
 * A pattern in Python's syntax, rewritten for ECMAScript with the {@code u} flag, which is what JSON Schema validators
 * run. What both accept stays as it is written.
 */
public final class PortablePattern {
    private static final String SPECIAL = "\\^$.*+?()[]{}|";
    private static final String SPECIAL_IN_BRACKETS = "\\[]-";
    private static final Pattern SHARED_ESCAPE = Pattern.compile("(?:\\\\(?:[tnvfr/]|[xu]\\p{XDigit}++))++");

    private final String text;
    private boolean exact = true;
    private boolean meansMoreInPython;

    public PortablePattern(String pattern) throws InvalidPatternException {
        Group parsed = Patterns.parsePython(pattern);
        Patterns.check(pattern, parsed);
        text = branches(parsed);
    }

    /** Returns a pattern that matches just this text. */
    public static String quote(String text) {
        StringBuilder quoted = new StringBuilder();
        for (int at = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
            quoted.append(escaped(text.codePointAt(at), SPECIAL));
        }
        return quoted.toString();
    }

    public String text() {
        return text;
    }

    /** Whether the pattern is free of atomic groups and possessive repeats, which ECMAScript lacks. */
    public boolean isExact() {
        return exact;
    }

    /** Whether Python gives other results on a text that goes beyond ASCII, or that ends in a line break. */
    public boolean meansMoreInPython() {
        return meansMoreInPython;
    }

    private String branches(Group group) {
        StringJoiner branches = new StringJoiner("|");
        for (List<Term> branch : group.branches()) {
            StringBuilder terms = new StringBuilder();
            for (Term term : branch) {
                terms.append(write(term));
            }
            branches.add(terms);
        }
        return branches.toString();
    }

    private String write(Term term) {
        if (term instanceof Group group) {
            exact &= !group.isAtomic();
            return group.opening().replace('>', ':') + branches(group) + ")";
        } else if (term instanceof Repeat repeat) {
            exact &= !repeat.isPossessive();
            String repeated = write(repeat.term());
            // ECMAScript repeats no lookaround that is not in a group.
            boolean needsGroup = repeat.term() instanceof Group group && group.isLookaround();
            return (needsGroup ? "(?:" + repeated + ")" : repeated)
                    + repeat.count()
                    + repeat.manner().replace("+", "");
        } else if (term instanceof BackReference reference) {
            return reference.byName() ? "(?:\\" + reference.group() + ")" : "\\" + reference.group();
        } else if (term instanceof OneOf set) {
            return oneOf(set);
        }
        meansMoreInPython |=
                term == Anchor.END_OF_LAST_LINE || term == Anchor.LETTER_EDGE || term == Anchor.NO_LETTER_EDGE;
        return switch ((Anchor) term) {
            case START -> "^";
            case END, END_OF_LAST_LINE -> "$";
            case LINE_START -> "(?<![^\\n])";
            case LINE_END -> "(?![^\\n])";
            case WORD_EDGE, LETTER_EDGE -> "\\b";
            case NO_WORD_EDGE, NO_LETTER_EDGE -> "\\B";
        };
    }

    private String oneOf(OneOf set) {
        int count = set.members().size();
        if (count == 0) {
            return set.negated() ? "[\\s\\S]" : "[^\\s\\S]";
        }
        StringBuilder members = new StringBuilder();
        boolean needsBrackets = set.inBrackets();
        for (int i = 0; i < count; i++) {
            Member member = set.members().get(i);
            meansMoreInPython |= member instanceof Shorthand shorthand && shorthand.anyScript();
            boolean isDashAtEdge = (i == 0 || i == count - 1)
                    && member instanceof Letter letter
                    && letter.written().equals("-");
            String otherCases = set.ignoresCase() ? otherCases(member) : "";
            needsBrackets |= !otherCases.isEmpty();
            members.append(isDashAtEdge ? "-" : member(member, set.inBrackets() ? SPECIAL_IN_BRACKETS : SPECIAL));
            members.append(otherCases);
        }
        return needsBrackets ? (set.negated() ? "[^" : "[") + members + "]" : members.toString();
    }

    private static String member(Member member, String special) {
        if (member instanceof Letter letter) {
            if (!letter.written().startsWith("\\")) {
                return escaped(letter.code(), special);
            }
            return SHARED_ESCAPE.matcher(letter.written()).matches()
                    ? letter.written()
                    : escaped(letter.code(), SPECIAL + special);
        } else if (member instanceof Interval interval) {
            return member(interval.first(), special) + "-" + member(interval.last(), special);
        } else if (member instanceof PropertyEscape escape) {
            return (escape.negated() ? "\\P{" : "\\p{") + escape.name() + "}";
        }
        return ((Shorthand) member).written();
    }

    /** Returns, as members of brackets, the other cases of a member's letters. */
    private static String otherCases(Member member) {
        if (member instanceof Letter letter) {
            return otherCases(new Interval(letter, letter));
        }
        BitSet others = new BitSet();
        if (member instanceof Interval interval) {
            int last = interval.last().code();
            for (int code = interval.first().code(); code <= Math.min(last, Character.MAX_VALUE); code++) {
                others.set(Character.toUpperCase(code));
                others.set(Character.toLowerCase(code));
            }
            others.clear(interval.first().code(), last + 1);
        }
        StringBuilder members = new StringBuilder();
        for (int from = others.nextSetBit(0); from >= 0; from = others.nextSetBit(others.nextClearBit(from))) {
            int to = others.nextClearBit(from) - 1;
            members.appendCodePoint(from).append(to > from ? "-" + Character.toString(to) : "");
        }
        return members.toString();
    }

    private static String escaped(int code, String special) {
        if (Character.isISOControl(code)) {
            return String.format(Locale.ROOT, "\\x%02X", code);
        }
        return (special.indexOf(code) >= 0 ? "\\" : "") + Character.toString(code);
    }
}
