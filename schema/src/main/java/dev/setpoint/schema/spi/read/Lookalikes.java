package dev.setpoint.schema.spi.read;

import dev.setpoint.schema.Severity;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.report.Repair;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Place;
import dev.setpoint.schema.spi.tree.Source;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Characters that pass for a space or a colon, or for nothing. Web pages and input methods bring them in. */
final class Lookalikes {
    private static final RuleId LOOKALIKE = RuleId.of("syntax.lookalike");
    private static final char FULL_WIDTH_COLON = '\uFF1A';

    /** How a line starts that was meant as a member or an item; the character that follows tells whether it is one. */
    private static final Pattern ENTRY_START =
            Pattern.compile("[ \\t]*+(?:- ++){0,9}+(?:-(?![\\w-])|\"?[\\w./-]++\"?(?:: *+|(?=\\uFF1A)))?");

    private Lookalikes() {}

    /** Whether the character needs quotes around it to be taken as meant. */
    static boolean includes(int c) {
        return isSpace(c) || c == FULL_WIDTH_COLON;
    }

    static boolean anyIn(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (includes(text.charAt(i))) {
                return true;
            }
        }
        return false;
    }

    /** Makes the node of a plain scalar that holds a lookalike, and reports it where it is likely to be a mistake. */
    static Node suspect(String text, Place place, TreeBuilder tree) {
        if (isSpace(text.charAt(0)) && startsLine(place.source(), place.start())) {
            throw new Refusal(inIndentation(Place.at(place.source(), place.start())));
        }
        int inKey = tree.expectsKey() ? inKey(text) : -1;
        if (inKey >= 0) {
            Node key = TreeBuilder.standIn(strip(text), place);
            String hint = "remove it, or quote the key if it is meant";
            char c = text.charAt(inKey);
            Problem problem = problem(Severity.ERROR, placeOf(c, key), "the key holds", hint);
            boolean partsWords = inKey > 0 && inKey < text.length() - 1 && !isZeroWidth(c);
            tree.report(c == FULL_WIDTH_COLON ? problem : replacing(problem, partsWords ? " " : ""));
            return key;
        }
        Node node = tree.plain(text, place.start(), place.end());
        if (!tree.expectsKey()) {
            checkValue(node, tree);
        }
        return node;
    }

    /** Explains a line that does not parse, if a lookalike is why. */
    static Optional<Problem> explain(Source source, int lineStart, String line) {
        int found = inEntry(line);
        if (found < 0 && line.indexOf(':') < 0) {
            // In any script, now that the line is known to be faulty.
            found = line.indexOf(FULL_WIDTH_COLON);
        }
        if (found < 0) {
            return Optional.empty();
        }
        Place place = Place.at(source, lineStart + found);
        boolean indents = isSpace(line.charAt(found)) && startsLine(source, place.start());
        return Optional.of(indents ? inIndentation(place) : asSeparator(place, Severity.ERROR));
    }

    private static void checkValue(Node value, TreeBuilder tree) {
        String text = value.text();
        int separator = inEntry(text);
        boolean ownLine = startsLine(value.source(), value.start());
        if (separator > 0 && (ownLine || !tree.inMapping())) {
            // An item of a list may well be a sentence.
            Severity severity = tree.inMapping() || tree.depth() == 0 ? Severity.ERROR : Severity.WARNING;
            tree.report(asSeparator(placeOf(text.charAt(separator), value), severity));
        } else if (isSpace(text.charAt(0))) {
            tree.report(aroundValue(placeOf(text.charAt(0), value)));
        } else if (isSpace(text.charAt(text.length() - 1))) {
            tree.report(aroundValue(Place.at(value.source(), value.end() - 1).marking(value)));
        }
    }

    private static Place placeOf(char c, Node node) {
        return Place.at(node.source(), node.source().text().indexOf(c, node.start()))
                .marking(node);
    }

    /** Returns the position of the first lookalike in a plain key, or -1. */
    private static int inKey(String key) {
        for (int i = 0; i < key.length(); i++) {
            char c = key.charAt(i);
            // Inside a key these two are how some scripts set words apart.
            boolean wordBreak = (c == '\u3000' || c == '\u200B') && i > 0 && i < key.length() - 1;
            if (includes(c) && !wordBreak) {
                return i;
            }
        }
        return -1;
    }

    /** Returns the position of a lookalike that keeps the text from being an indented member or item, or -1. */
    private static int inEntry(String text) {
        Matcher start = ENTRY_START.matcher(text);
        if (!start.lookingAt() || start.end() == text.length()) {
            return -1;
        }
        return includes(text.charAt(start.end())) ? start.end() : -1;
    }

    /** Returns the key as it was meant. */
    private static String strip(String key) {
        StringBuilder meant = new StringBuilder();
        key.chars().forEach(c -> meant.append(includes(c) ? ' ' : (char) c));
        return meant.toString().strip();
    }

    private static boolean isSpace(int c) {
        return c >= 0xA0 && (Character.getType(c) == Character.SPACE_SEPARATOR || isZeroWidth(c));
    }

    /** Whether only spaces stand before this offset on its line. */
    private static boolean startsLine(Source source, int offset) {
        int at = offset;
        while (at > 0 && source.text().charAt(at - 1) == ' ') {
            at--;
        }
        return at == 0 || source.text().charAt(at - 1) == '\n' || source.text().charAt(at - 1) == '\r';
    }

    private static Problem inIndentation(Place place) {
        String text = place.source().text();
        StringBuilder spaces = new StringBuilder();
        int end = place.start();
        for (; end < text.length() && (text.charAt(end) == ' ' || isSpace(text.charAt(end))); end++) {
            spaces.append(isZeroWidth(text.charAt(end)) ? "" : " ");
        }
        Place indentation = new Place(place.source(), place.start(), end, null);
        return problem(Severity.ERROR, place, "the indentation holds", "indent with ordinary spaces")
                .fixedBy(Repair.replace("indent with ordinary spaces", indentation, spaces.toString()));
    }

    static Problem asSeparator(Place place, Severity severity) {
        boolean colon = place.source().text().charAt(place.start()) == FULL_WIDTH_COLON;
        String text = place.source().text();
        boolean spaceFollows = place.end() == text.length() || text.charAt(place.end()) <= ' ';
        Problem problem = problem(
                severity,
                place,
                (colon ? "`:`" : "a space") + " is expected here, but this is",
                colon ? "type `:` and a space in its place" : "type an ordinary space in its place");
        return replacing(problem, (colon ? ":" : "") + (spaceFollows ? "" : " "));
    }

    private static Problem aroundValue(Place place) {
        return replacing(
                problem(
                        Severity.WARNING,
                        place,
                        "the value starts or ends with",
                        "remove it, or quote the value if it is meant"),
                "");
    }

    private static Problem replacing(Problem problem, String text) {
        return problem.fixedBy(Repair.replace(
                text.isEmpty() ? "remove the character" : "type the ordinary character", problem.place(), text));
    }

    private static Problem problem(Severity severity, Place place, String lead, String hint) {
        char c = place.source().text().charAt(place.start());
        String message = String.format(Locale.ROOT, "%s %s (U+%04X)", lead, nameOf(c), (int) c);
        return new Problem(LOOKALIKE, severity, place, message, hint);
    }

    private static String nameOf(char c) {
        return switch (c) {
            case FULL_WIDTH_COLON -> "a full-width colon";
            case '\u00A0', '\u2007', '\u202F' -> "a no-break space";
            case '\u3000' -> "a full-width space";
            case Encoding.BYTE_ORDER_MARK -> "a byte order mark";
            default -> isZeroWidth(c) ? "a zero-width space" : "a typographic space";
        };
    }

    private static boolean isZeroWidth(int c) {
        return c == 0x200B || c == 0x2060 || c == Encoding.BYTE_ORDER_MARK;
    }
}
