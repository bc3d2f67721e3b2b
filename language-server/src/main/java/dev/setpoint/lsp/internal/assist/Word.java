package dev.setpoint.lsp.internal.assist;

import dev.setpoint.schema.spi.tree.Source;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The key or value that is being typed, found without parsing. The range leaves out an opening quote, and takes in the closing one.
 *
 * @param quote the opening quote, or nothing
 * @param inTemplate whether it is a path between the double braces of a template
 */
public record Word(int start, int end, String quote, boolean inTemplate) {
    private static final Pattern TEMPLATE = Pattern.compile("\\{\\{[^{}\"']*?([\\w.-]*+)$");
    private static final Pattern REST = Pattern.compile("[^\\s:,\\]}\"']*+");
    private static final int LONGEST_TAG = 200;

    /** Empty in a comment. */
    static Optional<Word> at(Source source, int cursor) {
        String text = source.text();
        int lineStart = source.lineStart(cursor);
        Matcher rest = REST.matcher(text).region(cursor, text.length());
        int end = rest.lookingAt() ? rest.end() : cursor;
        Matcher template = TEMPLATE.matcher(text).region(Math.max(lineStart, cursor - LONGEST_TAG), cursor);
        if (template.find()) {
            return Optional.of(new Word(template.start(1), end, "", true));
        }
        int start = -1;
        int depth = 0;
        char quote = 0;
        for (int i = lineStart; i < cursor; i++) {
            char c = text.charAt(i);
            boolean spaceFollows = i + 1 < cursor && text.charAt(i + 1) == ' ';
            if (quote != 0) {
                i += c == '\\' && quote == '"' ? 1 : 0;
                start = c == quote ? -1 : start;
                quote = c == quote ? 0 : quote;
            } else if (c == '#' && (start < 0 || text.charAt(i - 1) == ' ')) {
                return Optional.empty();
            } else if (c == ',' || (c == ':' && (start < 0 || spaceFollows))) {
                start = -1;
            } else if ((c == ']' || c == '}') && (start < 0 || depth > 0)) {
                depth--;
                start = -1;
            } else if (start < 0 && (c == '[' || c == '{')) {
                depth++;
            } else if (start < 0 && (c == '"' || c == '\'')) {
                quote = c;
                start = i + 1;
            } else if (start < 0 && !Character.isWhitespace(c) && !(c == '-' && spaceFollows)) {
                start = i;
            }
        }
        if (quote == 0) {
            return Optional.of(new Word(start < 0 ? cursor : start, end, "", false));
        }
        // A quote further on may well open the next string.
        boolean closed = end < text.length() && text.charAt(end) == quote;
        return Optional.of(new Word(start, closed ? end + 1 : end, String.valueOf(quote), false));
    }
}
