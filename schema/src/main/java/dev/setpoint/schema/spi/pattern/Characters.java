package dev.setpoint.schema.spi.pattern;

import java.util.Map;

/** Translates the parts of a pattern that match one character: literals, escapes and classes in brackets. */
final class Characters {
    private static final String HEX = "0123456789abcdefABCDEF";
    private static final String UNCLOSED = "a closing `]` is missing";
    private static final String EVERYTHING = "\\x{0}-\\x{10ffff}";

    /** JavaScript's white space, as pairs of first and last. Both engines know only ASCII's. */
    private static final int[] SPACES = {
        0x9, 0xd, 0x20, 0x20, 0xa0, 0xa0, 0x1680, 0x1680, 0x2000, 0x200a, 0x2028, 0x2029, 0x202f, 0x202f, 0x205f,
        0x205f, 0x3000, 0x3000, 0xfeff, 0xfeff
    };

    private static final Map<String, String> POSIX = Map.ofEntries(
            Map.entry("alnum", "0-9A-Za-z"),
            Map.entry("alpha", "A-Za-z"),
            Map.entry("ascii", "\\x00-\\x7f"),
            Map.entry("blank", "\\t "),
            Map.entry("cntrl", "\\x00-\\x1f\\x7f"),
            Map.entry("digit", "0-9"),
            Map.entry("graph", "!-~"),
            Map.entry("lower", "a-z"),
            Map.entry("print", " -~"),
            Map.entry("punct", "!-/:-@\\[-`{-~"),
            Map.entry("space", "\\t-\\r "),
            Map.entry("upper", "A-Z"),
            Map.entry("word", "\\w"),
            Map.entry("xdigit", "0-9A-Fa-f"));

    private final PatternCursor in;

    private boolean needsJdkProperty;
    private boolean hasUnfoldable;

    Characters(PatternCursor in) {
        this.in = in;
    }

    /** Whether re2j can run all that has been translated so far. */
    boolean fitLinearEngine(boolean ignoringCase) {
        return !needsJdkProperty && !(ignoringCase && hasUnfoldable);
    }

    String literal(int c) {
        return range(c, c);
    }

    /** Translates what follows a backslash outside brackets. */
    String escape() throws InvalidPatternException {
        String set = set();
        return set.isEmpty() ? literal(escaped()) : "[" + set + "]";
    }

    /** Translates what follows an opening bracket. */
    String brackets() throws InvalidPatternException {
        boolean negated = in.take("^");
        if (in.sees("]") && !closesLater()) {
            in.take("]");
            return (negated ? "[" : "[^") + EVERYTHING + "]";
        }
        StringBuilder out = new StringBuilder(negated ? "[^" : "[");
        do {
            out.append(member());
        } while (!in.take("]"));
        return out.append(']').toString();
    }

    /** Tells Python's {@code []a]} and {@code [^]]}, which hold a bracket, from JavaScript's {@code []} and {@code [^]}. */
    private boolean closesLater() {
        for (int ahead = 1; in.peek(ahead) != 0; ahead += in.peek(ahead) == '\\' ? 2 : 1) {
            if (in.peek(ahead) == ']' || (in.peek(ahead) == '[' && ahead > 1)) {
                return in.peek(ahead) == ']';
            }
        }
        return false;
    }

    private String member() throws InvalidPatternException {
        String set = setInBrackets();
        if (!set.isEmpty()) {
            return set;
        }
        int first = characterInBrackets();
        if (!in.sees("-") || in.sees("-]")) {
            return literal(first);
        }
        in.take("-");
        String following = setInBrackets();
        if (!following.isEmpty()) {
            return literal(first) + literal('-') + following;
        }
        int last = characterInBrackets();
        if (last < first) {
            throw new InvalidPatternException("a range in brackets runs backwards");
        }
        return range(first, last);
    }

    private int characterInBrackets() throws InvalidPatternException {
        return in.take("\\") ? escaped() : in.next(UNCLOSED);
    }

    private String setInBrackets() throws InvalidPatternException {
        int start = in.position();
        String set = "";
        if (in.take("\\")) {
            set = set();
        } else if (in.take("[:")) {
            String name = in.takeAny("abcdefghijklmnopqrstuvwxyz", 6);
            set = in.take(":]") ? POSIX.getOrDefault(name, "") : "";
        }
        if (set.isEmpty()) {
            in.backTo(start);
        }
        return set;
    }

    /** Reads an escape that stands for several characters, if one is next, in the form that it takes in brackets. */
    private String set() throws InvalidPatternException {
        String letter = in.takeAny("dDwWsSpP", 1);
        return switch (letter) {
            case "" -> "";
            case "s" -> spaces();
            case "S" -> allButSpaces();
            case "p", "P" -> {
                String name = in.take("{") ? in.takeUntil("}") : Character.toString(in.next("`\\p` names no property"));
                if (!name.matches("\\^?[\\w=-]{1,60}")) {
                    throw new InvalidPatternException("`\\p` names no property");
                }
                UnicodeProperty property = UnicodeProperty.named(name);
                needsJdkProperty |= !property.isCategory();
                boolean negated = letter.equals("P") != name.startsWith("^");
                yield (negated ? "\\P{" : "\\p{") + property.name() + "}";
            }
            default -> "\\" + letter;
        };
    }

    private int escaped() throws InvalidPatternException {
        int c = in.next("it ends in a backslash");
        return switch (c) {
            case 'a' -> 0x7;
            case 'b' -> '\b';
            case 'e' -> 0x1b;
            case 'f' -> '\f';
            case 'n' -> '\n';
            case 'r' -> '\r';
            case 't' -> '\t';
            case 'v' -> 0xb;
            case 'c' -> in.next("`\\c` names no letter") % 32;
            case 'x' -> hex(2);
            case 'u' -> utf16();
            case 'U' -> hex(8);
            case '0', '1', '2', '3' -> Integer.parseInt((char) c + in.takeAny("01234567", 2), 8);
            default -> {
                if (c < 0x80 && Character.isLetterOrDigit(c)) {
                    throw new InvalidPatternException("`\\" + (char) c + "` is not a known escape");
                }
                yield c;
            }
        };
    }

    private int utf16() throws InvalidPatternException {
        int first = hex(4);
        int afterFirst = in.position();
        if (first <= Character.MAX_VALUE && Character.isHighSurrogate((char) first) && in.take("\\u")) {
            int second = hex(4);
            if (second <= Character.MAX_VALUE && Character.isLowSurrogate((char) second)) {
                return Character.toCodePoint((char) first, (char) second);
            }
            in.backTo(afterFirst);
        }
        return first;
    }

    private int hex(int length) throws InvalidPatternException {
        boolean braced = in.take("{");
        String digits = in.takeAny(HEX, braced ? 8 : length);
        boolean whole = braced ? !digits.isEmpty() && in.take("}") : digits.length() == length;
        if (!whole || Long.parseLong(digits, 16) > Character.MAX_CODE_POINT) {
            throw new InvalidPatternException("an escape does not give a character's hexadecimal code");
        }
        return Integer.parseInt(digits, 16);
    }

    private String spaces() {
        StringBuilder out = new StringBuilder();
        for (int i = 0; i < SPACES.length; i += 2) {
            out.append(range(SPACES[i], SPACES[i + 1]));
        }
        return out.toString();
    }

    private String allButSpaces() {
        StringBuilder out = new StringBuilder();
        int first = 0;
        for (int i = 0; i < SPACES.length; i += 2) {
            out.append(range(first, SPACES[i] - 1));
            first = SPACES[i + 1] + 1;
        }
        return out.append(range(first, Character.MAX_CODE_POINT)).toString();
    }

    private String range(int first, int last) {
        // re2j never finishes folding the case of these old Cyrillic letters, which are newer than its tables.
        hasUnfoldable |= first <= 0x1c88 && last >= 0x1c80;
        return first == last ? code(first) : code(first) + "-" + code(last);
    }

    private static String code(int c) {
        return c < 0x80 && Character.isLetter(c) ? Character.toString(c) : "\\x{" + Integer.toHexString(c) + "}";
    }
}
