package dev.setpoint.generator.internal.java;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A documentation comment. Whatever a schema's text holds, it shows as that text. */
final class Javadoc {
    private static final Pattern PARAGRAPH_BREAK = Pattern.compile("\\R\\s*\\R|\\R(?=\\s*[-*] )");
    private static final Pattern BLANKS = Pattern.compile("[\\s\\p{Cc}\\p{Zl}\\p{Zp}]+");
    private static final Pattern BACKQUOTED = Pattern.compile("`(\\s*+[^`]++)`");
    private static final Pattern SAFE_AS_CODE = Pattern.compile("[\\w.:/+=,#\\[\\]()-]+");
    private static final Pattern WORD = Pattern.compile("\\{@\\w+ [^}]*}\\S*|[^ {]*\\{@\\w+ [^}]*}\\S*|\\S+");

    private final List<String> paragraphs = new ArrayList<>();
    private final List<String> tags = new ArrayList<>();

    static String code(String text) {
        String shown = BLANKS.matcher(text).replaceAll(" ");
        if (SAFE_AS_CODE.matcher(shown).matches()) {
            return "{@code " + shown + "}";
        }
        return "<code>" + (shown.isBlank() ? "\"" + shown + "\"" : escape(shown)) + "</code>";
    }

    /** Adds a schema's description, or else the given HTML. */
    Javadoc description(String text, String fallback) {
        int before = paragraphs.size();
        PARAGRAPH_BREAK
                .splitAsStream(text)
                .map(paragraph -> BLANKS.matcher(paragraph).replaceAll(" ").strip())
                .filter(paragraph -> !paragraph.isEmpty())
                .forEach(paragraph -> paragraphs.add(withCode(paragraph)));
        return paragraphs.size() == before ? html(fallback) : this;
    }

    Javadoc html(String paragraph) {
        paragraphs.add(paragraph);
        return this;
    }

    Javadoc tag(String html) {
        tags.add(html);
        return this;
    }

    Javadoc deprecatedIf(boolean deprecated) {
        return deprecated ? tag("@deprecated The schema marks it as deprecated.") : this;
    }

    List<String> lines(int width) {
        if (paragraphs.size() == 1 && tags.isEmpty() && paragraphs.get(0).length() + "/**  */".length() <= width) {
            return List.of("/** " + paragraphs.get(0) + " */");
        }
        List<String> lines = new ArrayList<>(List.of("/**"));
        for (int i = 0; i < paragraphs.size(); i++) {
            if (i > 0) {
                lines.add(" *");
            }
            wrap((i > 0 ? "<p>" : "") + paragraphs.get(i), width, lines);
        }
        if (!tags.isEmpty()) {
            lines.add(" *");
        }
        tags.forEach(tag -> wrap(tag, width, lines));
        lines.add(" */");
        return lines;
    }

    private static void wrap(String paragraph, int width, List<String> lines) {
        StringBuilder line = new StringBuilder(" *");
        Matcher word = WORD.matcher(paragraph);
        while (word.find()) {
            if (line.length() > 2 && line.length() + 1 + word.group().length() > width) {
                lines.add(line.toString());
                line.setLength(2);
            }
            line.append(' ').append(word.group());
        }
        lines.add(line.toString());
    }

    private static String withCode(String text) {
        StringBuilder html = new StringBuilder();
        Matcher quoted = BACKQUOTED.matcher(text);
        int end = 0;
        while (quoted.find()) {
            html.append(escape(text.substring(end, quoted.start()))).append(code(quoted.group(1)));
            end = quoted.end();
        }
        return html.append(escape(text.substring(end))).toString();
    }

    /** A backslash could start a Unicode escape, and a star could end the comment or be dropped from a line's start. */
    private static String escape(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("@", "&#64;")
                .replace("\\", "&#92;")
                .replace("*", "&#42;");
    }
}
