package dev.setpoint.schema.spi.read;

import dev.setpoint.schema.Severity;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.tree.Place;
import dev.setpoint.schema.spi.tree.Source;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.scanner.StreamReader;

/**
 * Turns the YAML parser's complaint into its likely cause, at the place to mend. The parser's own words are never
 * passed on: they speak of tokens, and they quote the text, which may be a secret.
 */
final class SyntaxErrors {
    static final RuleId INVALID = RuleId.of("syntax.invalid");

    private static final RuleId TAB = RuleId.of("syntax.tab");
    private static final RuleId CONTROL = RuleId.of("syntax.control-character");

    /** YAML 1.1 takes this for a line break and 1.2 does not; the parser does so only between tokens. */
    private static final char NEXT_LINE = 0x85;

    private static final char DELETE = 0x7F;

    private static final String QUOTE_IT = "put the whole value in quotes";
    private static final String ALIGN = "line it up with the other entries of its mapping or list";
    private static final Pattern INDENTATION = Pattern.compile("[ \\t]*+");
    private static final Pattern KEY_WITHOUT_SPACE = Pattern.compile(" *+(?:- ++)?[\\w./-]++:(?![\\s/]|$)");
    private static final Pattern KEY = Pattern.compile(":(?:\\s|$)");

    private final Source source;
    private final int at;
    private final int from;
    private final boolean inFlow;

    /** The parser stopped {@code at} one offset, while reading something that runs {@code from} another. */
    SyntaxErrors(Source source, int at, int from, boolean inFlow) {
        this.source = source;
        this.at = at;
        this.from = from;
        this.inFlow = inFlow;
    }

    /** The parser refuses most of these too, but ahead of where it is reading, and with no line. */
    static Optional<Problem> controlCharacter(Source source, DocumentExtent stretch) {
        for (int i = stretch.start(); i < stretch.end(); i++) {
            char c = source.text().charAt(i);
            if (c == NEXT_LINE || c == DELETE || !(StreamReader.isPrintable(c) || Character.isSurrogate(c))) {
                return Optional.of(controlCharacter(source, i));
            }
        }
        return Optional.empty();
    }

    static Problem controlCharacter(Source source, int offset) {
        String code = String.format(Locale.ROOT, "%04X", (int) source.text().charAt(offset));
        return Problem.error(
                CONTROL,
                Place.at(source, offset),
                "the control character U+" + code + " is not allowed here",
                "remove it, or write it as `\\u" + code + "` inside double quotes");
    }

    static Problem neverClosed(Source source, int bracket) {
        return Problem.error(
                INVALID,
                Place.at(source, bracket),
                "this `" + source.text().charAt(bracket) + "` is never closed",
                "close it, or check whether the file was cut short");
    }

    /** Points at the last backslash before an offset. */
    static Problem badEscape(Source source, int before) {
        return Problem.error(
                INVALID,
                Place.at(source, Math.max(0, source.text().lastIndexOf('\\', before - 1))),
                "this backslash starts no valid escape",
                "write `\\\\` for a backslash, or use single quotes");
    }

    Problem explain(String context, String complaint) {
        if (context.contains("quoted scalar")) {
            return inQuotes(complaint);
        }

        if (complaint.contains("expected ':'")) {
            return causeOnLine(from).orElseGet(() -> missingColon(from));
        }
        if (complaint.startsWith("mapping values")) {
            return causeOnLine(at).orElseGet(this::strayColon);
        }
        return causeOnLine(at)
                .orElseGet(() -> context.contains("flow") ? inBrackets(context) : inBlock(context, complaint));
    }

    /** Looks for a cause that the eye does not see, or does not take for one. */
    private Optional<Problem> causeOnLine(int offset) {
        int lineStart = source.lineStart(offset);
        String line = lineOf(offset);
        int indent = indentOf(line);
        int tab = line.substring(0, indent).indexOf('\t');
        if (line.startsWith("```", indent)) {
            return Optional.of(ForeignLines.fence(source, lineStart + indent));
        }
        if (tab >= 0 && !inFlow) {
            return Optional.of(tab(lineStart + tab));
        }
        return Lookalikes.explain(source, lineStart, line)
                .or(() -> Placeholders.onLineOf(source, offset))
                .or(() -> afterTemplateLine(offset));
    }

    /** A line such as <code>{{- if .enabled }}</code> parses, and the line after it is refused. */
    private Optional<Problem> afterTemplateLine(int offset) {
        int previous = previousLine(offset);
        return previous >= 0 && source.text().startsWith("{{", previous)
                ? Placeholders.onLineOf(source, previous)
                : Optional.empty();
    }

    private Problem inQuotes(String complaint) {
        if (complaint.contains("unexpected")) {
            return invalid(from, "this quote is never closed", "add the closing quote");
        }
        return badEscape(source, at);
    }

    private Problem missingColon(int offset) {
        Matcher key = KEY_WITHOUT_SPACE.matcher(lineOf(offset));
        if (key.lookingAt()) {
            int colon = source.lineStart(offset) + key.end() - 1;
            return invalid(colon, "the `:` after this key has no space after it", "write `key: value`");
        }
        return invalid(
                offset,
                "this line is neither a `key: value` pair nor a `- ` item",
                "add the missing `: ` or `- `, or indent the line if it continues the one above");
    }

    /** The colon is in a plain scalar, which began on this line or ran on from the one above. */
    private Problem strayColon() {
        int lineStart = source.lineStart(at);
        String before = source.text().substring(lineStart, at);
        int previous = previousLine(at);
        if (previous < 0 || KEY.matcher(before).find()) {
            return invalid(at, "a value without quotes cannot hold `: `, or end with `:`", QUOTE_IT);
        }
        Optional<Problem> above = causeOnLine(previous);
        if (above.isPresent()) {
            return above.get();
        }
        if (!KEY.matcher(lineOf(previous)).find() && !source.text().startsWith("- ", previous)) {
            return missingColon(previous);
        }
        return invalid(
                lineStart + indentOf(before), "this key is indented under a line that already has a value", ALIGN);
    }

    private Problem inBrackets(String context) {
        boolean list = source.text().startsWith("[", from);
        if (context.contains("node") || !(list || source.text().startsWith("{", from))) {
            return invalid(at, "a value is expected here", "look for a stray `,`, or a bracket that is never closed");
        }
        return invalid(
                at,
                "expected `,` or `" + (list ? "]" : "}") + "` for the `" + (list ? "[" : "{") + "` on line "
                        + source.line(from),
                "add what is missing, or quote the value if it is text");
    }

    private Problem inBlock(String context, String complaint) {
        if (complaint.contains("TAB")) {
            return tab(Math.max(source.lineStart(at), source.text().lastIndexOf('\t', at)));
        }
        if (context.contains("directive") || complaint.contains("directive") || complaint.contains("Version")) {
            int directive = Math.max(0, source.text().lastIndexOf('%', at));
            return invalid(directive, "this is not a YAML 1.x directive", "remove the line, or correct it");
        }
        if (context.contains("block scalar")) {
            return invalid(
                    at,
                    "this does not fit the block of text that `|` or `>` starts",
                    "put the text on the next lines, evenly indented, or quote a value that starts so");
        }
        if (context.endsWith("alias") || context.endsWith("anchor") || complaint.contains("anchor")) {
            return invalid(
                    from, "this starts as an anchor or an alias, but has no valid name", "if it is text, " + QUOTE_IT);
        }
        if (complaint.contains("cannot start any token") || context.endsWith("tag") || complaint.contains("tag")) {
            return invalid(from, "a value without quotes cannot start with this character", QUOTE_IT);
        }
        int lineStart = source.lineStart(at);
        if (at > lineStart + indentOf(lineOf(at))) {
            return runOn();
        }
        return invalid(at, "this line fits no mapping or list above it at this indentation", ALIGN);
    }

    /** A quote left open is closed by the next one, often lines later, and the parser stops only after that. */
    private Problem runOn() {
        if (at < source.text().length() && Lookalikes.includes(source.text().charAt(at))) {
            return Lookalikes.asSeparator(Place.at(source, at), Severity.ERROR);
        }
        char quote = source.text().charAt(at - 1);
        if (quote == '"' || quote == '\'') {
            int opening = source.text().lastIndexOf(quote, at - 2);
            if (opening >= 0 && opening < source.lineStart(at)) {
                return invalid(opening, "this quote is not closed on its line", "add the closing quote");
            }
        }
        return invalid(at, "this cannot follow what stands before it on the line", QUOTE_IT + ", or start a new line");
    }

    /** Returns where the text of the nearest line above starts, passing over blanks and comments; or -1. */
    private int previousLine(int offset) {
        for (int last = source.lineStart(offset) - 1; last >= 0; last--) {
            if (!DocumentExtent.isSpace(source.text().charAt(last))) {
                String line = lineOf(last);
                int indent = indentOf(line);
                last = source.lineStart(last);
                if (line.charAt(indent) != '#') {
                    return DocumentExtent.isMarker(line, 0, "---") ? -1 : last + indent;
                }
            }
        }
        return -1;
    }

    private String lineOf(int offset) {
        return source.text().substring(source.lineStart(offset), source.lineEnd(offset));
    }

    private static int indentOf(String line) {
        Matcher indentation = INDENTATION.matcher(line);
        return indentation.lookingAt() ? indentation.end() : 0;
    }

    private Problem tab(int offset) {
        return Problem.error(
                TAB, Place.at(source, offset), "this line is indented with a tab", "YAML is indented with spaces only");
    }

    private Problem invalid(int offset, String message, String hint) {
        return Problem.error(INVALID, Place.at(source, offset), message, hint);
    }
}
