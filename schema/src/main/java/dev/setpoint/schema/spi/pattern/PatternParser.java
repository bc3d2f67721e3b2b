package dev.setpoint.schema.spi.pattern;

import dev.setpoint.schema.spi.pattern.Term.Anchor;
import dev.setpoint.schema.spi.pattern.Term.BackReference;
import dev.setpoint.schema.spi.pattern.Term.Group;
import dev.setpoint.schema.spi.pattern.Term.Member;
import dev.setpoint.schema.spi.pattern.Term.OneOf;
import dev.setpoint.schema.spi.pattern.Term.Repeat;
import dev.setpoint.schema.spi.pattern.Term.Shorthand;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads a pattern into its {@link Term}s. Whatever runs, rewrites or compares patterns starts from those. */
final class PatternParser {
    private static final String DIGITS = "0123456789";
    private static final int DEEPEST = 200;

    private final PatternCursor in;
    private final CharacterParser characters;
    private final boolean isPython;
    private final Map<String, Integer> groupNumbers = new HashMap<>();
    private int groups;
    private String flags = "";

    /**
     * Python differs from the others in its {@code $}, {@code \d}, {@code \w} and {@code \b}, in having no {@code
     * [[:alpha:]]}, and in taking {@code {,}} as a count.
     */
    PatternParser(String pattern, boolean isPython) {
        this.isPython = isPython;
        in = new PatternCursor(pattern);
        characters = new CharacterParser(in, !isPython, this::knowsAnyScript);
    }

    Group parse() throws InvalidPatternException {
        Group whole = new Group("(?:", branches(0));
        if (!in.atEnd()) {
            throw new InvalidPatternException("a `)` closes no group");
        }
        return whole;
    }

    private List<List<Term>> branches(int depth) throws InvalidPatternException {
        List<List<Term>> branches = new ArrayList<>();
        List<Term> terms = new ArrayList<>();
        while (skipIgnored() && !in.sees(")")) {
            if (in.take("|")) {
                branches.add(List.copyOf(terms));
                terms.clear();
            } else if (!anchor(terms) && !flags(")") && atom(terms, depth)) {
                terms.add(repeated(terms.remove(terms.size() - 1)));
            }
        }
        branches.add(List.copyOf(terms));
        return List.copyOf(branches);
    }

    /** Skips comments, and white space under {@code (?x)}. Returns whether anything is left. */
    private boolean skipIgnored() throws InvalidPatternException {
        while (true) {
            if (in.take("(?#")) {
                in.takeUntil(")");
            } else if (flags.contains("x") && in.take("#")) {
                while (!in.atEnd() && !in.sees("\n")) {
                    in.next("");
                }
            } else if (!flags.contains("x") || in.takeAny(" \t\r\n", 1).isEmpty()) {
                return !in.atEnd();
            }
        }
    }

    private boolean knowsAnyScript() {
        return isPython && !flags.contains("a");
    }

    private boolean anchor(List<Term> terms) {
        Anchor dollar = isPython ? Anchor.END_OF_LAST_LINE : Anchor.END;
        return (in.take("^") && terms.add(flags.contains("m") ? Anchor.LINE_START : Anchor.START))
                || (in.take("$") && terms.add(flags.contains("m") ? Anchor.LINE_END : dollar))
                || (in.take("\\A") && terms.add(Anchor.START))
                || ((in.take("\\Z") || in.take("\\z")) && terms.add(Anchor.END))
                || (in.take("\\b") && terms.add(knowsAnyScript() ? Anchor.LETTER_EDGE : Anchor.WORD_EDGE))
                || (in.take("\\B") && terms.add(knowsAnyScript() ? Anchor.NO_LETTER_EDGE : Anchor.NO_WORD_EDGE));
    }

    /** Reads {@code (?i)} or {@code (?i:}, if that is next. */
    private boolean flags(String close) {
        int start = in.position();
        String on = in.take("(?") ? in.takeAny("aimsux", 6) : "";
        String off = in.position() > start && in.take("-") ? in.takeAny("imsx", 4) : "";
        if ((on + off).isEmpty() || !in.take(close)) {
            in.backTo(start);
            return false;
        }
        flags = (flags + on).replaceAll("[u" + off + "]", "");
        return true;
    }

    /** Adds what can be repeated, and returns whether there was anything: {@code \Q\E} is nothing. */
    private boolean atom(List<Term> terms, int depth) throws InvalidPatternException {
        int before = terms.size();
        if (in.take("\\Q")) {
            while (!in.atEnd() && !in.take("\\E")) {
                terms.add(single(characters.plain()));
            }
        } else if (in.take("(?P=")) {
            terms.add(backReference(groupNumbers.getOrDefault(in.takeUntil(")"), 0), true));
        } else if (in.take("\\k<")) {
            terms.add(backReference(groupNumbers.getOrDefault(in.takeUntil(">"), 0), true));
        } else if (in.peek(1) >= '1' && in.peek(1) <= '9' && in.take("\\")) {
            terms.add(backReference(Integer.parseInt(in.takeAny(DIGITS, 2)), false));
        } else if (in.sees("(")) {
            terms.add(group(depth + 1));
        } else if (in.take("[")) {
            terms.add(characters.brackets(flags.contains("i")));
        } else if (in.sees("*") || in.sees("+") || in.sees("?")) {
            throw new InvalidPatternException("`" + in.peek(0) + "` has nothing to repeat");
        } else if (in.take(".")) {
            terms.add(
                    flags.contains("s") ? new OneOf(List.of(), true, true, false) : single(new Shorthand(".", false)));
        } else {
            terms.add(single(characters.member()));
        }
        return terms.size() > before;
    }

    private OneOf single(Member member) {
        return new OneOf(List.of(member), false, false, flags.contains("i"));
    }

    private BackReference backReference(int group, boolean byName) throws InvalidPatternException {
        if (group < 1 || group > groups) {
            throw new InvalidPatternException("a back-reference names no earlier group");
        }
        return new BackReference(group, byName, flags.contains("i"));
    }

    private Group group(int depth) throws InvalidPatternException {
        if (depth > DEEPEST) {
            throw new InvalidPatternException("its groups nest more than " + DEEPEST + " deep");
        }
        String outerFlags = flags;
        Group group = new Group(flags(":") ? "(?:" : opening(), branches(depth));
        if (!in.take(")")) {
            throw new InvalidPatternException("a closing `)` is missing");
        }
        flags = outerFlags;
        return group;
    }

    private String opening() throws InvalidPatternException {
        for (String opening : List.of("(?:", "(?=", "(?!", "(?<=", "(?<!", "(?>")) {
            if (in.take(opening)) {
                return opening;
            }
        }
        groups++;
        if (in.take("(?P<") || in.take("(?<")) {
            // The engines disagree on what a name may hold, so groups go by number.
            groupNumbers.put(in.takeUntil(">"), groups);
        } else if (in.take("(") && in.sees("?")) {
            throw new InvalidPatternException("`(?` starts no known kind of group");
        }
        return "(";
    }

    /** Returns the term with the repeat that follows it, if one does. Braces that hold no count are text. */
    private Term repeated(Term term) throws InvalidPatternException {
        skipIgnored();
        int start = in.position();
        String symbol = in.takeAny("*+?{", 1);
        if (!symbol.equals("{")) {
            int least = symbol.equals("+") ? 1 : 0;
            int most = symbol.equals("?") ? 1 : -1;
            return symbol.isEmpty() ? term : new Repeat(term, least, most, symbol, in.takeAny("?+", 1));
        }
        String least = in.takeAny(DIGITS, 9);
        boolean isRange = in.take(",");
        String most = isRange ? in.takeAny(DIGITS, 9) : least;
        if (((least + most).isEmpty() && !(isRange && isPython)) || !in.take("}")) {
            in.backTo(start);
            return term;
        }
        int min = least.isEmpty() ? 0 : Integer.parseInt(least);
        int max = most.isEmpty() ? -1 : Integer.parseInt(most);
        if (max >= 0 && max < min) {
            throw new InvalidPatternException("the count `" + in.since(start) + "` runs backwards");
        }
        String count = "{" + min + (isRange ? "," + (max < 0 ? "" : max) : "") + "}";
        return new Repeat(term, min, max, count, in.takeAny("?+", 1));
    }
}
