package dev.setpoint.schema.spi.pattern;

import dev.setpoint.schema.spi.pattern.Term.Interval;
import dev.setpoint.schema.spi.pattern.Term.Letter;
import dev.setpoint.schema.spi.pattern.Term.Member;
import dev.setpoint.schema.spi.pattern.Term.OneOf;
import dev.setpoint.schema.spi.pattern.Term.PropertyEscape;
import dev.setpoint.schema.spi.pattern.Term.Shorthand;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;

/** Reads the parts of a pattern that match one character: literals, escapes and classes in brackets. */
final class CharacterParser {
    private static final String HEX = "0123456789abcdefABCDEF";

    private static final Map<String, String> POSIX = Map.ofEntries(
            Map.entry("alnum", "0-9A-Za-z"),
            Map.entry("alpha", "A-Za-z"),
            Map.entry("ascii", "\\x00-\\x7f"),
            Map.entry("blank", "\\t-\\t "),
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
    private final boolean hasPosixClasses;
    private final BooleanSupplier knowsAnyScript;

    CharacterParser(PatternCursor in, boolean hasPosixClasses, BooleanSupplier knowsAnyScript) {
        this.knowsAnyScript = knowsAnyScript;
        this.in = in;
        this.hasPosixClasses = hasPosixClasses;
    }

    Letter plain() throws InvalidPatternException {
        int code = in.next("a closing `]` is missing");
        return new Letter(code, Character.toString(code));
    }

    /** Reads a character or an escape. */
    Member member() throws InvalidPatternException {
        int start = in.position();
        if (!in.take("\\")) {
            return plain();
        }
        String letter = in.takeAny("dDwWsSpP", 1);
        if (letter.isEmpty()) {
            return new Letter(escaped(), in.since(start));
        }
        if (!"pP".contains(letter)) {
            return new Shorthand(in.since(start), !"sS".contains(letter) && knowsAnyScript.getAsBoolean());
        }
        String name = in.take("{") ? in.takeUntil("}") : Character.toString(in.next("`\\p` names no property"));
        if (!name.matches("\\^?[\\w=-]{1,60}")) {
            throw new InvalidPatternException("`\\p` names no property");
        }
        return new PropertyEscape(name.replace("^", ""), letter.equals("P") != name.startsWith("^"));
    }

    /** Reads what follows an opening bracket. */
    OneOf brackets(boolean ignoresCase) throws InvalidPatternException {
        boolean negated = in.take("^");
        List<Member> members = new ArrayList<>();
        while ((members.isEmpty() && in.sees("]") && closesLater()) || !in.take("]")) {
            List<Member> first = item();
            if (first.get(0) instanceof Letter from && !in.sees("-]") && in.take("-")) {
                List<Member> last = item();
                if (last.get(0) instanceof Letter to) {
                    if (to.code() < from.code()) {
                        throw new InvalidPatternException("a range in brackets runs backwards");
                    }
                    members.add(new Interval(from, to));
                } else {
                    members.addAll(List.of(from, new Letter('-', "-")));
                    members.addAll(last);
                }
            } else {
                members.addAll(first);
            }
        }
        return new OneOf(List.copyOf(members), negated, true, ignoresCase);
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

    /** Reads a member of brackets, or the members of a class such as {@code [:alpha:]}. */
    private List<Member> item() throws InvalidPatternException {
        int start = in.position();
        if (hasPosixClasses && in.take("[:")) {
            String members = POSIX.get(in.takeAny("abcdefghijklmnopqrstuvwxyz", 6));
            if (members != null && in.take(":]")) {
                return new CharacterParser(new PatternCursor(members + "]"), false, knowsAnyScript)
                        .brackets(false)
                        .members();
            }
            in.backTo(start);
        }
        return List.of(member());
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
}
