package dev.setpoint.schema.spi.read;

import dev.setpoint.schema.Severity;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.report.Repair;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Node.Kind;
import dev.setpoint.schema.spi.tree.Node.Style;
import dev.setpoint.schema.spi.tree.Place;
import dev.setpoint.schema.spi.tree.Source;
import java.util.HexFormat;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Feeds JSON to a {@link TreeBuilder}. Unlike a library's parser, it reports the habits that people bring from other
 * languages (comments, trailing commas, NaN) and reads on, so that the rest of the document is still checked.
 */
final class JsonParser {
    private static final RuleId TRAILING_COMMA = RuleId.of("json.trailing-comma");
    private static final RuleId COMMENT = RuleId.of("json.comment");
    private static final RuleId NOT_FINITE = RuleId.of("json.not-finite");

    private static final Pattern LITERAL =
            Pattern.compile("true|false|null|-?(?:0|[1-9][0-9]*+)(?:\\.[0-9]++)?(?:[eE][-+]?[0-9]++)?");
    private static final Set<String> NOT_FINITE_WORDS = Set.of("NaN", "-NaN", "Infinity", "+Infinity", "-Infinity");
    private static final String ESCAPES = "\"\\/bfnrt";
    private static final String ESCAPED = "\"\\/\b\f\n\r\t";
    private static final int HEX_DIGITS = 4;
    private static final int END = -1;

    private final Source source;
    private final String text;
    private final TreeBuilder tree;
    private int at;
    private boolean justOpened;

    private JsonParser(Source source, ReadingBudget budget) {
        this.source = source;
        this.text = source.text();
        this.tree = new TreeBuilder(source, budget, false);
    }

    static Parse parse(Source source, ReadingBudget budget) {
        JsonParser parser = new JsonParser(source, budget);
        try {
            parser.document();
            return parser.tree.finish();
        } catch (Refusal refusal) {
            return parser.tree.abandon(refusal.problem());
        }
    }

    /** Whether this is a fault in JSON alone, which YAML may read in another way. */
    static boolean isAbout(Problem problem) {
        return Set.of(TRAILING_COMMA, COMMENT, NOT_FINITE).contains(problem.rule());
    }

    private void document() {
        value();
        while (tree.depth() > 0) {
            entryOrEnd();
        }
        if (next() != END) {
            throw unexpected(
                    "more follows the end of the JSON value", "remove it, or give each value a file of its own");
        }
    }

    private void entryOrEnd() {
        char closing = tree.inMapping() ? '}' : ']';
        if (!justOpened && next() != closing) {
            if (next() != ',') {
                throw unexpected(
                        "expected `,` or `" + closing + "` for the `" + text.charAt(tree.innermostStart())
                                + "` on line " + source.line(tree.innermostStart()),
                        "add what is missing");
            }
            int comma = at++;
            if (next() == closing) {
                tree.report(Problem.error(
                                TRAILING_COMMA,
                                Place.at(source, comma),
                                "JSON does not allow a trailing comma",
                                "remove it")
                        .fixedBy(Repair.replace("remove the comma", Place.at(source, comma), "")));
            }
        }
        justOpened = false;
        if (next() == closing) {
            tree.end(++at);
            return;
        }
        if (tree.inMapping()) {
            key();
        }
        value();
    }

    private void key() {
        if (next() != '"') {
            throw unexpected("expected a key in double quotes", "write a member as `\"key\": value`");
        }
        string();
        if (next() != ':') {
            throw unexpected("expected `:` after the key", "write a member as `\"key\": value`");
        }
        at++;
    }

    private void value() {
        int c = next();
        if (c == '"') {
            string();
        } else if (c != '{' && c != '[') {
            literal();
        } else if (!placeholder()) {
            tree.start(c == '{' ? Kind.MAPPING : Kind.LIST, at++, null);
            justOpened = true;
        }
    }

    private boolean placeholder() {
        if (!text.startsWith("{{", at)) {
            return false;
        }
        Matcher placeholder = Placeholders.PATTERN.matcher(text).region(at, text.length());
        if (!placeholder.lookingAt()) {
            return false;
        }
        Node standIn = TreeBuilder.standIn(placeholder.group(), new Place(source, at, placeholder.end(), null));
        tree.report(Placeholders.problem(standIn.place(), standIn.text()));
        tree.scalar(standIn, null);
        at = placeholder.end();
        return true;
    }

    private void literal() {
        int end = at;
        while (end < text.length() && isWordCharacter(text.charAt(end))) {
            end++;
        }
        String word = text.substring(at, end);
        if (LITERAL.matcher(word).matches()) {
            tree.scalar(tree.plain(word, at, end), null);
        } else if (NOT_FINITE_WORDS.contains(word)) {
            Node standIn = TreeBuilder.standIn(word, new Place(source, at, end, null));
            tree.report(Problem.error(
                    NOT_FINITE, standIn, "JSON has no number `" + word + "`", "write a finite number, `null` or text"));
            tree.scalar(standIn, null);
        } else {
            throw unexpected(
                    "expected a JSON value",
                    tree.depth() == 0
                            ? "if the file is YAML, give it a name that ends in `.yaml`"
                            : "put text in double quotes; a number has no `+` or leading zero, and `true`, `false` and"
                                    + " `null` are in lower case");
        }
        at = end;
    }

    private void string() {
        int start = at++;
        StringBuilder unescaped = new StringBuilder(0);
        int copied = at;
        for (int c = peek(); c != '"'; c = peek()) {
            if (c == END || c == '\n' || c == '\r') {
                at = start;
                throw unexpected("this quote is not closed on its line", "close it; a line break in text is `\\n`");
            } else if (c < ' ') {
                throw new Refusal(SyntaxErrors.controlCharacter(source, at));
            } else if (c == '\\') {
                unescaped.append(text, copied, at).append(escape());
                copied = at;
            } else {
                at++;
            }
        }
        String rest = text.substring(copied, at++);
        String value = unescaped.isEmpty() ? rest : unescaped.append(rest).toString();
        tree.scalar(Node.scalar(Kind.STRING, Style.QUOTED, value, source, start, at), null);
    }

    private char escape() {
        int simple = at + 1 < text.length() ? ESCAPES.indexOf(text.charAt(at + 1)) : -1;
        if (simple >= 0) {
            at += 2;
            return ESCAPED.charAt(simple);
        }
        int end = at + 2 + HEX_DIGITS;
        if (end > text.length()
                || text.charAt(at + 1) != 'u'
                || !text.substring(at + 2, end).chars().allMatch(HexFormat::isHexDigit)) {
            throw unexpected("this backslash starts no valid escape", "write `\\\\` for a backslash");
        }
        at = end;
        return (char) HexFormat.fromHexDigits(text, end - HEX_DIGITS, end);
    }

    /** Moves to the next character that is neither space nor comment, and returns it. */
    private int next() {
        while (at < text.length()) {
            char c = text.charAt(at);
            if (DocumentExtent.isSpace(c)) {
                at++;
            } else if (c == '#' || (c == '/' && (text.startsWith("//", at) || text.startsWith("/*", at)))) {
                comment();
            } else {
                return c;
            }
        }
        return END;
    }

    private void comment() {
        Problem problem = Problem.error(
                COMMENT,
                Place.restOfLine(source, at),
                "JSON does not allow comments",
                "remove the comment, or write the document as YAML");
        if (text.startsWith("/*", at)) {
            int closing = text.indexOf("*/", at + 2);
            if (closing < 0) {
                throw new Refusal(problem);
            }
            at = closing + 2;
        } else {
            at = source.lineEnd(at);
        }
        tree.report(problem);
    }

    private int peek() {
        return at < text.length() ? text.charAt(at) : END;
    }

    private Refusal unexpected(String message, String hint) {
        if (Lookalikes.includes(peek())) {
            return new Refusal(Lookalikes.asSeparator(Place.at(source, at), Severity.ERROR));
        }
        if (peek() == END && tree.depth() > 0) {
            return new Refusal(SyntaxErrors.neverClosed(source, tree.innermostStart()));
        }
        return new Refusal(SyntaxErrors.INVALID, Place.at(source, at), message, hint);
    }

    private static boolean isWordCharacter(char c) {
        return Character.isLetterOrDigit(c) || c == '-' || c == '+' || c == '.' || c == '_';
    }
}
