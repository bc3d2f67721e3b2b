package dev.setpoint.schema.spi.batch;

import dev.setpoint.schema.spi.tree.Place;
import dev.setpoint.schema.spi.tree.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A rule id in an {@code # expect:} comment, and the line on which it says that the rule fires. */
record Expectation(String rule, int line, Place comment) {
    private static final Pattern COMMENT = Pattern.compile("(?<!\\S)#[ \\t]*+expect:([^#\\r\\n]*+)");
    private static final Pattern RULE = Pattern.compile("[^\\s,]++");

    static List<Expectation> in(Source source) {
        List<Expectation> expectations = new ArrayList<>();
        int marked = -1;
        for (Matcher comment = COMMENT.matcher(source.text()); comment.find(); ) {
            // All the comments of a block mark one line, which is sought once.
            marked = marked > comment.start() ? marked : markedOffset(source, comment.start());
            int line = source.line(marked);
            Matcher rule = RULE.matcher(source.text()).region(comment.start(1), comment.end(1));
            while (rule.find()) {
                expectations.add(
                        new Expectation(rule.group(), line, new Place(source, rule.start(), rule.end(), null)));
            }
        }
        return expectations;
    }

    /** A comment marks its own line or, if it stands alone, the next one with content. */
    private static int markedOffset(Source source, int comment) {
        String text = source.text();
        int offset = source.lineStart(comment);
        while (offset < text.length() && (text.charAt(offset) == '#' || Character.isWhitespace(text.charAt(offset)))) {
            offset = text.charAt(offset) == '#' ? source.lineEnd(offset) : offset + 1;
        }
        return offset;
    }
}
