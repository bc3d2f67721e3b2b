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

/** A pattern written in an engine's syntax, so that the engines' dialects do not change what it means. */
final class Translation {
    /** re2j refuses a larger count. */
    private static final int LARGEST_LINEAR_REPEAT = 1000;

    /** re2j writes out each repeat, so nested ones multiply; this many steps still compile in milliseconds. */
    private static final int LARGEST_LINEAR_PROGRAM = 20_000;

    /** JavaScript's white space, as pairs of first and last. Both engines know only ASCII's. */
    private static final int[] SPACES = {
        0x9, 0xd, 0x20, 0x20, 0xa0, 0xa0, 0x1680, 0x1680, 0x2000, 0x200a, 0x2028, 0x2029, 0x202f, 0x202f, 0x205f,
        0x205f, 0x3000, 0x3000, 0xfeff, 0xfeff
    };

    private final boolean isLinear;
    private final String step;
    private final StringBuilder out = new StringBuilder();
    private boolean needsBacktracking;

    /** Writes for re2j if {@code isLinear}, and otherwise for the JDK. */
    Translation(Group pattern, boolean isLinear) {
        this.isLinear = isLinear;
        step = isLinear ? "" : BacktrackingRegex.STEP;
        long size = branches(pattern);
        needsBacktracking |= size > LARGEST_LINEAR_PROGRAM;
    }

    String text() {
        return out.toString();
    }

    boolean fitsLinearEngine() {
        return !needsBacktracking;
    }

    /** Writes what is inside a group, and returns the size of re2j's program for it. */
    private long branches(Group group) {
        long size = 0;
        for (var branch : group.branches()) {
            out.append(size++ == 0 ? "" : "|" + step);
            for (Term term : branch) {
                size += write(term);
            }
        }
        return size;
    }

    private long write(Term term) {
        if (term instanceof Group group) {
            needsBacktracking |= group.isLookaround() || group.isAtomic();
            out.append(isLinear ? "(?:" : group.opening()).append(step);
            long size = branches(group);
            out.append(')');
            return size;
        } else if (term instanceof Repeat repeat) {
            int copies = Math.max(1, Math.max(repeat.least(), repeat.most()));
            long size = write(repeat.term()) * copies + 1;
            out.append(repeat.count()).append(repeat.manner());
            needsBacktracking |= repeat.isPossessive() || copies > LARGEST_LINEAR_REPEAT;
            return Math.min(size, LARGEST_LINEAR_PROGRAM + 1);
        } else if (term instanceof BackReference reference) {
            needsBacktracking = true;
            out.append(reference.ignoresCase() ? "(?i:" : "(?:").append(step + "\\" + reference.group() + ")");
        } else if (term instanceof OneOf set) {
            out.append(set.ignoresCase() ? "(?i:" + oneOf(set) + ")" : oneOf(set));
        } else {
            out.append(anchor((Anchor) term));
        }
        return term instanceof Anchor ? 0 : 1;
    }

    private String anchor(Anchor anchor) {
        return switch (anchor) {
            case START -> "^";
            // The JDK's `$` would also match before a final line break, and its `^` not on an empty last line.
            case END -> "\\z";
            case END_OF_LAST_LINE -> isLinear ? "(?:\\n?\\z)" : "(?=\\n?\\z)";
            case LETTER_EDGE, NO_LETTER_EDGE -> {
                needsBacktracking = true;
                yield anchor == Anchor.LETTER_EDGE ? "(?U:\\b)" : "(?U:\\B)";
            }
            case LINE_START -> isLinear ? "(?m:^)" : "(?<![^\\n])";
            case LINE_END -> "(?m:$)";
            case WORD_EDGE -> "\\b";
            case NO_WORD_EDGE -> "\\B";
        };
    }

    private String oneOf(OneOf set) {
        if (set.members().isEmpty()) {
            return (set.negated() ? "[" : "[^") + "\\x{0}-\\x{10ffff}]";
        }
        StringBuilder members = new StringBuilder();
        set.members().forEach(member -> members.append(member(member, set.ignoresCase())));
        boolean isBare = !set.inBrackets() && (set.members().get(0) instanceof Letter || ".".contentEquals(members));
        return isBare ? members.toString() : (set.negated() ? "[^" : "[") + members + "]";
    }

    private String member(Member member, boolean ignoresCase) {
        if (member instanceof Letter letter) {
            return range(letter.code(), letter.code(), ignoresCase);
        } else if (member instanceof Interval interval) {
            return range(interval.first().code(), interval.last().code(), ignoresCase);
        } else if (member instanceof PropertyEscape escape) {
            UnicodeProperty property = UnicodeProperty.named(escape.name());
            needsBacktracking |= !property.isCategory();
            return (escape.negated() ? "\\P{" : "\\p{") + property.name() + "}";
        }
        String written = ((Shorthand) member).written();
        if (((Shorthand) member).anyScript()) {
            return switch (written) {
                case "\\d" -> "\\p{Nd}";
                case "\\D" -> "\\P{Nd}";
                case "\\w" -> "\\p{L}\\p{N}_";
                default -> "\\p{M}\\p{S}\\p{Z}\\p{C}\\p{Pd}\\p{Ps}\\p{Pe}\\p{Pi}\\p{Pf}\\p{Po}";
            };
        }
        return written.equalsIgnoreCase("\\s") ? spaces(written.equals("\\S"), ignoresCase) : written;
    }

    private String spaces(boolean negated, boolean ignoresCase) {
        StringBuilder ranges = new StringBuilder();
        int next = 0;
        for (int i = 0; i < SPACES.length; i += 2) {
            ranges.append(negated ? range(next, SPACES[i] - 1, ignoresCase) : range(SPACES[i], SPACES[i + 1], false));
            next = SPACES[i + 1] + 1;
        }
        return ranges + (negated ? range(next, Character.MAX_CODE_POINT, ignoresCase) : "");
    }

    private String range(int first, int last, boolean ignoresCase) {
        // re2j never finishes folding the case of these old Cyrillic letters, which are newer than its tables.
        needsBacktracking |= ignoresCase && first <= 0x1c88 && last >= 0x1c80;
        return first == last ? code(first) : code(first) + "-" + code(last);
    }

    private static String code(int c) {
        return c < 0x80 && Character.isLetter(c) ? Character.toString(c) : "\\x{" + Integer.toHexString(c) + "}";
    }
}
