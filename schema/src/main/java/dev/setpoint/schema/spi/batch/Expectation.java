package dev.setpoint.schema.spi.batch;

import dev.setpoint.schema.Finding;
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
        for (Matcher comment = COMMENT.matcher(source.text()); comment.find(); ) {
            int line = markedLine(source, comment.start());
            Matcher rule = RULE.matcher(source.text()).region(comment.start(1), comment.end(1));
            while (rule.find()) {
                expectations.add(
                        new Expectation(rule.group(), line, new Place(source, rule.start(), rule.end(), null)));
            }
        }
        return expectations;
    }

    boolean isMetBy(Finding finding) {
        return finding.rule().equals(rule) && finding.span().line() == line;
    }

    /** A comment marks its own line or, if it stands alone, the next one with content. */
    private static int markedLine(Source source, int comment) {
        String text = source.text();
        int offset = source.lineStart(comment);
        while (offset < text.length() && (text.charAt(offset) == '#' || Character.isWhitespace(text.charAt(offset)))) {
            offset = text.charAt(offset) == '#' ? source.lineEnd(offset) : offset + 1;
        }
        return source.line(offset);
    }
}
