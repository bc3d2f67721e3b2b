package dev.setpoint.schema.spi.text;

import java.util.HexFormat;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Decides how a string can be written so that it stays that string under JSON, YAML 1.1 and YAML 1.2. */
public final class Quoting {
    private static final HexFormat HEX = HexFormat.of().withUpperCase();
    private static final String INDICATORS = "?:,[]{}#&*!|>'\"%@` ";

    private static final Set<String> RESERVED = Set.of(
            "~", "null", "true", "false", "y", "n", "yes", "no", "on", "off", "<<", "=", ".inf", "+.inf", "-.inf",
            ".nan");

    /** Wider than either version's numbers and dates, since real readers are too. */
    private static final Pattern NUMERIC = Pattern.compile(
            "[-+._0-9][-+._0-9,:e]*+|[-+]?0[box][0-9a-f_]*+|[0-9]{4}-[0-9]{1,2}-[0-9]{1,2}[t ][-+.: 0-9z]*+",
            Pattern.CASE_INSENSITIVE);

    private Quoting() {}

    /** Whether the text can stand without quotes as a key or value in block style. */
    public static boolean canBePlain(String text) {
        if (text.isEmpty() || INDICATORS.indexOf(text.charAt(0)) >= 0) {
            return false;
        }
        boolean structural = text.startsWith("- ")
                || text.startsWith("---")
                || text.startsWith("...")
                || Stream.of("<<<", "===", "~~~").anyMatch(text::startsWith) // conflict markers and fences
                || text.endsWith(":")
                || text.endsWith(" ")
                || text.contains(": ")
                || text.contains(" #");
        return !structural
                && !looksTyped(text)
                && text.codePoints().noneMatch(c -> needsEscape(c) || passesForSyntax(c));
    }

    /** Whether the text can be a literal block with no indentation indicator, and no blanks for an editor to trim. */
    public static boolean canBeLiteral(String text) {
        return text.indexOf('\n') > 0
                && !Character.isWhitespace(text.charAt(0))
                && !text.endsWith("\n\n")
                && !text.endsWith(" ")
                && !text.endsWith("\t")
                && !text.contains(" \n")
                && !text.contains("\t\n")
                && text.codePoints().noneMatch(c -> c != '\n' && c != '\t' && needsEscape(c));
    }

    /** Appends the text in double quotes, with only the escapes that JSON and YAML share. */
    public static void appendQuoted(String text, StringBuilder out) {
        out.append('"');
        int copied = 0;
        for (int i = nextUnusual(text, 0); i < text.length(); i = nextUnusual(text, copied)) {
            int c = text.codePointAt(i);
            out.append(text.substring(copied, i));
            copied = i + Character.charCount(c);
            switch (c) {
                case '"' -> out.append("\\\"");
                case '\\' -> out.append("\\\\");
                case '\n' -> out.append("\\n");
                case '\r' -> out.append("\\r");
                case '\t' -> out.append("\\t");
                default -> {
                    if (needsEscape(c)) {
                        out.append("\\u").append(HEX.toHexDigits((char) c));
                    } else {
                        out.appendCodePoint(c);
                    }
                }
            }
        }
        // A string is copied at once, but a range of one by the character.
        out.append(text.substring(copied)).append('"');
    }

    private static int nextUnusual(String text, int from) {
        int at = from;
        int length = text.length();
        while (at < length && isOrdinaryAscii(text.charAt(at))) {
            at++;
        }
        return at;
    }

    private static boolean isOrdinaryAscii(char c) {
        return c >= ' ' && c < 0x7F && c != '"' && c != '\\';
    }

    /** Odd spaces and the full-width colon, which our reader takes for slips unless they are quoted. */
    private static boolean passesForSyntax(int c) {
        return (c != ' ' && Character.isSpaceChar(c)) || c == 0x200B || c == 0x2060 || c == 0xFF1A;
    }

    private static boolean looksTyped(String text) {
        return (text.length() <= "false".length() && RESERVED.contains(text.toLowerCase(Locale.ROOT)))
                || NUMERIC.matcher(text).matches();
    }

    /** A fixed list, not Unicode's categories, so that digests do not change with the JDK. */
    private static boolean needsEscape(int c) {
        return c < ' '
                || (c >= 0x7F && c <= 0xA0) // DEL, C1 and the no-break space
                || (c >= 0x2028 && c <= 0x202E) // line separators and direction overrides
                || (c >= 0x2066 && c <= 0x2069) // direction isolates
                || (c >= Character.MIN_SURROGATE && c <= Character.MAX_SURROGATE)
                || c == 0xFEFF
                || c == 0xFFFE
                || c == 0xFFFF;
    }
}
