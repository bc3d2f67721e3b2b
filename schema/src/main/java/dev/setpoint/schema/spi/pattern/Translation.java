package dev.setpoint.schema.spi.pattern;

import java.util.HashMap;
import java.util.Map;

/** One pattern rewritten in an engine's syntax, so that the engines' dialects do not change what it means. */
final class Translation {
    private static final String DIGITS = "0123456789";
    private static final int DEEPEST = 200;

    /** re2j refuses a larger count. */
    private static final int LARGEST_LINEAR_REPEAT = 1000;

    /** re2j writes out each repeat, so nested ones multiply; this many steps still compile in milliseconds. */
    private static final int LARGEST_LINEAR_PROGRAM = 20_000;

    private final PatternCursor in;
    private final Characters characters;
    private final RegexSyntax engine;
    private final String step;
    private final StringBuilder out = new StringBuilder();
    private final Map<String, Integer> groupNumbers = new HashMap<>();
    private int groups;
    private boolean needsBacktracking;
    private boolean ignoresCase;
    private boolean multiline;
    private boolean verbose;

    Translation(String pattern, RegexSyntax engine) throws InvalidPatternException {
        this.engine = engine;
        in = new PatternCursor(pattern);
        characters = new Characters(in);
        step = engine == RegexSyntax.BACKTRACKING ? BacktrackingRegex.STEP : "";
        long size = alternatives(0);
        needsBacktracking |= size > LARGEST_LINEAR_PROGRAM;
        if (!in.atEnd()) {
            throw new InvalidPatternException("a `)` closes no group");
        }
    }

    String text() {
        return out.toString();
    }

    boolean fitsLinearEngine() {
        return !needsBacktracking && characters.fitLinearEngine(ignoresCase);
    }

    /** Translates up to the end of a group, and returns the size of re2j's program for it. */
    private long alternatives(int depth) throws InvalidPatternException {
        long size = 1;
        while (skipIgnored() && !in.sees(")")) {
            if (in.take("|")) {
                out.append('|').append(step);
                size++;
            } else if (!anchor() && !flags(")")) {
                size += repeated(atom(depth));
            }
        }
        return size;
    }

    /** Skips comments, and white space under {@code (?x)}. Returns whether anything is left. */
    private boolean skipIgnored() throws InvalidPatternException {
        while (true) {
            if (in.take("(?#")) {
                in.takeUntil(")");
            } else if (verbose && in.take("#")) {
                while (!in.atEnd() && !in.sees("\n")) {
                    in.next("");
                }
            } else if (!verbose || in.takeAny(" \t\r\n", 1).isEmpty()) {
                return !in.atEnd();
            }
        }
    }

    private boolean anchor() {
        int before = out.length();
        if (in.take("^")) {
            // The JDK's `^` would not match on an empty last line.
            out.append((multiline && engine == RegexSyntax.BACKTRACKING) ? "(?<![^\\n])" : "^");
        } else if (in.take("$")) {
            // The JDK's `$` would also match before a final line break.
            out.append(multiline ? "$" : "\\z");
        } else if (in.take("\\Z") || in.take("\\z")) {
            out.append("\\z");
        } else if (in.take("\\")) {
            String letter = in.takeAny("AbB", 1);
            if (letter.isEmpty()) {
                in.backTo(in.position() - 1);
            } else {
                out.append('\\').append(letter);
            }
        }
        return out.length() > before;
    }

    /** Translates {@code (?i)} or {@code (?i:}, if that is next. */
    private boolean flags(String close) {
        int start = in.position();
        String on = in.take("(?") ? in.takeAny("aimsux", 6) : "";
        String off = in.position() > start && in.take("-") ? in.takeAny("imsx", 4) : "";
        if ((on + off).isEmpty() || !in.take(close)) {
            in.backTo(start);
            return false;
        }
        ignoresCase |= on.contains("i");
        multiline = (multiline || on.contains("m")) && !off.contains("m");
        verbose = (verbose || on.contains("x")) && !off.contains("x");
        String kept = (on + "-" + off).replaceAll("[aux]", "").replaceAll("-$", "");
        if (!kept.isEmpty() || close.equals(":")) {
            out.append("(?").append(kept).append(close);
        }
        return true;
    }

    private long atom(int depth) throws InvalidPatternException {
        if (in.sees("(") && !in.sees("(?P=")) {
            return group(depth + 1);
        }
        if (in.take("(?P=")) {
            backReference(groupNumbers.getOrDefault(in.takeUntil(")"), 0));
        } else if (in.take("\\k<")) {
            backReference(groupNumbers.getOrDefault(in.takeUntil(">"), 0));
        } else if (in.take("\\Q")) {
            return quoted();
        } else if (in.take("\\")) {
            String number = in.sees("0") ? "" : in.takeAny(DIGITS, 2);
            if (number.isEmpty()) {
                out.append(characters.escape());
            } else {
                backReference(Integer.parseInt(number));
            }
        } else if (in.take("[")) {
            out.append(characters.brackets());
        } else if (in.sees("*") || in.sees("+") || in.sees("?")) {
            throw new InvalidPatternException("`" + in.peek(0) + "` has nothing to repeat");
        } else {
            out.append(in.take(".") ? "." : characters.literal(in.next("")));
        }
        return 1;
    }

    private long quoted() throws InvalidPatternException {
        long size = 0;
        for (; !in.atEnd() && !in.take("\\E"); size++) {
            out.append(characters.literal(in.next("")));
        }
        return size;
    }

    private void backReference(int group) throws InvalidPatternException {
        if (group < 1 || group > groups) {
            throw new InvalidPatternException("a back-reference names no earlier group");
        }
        needsBacktracking = true;
        out.append("(?:").append(step).append('\\').append(group).append(')');
    }

    private long group(int depth) throws InvalidPatternException {
        if (depth > DEEPEST) {
            throw new InvalidPatternException("its groups nest more than " + DEEPEST + " deep");
        }
        boolean wasMultiline = multiline;
        boolean wasVerbose = verbose;
        if (!flags(":")) {
            out.append(opening());
        }
        out.append(step);
        long size = alternatives(depth);
        if (!in.take(")")) {
            throw new InvalidPatternException("a closing `)` is missing");
        }
        out.append(')');
        multiline = wasMultiline;
        verbose = wasVerbose;
        return size;
    }

    private String opening() throws InvalidPatternException {
        for (String backtracking : new String[] {"(?=", "(?!", "(?<=", "(?<!", "(?>"}) {
            if (in.take(backtracking)) {
                needsBacktracking = true;
                return backtracking;
            }
        }
        if (in.take("(?:")) {
            return "(?:";
        }
        groups++;
        if (in.take("(?P<") || in.take("(?<")) {
            // The engines disagree on what a name may hold, so groups go by number.
            groupNumbers.put(in.takeUntil(">"), groups);
        } else if (in.take("(") && in.sees("?")) {
            throw new InvalidPatternException("`(?` starts no known kind of group");
        }
        return engine == RegexSyntax.LINEAR ? "(?:" : "(";
    }

    /** Translates the repeat that follows an atom of this size, if there is one. */
    private long repeated(long size) throws InvalidPatternException {
        skipIgnored();
        String symbol = in.takeAny("*+?", 1);
        out.append(symbol);
        long copies = symbol.isEmpty() ? count() : 1;
        if (copies < 0) {
            return size;
        }
        String manner = in.takeAny("?+", 1);
        out.append(manner);
        needsBacktracking |= manner.equals("+") || copies > LARGEST_LINEAR_REPEAT;
        return Math.min(size * Math.max(copies, 1) + 1, LARGEST_LINEAR_PROGRAM + 1);
    }

    /** Translates {@code {2,5}} and returns its larger number, or -1 where no count follows: other braces are text. */
    private long count() throws InvalidPatternException {
        int start = in.position();
        if (!in.take("{")) {
            return -1;
        }
        String least = in.takeAny(DIGITS, 9);
        boolean isRange = in.take(",");
        String most = isRange ? in.takeAny(DIGITS, 9) : least;
        if ((least + most).isEmpty() || !in.take("}")) {
            in.backTo(start);
            return -1;
        }
        int min = least.isEmpty() ? 0 : Integer.parseInt(least);
        int max = most.isEmpty() ? min : Integer.parseInt(most);
        if (max < min) {
            throw new InvalidPatternException("the count `{" + least + "," + most + "}` runs backwards");
        }
        out.append('{')
                .append(min)
                .append(',')
                .append(most.isEmpty() ? "" : max)
                .append('}');
        return max;
    }
}
