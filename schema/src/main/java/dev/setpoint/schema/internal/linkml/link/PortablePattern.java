package dev.setpoint.schema.internal.linkml.link;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A pattern in Python's syntax, rewritten for ECMAScript with the {@code u} flag, which is what JSON Schema validators
 * run. What both accept stays as it is written. The pattern must be known to compile.
 */
final class PortablePattern {
    private static final String SPECIAL = "\\^$.*+?()[]{}|";
    private static final Pattern FLAGS = Pattern.compile("\\(\\?([aimsux]*+)(?:-([imsx]++))?([:)])");
    private static final Pattern NAMED_GROUP = Pattern.compile("\\(\\?P?<([^=!][^>]*+)>");
    private static final Pattern OTHER_GROUP = Pattern.compile("\\((?:\\?(?:<?[=!]|>))?");
    private static final Pattern COMMENT = Pattern.compile("\\(\\?#[^)]*+\\)");
    private static final Pattern VERBOSE = Pattern.compile("\\s++|#[^\\n]*+");
    private static final Pattern NAMED_REFERENCE = Pattern.compile("\\(\\?P=([^)]*+)\\)|\\\\k<([^>]*+)>");
    private static final Pattern REPEAT = Pattern.compile("([*+?]|\\{(?:\\d++(?:,\\d*+)?|,\\d*+)})([?+]?)");
    private static final Pattern QUOTED = Pattern.compile("\\\\Q(.*?)(?:\\\\E|\\z)", Pattern.DOTALL);
    private static final Pattern BOUNDARY = Pattern.compile("\\\\[bB]");
    private static final Pattern BACK_REFERENCE = Pattern.compile("\\\\[1-9]\\d?+");
    private static final Pattern CONTROL = Pattern.compile("\\\\(?:e|c([A-Za-z]))");
    private static final Pattern SET = Pattern.compile("\\\\(?:[dDsSwW]|[pP]\\{[^}]*+}|([pP])(\\w))");
    private static final Pattern HEX =
            Pattern.compile("\\\\(?:[xu]\\{(\\p{XDigit}{1,6})}|x(\\p{XDigit}{2})|u(\\p{XDigit}{4})|U(\\p{XDigit}{8}))");
    /** JavaScript's {@code []} and {@code [^]}, unless a later bracket shows them to be Python's {@code []a]}. */
    private static final Pattern EMPTY_BRACKETS = Pattern.compile("\\[(\\^?)](?!\\[?(?:\\\\.|[^\\[\\]\\\\])*+])");

    private static final Pattern OCTAL = Pattern.compile("\\\\([0-7]{1,3})");

    private final String in;
    private final StringBuilder out = new StringBuilder();
    private final Matcher matcher;
    private final Deque<Group> openGroups = new ArrayDeque<>();
    private final Map<String, Integer> groupNumbers = new HashMap<>();
    private String flags = "";
    private int position;
    private int groups;
    private boolean exact = true;

    /** Whether what came last can be repeated. If not, a count is text. */
    private boolean repeatable;

    PortablePattern(String pattern) {
        in = pattern;
        matcher = FLAGS.matcher(pattern);
        while (position < in.length()) {
            if (!take(COMMENT) && !(flags.contains("x") && take(VERBOSE)) && !group() && !anchor()) {
                term();
            }
        }
    }

    /** Returns a pattern that matches just this text. */
    static String quote(String text) {
        return text.codePoints().mapToObj(code -> escaped(code, SPECIAL)).collect(Collectors.joining());
    }

    String text() {
        return out.toString();
    }

    /** Whether the rewritten pattern matches just what the written one does. */
    boolean isExact() {
        return exact;
    }

    private boolean group() {
        if (take(NAMED_REFERENCE)) {
            String name = matcher.group(1) != null ? matcher.group(1) : matcher.group(2);
            out.append("(?:\\").append(groupNumbers.get(name)).append(')');
            repeatable = true;
        } else if (take(FLAGS)) {
            if (matcher.group(3).equals(":")) {
                open("(?:");
            }
            repeatable = false;
            flags += matcher.group(1);
            flags = matcher.group(2) == null ? flags : flags.replaceAll("[" + matcher.group(2) + "]", "");
        } else if (take(NAMED_GROUP)) {
            groupNumbers.put(matcher.group(1), groups + 1);
            open("(");
        } else if (take(OTHER_GROUP)) {
            exact &= !matcher.group().equals("(?>");
            open(matcher.group().replace('>', ':'));
        } else if (take(")")) {
            close();
        } else {
            return false;
        }
        return true;
    }

    private void open(String opening) {
        groups += opening.equals("(") ? 1 : 0;
        openGroups.push(new Group(out.length(), opening.endsWith("=") || opening.endsWith("!"), flags));
        out.append(opening);
        repeatable = false;
    }

    private void close() {
        Group group = openGroups.pop();
        flags = group.outerFlags();
        out.append(')');
        repeatable = true;
        int end = position;
        // ECMAScript repeats no lookaround that is not in a group.
        if (group.isLookaround() && take(REPEAT)) {
            out.insert(group.start(), "(?:").append(')');
        }
        position = end;
    }

    private boolean anchor() {
        int before = out.length();
        if (take("^")) {
            out.append(flags.contains("m") ? "(?<![^\\n])" : "^");
        } else if (take("$")) {
            out.append(flags.contains("m") ? "(?![^\\n])" : "$");
        } else if (take("\\A")) {
            out.append('^');
        } else if (take("\\Z") || take("\\z")) {
            out.append('$');
        } else if (take("|")) {
            out.append('|');
        } else if (take(BOUNDARY)) {
            out.append(matcher.group());
        }
        repeatable &= out.length() == before;
        return out.length() > before;
    }

    private void term() {
        if (repeatable && take(REPEAT)) {
            exact &= !matcher.group(2).equals("+");
            out.append(matcher.group(1).replace("{,", "{0,"))
                    .append(matcher.group(2).replace("+", ""));
            repeatable = false;
            return;
        }
        repeatable = true;
        if (take(QUOTED)) {
            matcher.group(1).codePoints().forEach(c -> literal(new Letter(c, escaped(c, SPECIAL))));
        } else if (take(BACK_REFERENCE)) {
            out.append(matcher.group());
        } else if (take(".")) {
            out.append(flags.contains("s") ? "[\\s\\S]" : ".");
        } else if (take(EMPTY_BRACKETS)) {
            out.append(matcher.group(1).isEmpty() ? "[^\\s\\S]" : "[\\s\\S]");
        } else if (take("[")) {
            brackets();
        } else if (!set()) {
            literal(letter(SPECIAL));
        }
    }

    private boolean set() {
        if (!take(SET)) {
            return false;
        }
        out.append(matcher.group(1) == null ? matcher.group() : "\\" + matcher.group(1) + "{" + matcher.group(2) + "}");
        return true;
    }

    private void literal(Letter letter) {
        String otherCases = otherCases(letter.code(), letter.code());
        out.append(otherCases.isEmpty() ? letter.text() : "[" + letter.text() + otherCases + "]");
    }

    private void brackets() {
        out.append(take("^") ? "[^" : "[");
        int start = position;
        // In Python, a bracket that comes first is a member.
        while (position < in.length() && (position == start || !in.startsWith("]", position))) {
            boolean atEdge = position == start || in.startsWith("-]", position);
            if (atEdge && !in.startsWith("--", position) && take("-")) {
                out.append('-');
            } else if (!set()) {
                range();
            }
        }
        position++;
        out.append(']');
    }

    private void range() {
        Letter first = letter("\\[]-");
        Letter last = first;
        out.append(first.text());
        int dash = position;
        if (!in.startsWith("-]", position) && take("-")) {
            if (position == in.length() || take(SET)) {
                position = dash;
            } else {
                last = letter("\\[]-");
                out.append('-').append(last.text());
            }
        }
        out.append(otherCases(first.code(), last.code()));
    }

    /** Reads one character, however it is written. */
    private Letter letter(String special) {
        if (take(HEX)) {
            int group = IntStream.rangeClosed(1, 4)
                    .filter(i -> matcher.group(i) != null)
                    .sum();
            int code = Integer.parseInt(matcher.group(group), 16);
            return new Letter(code, group == 2 || group == 3 ? matcher.group() : escaped(code, SPECIAL + special));
        }
        if (take(CONTROL)) {
            int code = matcher.group(1) == null ? 0x1B : matcher.group(1).charAt(0) % 32;
            return new Letter(code, escaped(code, ""));
        }
        if (take(OCTAL)) {
            int code = Integer.parseInt(matcher.group(1), 8);
            return new Letter(code, escaped(code, SPECIAL + special));
        }
        boolean isEscape = take("\\") && position < in.length();
        int code = position < in.length() ? in.codePointAt(position) : '\\';
        position += Character.charCount(code);
        int control = isEscape ? "abtnvfr".indexOf(code) : -1;
        if (control >= 0) {
            return new Letter(control + 7, control < 2 ? escaped(control + 7, "") : "\\" + (char) code);
        }
        return new Letter(code, escaped(code, isEscape ? SPECIAL + special + "/" : special));
    }

    /** Under {@code (?i)}, returns as members of brackets the other cases of a range's letters. */
    private String otherCases(int first, int last) {
        if (!flags.contains("i")) {
            return "";
        }
        BitSet others = new BitSet();
        for (int code = first; code <= Math.min(last, Character.MAX_VALUE); code++) {
            others.set(Character.toUpperCase(code));
            others.set(Character.toLowerCase(code));
        }
        others.clear(first, Math.max(first, last + 1));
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

    private boolean take(String text) {
        boolean found = in.startsWith(text, position);
        position += found ? text.length() : 0;
        return found;
    }

    private boolean take(Pattern token) {
        boolean found = position < in.length()
                && matcher.usePattern(token).region(position, in.length()).lookingAt();
        position = found ? matcher.end() : position;
        return found;
    }

    private record Group(int start, boolean isLookaround, String outerFlags) {}

    /** A character, and how ECMAScript writes it. */
    private record Letter(int code, String text) {}
}
