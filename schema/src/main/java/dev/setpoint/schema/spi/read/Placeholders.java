package dev.setpoint.schema.spi.read;

import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Place;
import dev.setpoint.schema.spi.tree.Source;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Deals with a bare {@code {{placeholder}}}, which YAML takes for a mapping inside a mapping. To check the rest of such
 * a document, it is parsed again with the punctuation of each placeholder masked by characters that mean nothing.
 */
final class Placeholders {
    static final Pattern PATTERN = Pattern.compile("\\{\\{[^{}\\r\\n]*+}}|\\{\\{\\{[^{}\\r\\n]*+}}}");

    private static final RuleId BARE = RuleId.of("syntax.placeholder");
    private static final String PUNCTUATION = "{}[],:#";

    /** Unicode keeps the noncharacters that start here for a program's inner use. */
    private static final char FIRST_MASK = '\uFDD0';

    private Placeholders() {}

    /** Masks characters one for one, so that every offset holds. */
    static String mask(String text) {
        StringBuilder masked = new StringBuilder(text);
        for (Matcher placeholder = PATTERN.matcher(text); placeholder.find(); ) {
            for (int i = placeholder.start(); i < placeholder.end(); i++) {
                int mark = PUNCTUATION.indexOf(text.charAt(i));
                if (mark >= 0) {
                    masked.setCharAt(i, (char) (FIRST_MASK + mark));
                }
            }
        }
        return masked.toString();
    }

    static String unmask(String text) {
        String plain = text;
        for (int mark = 0; mark < PUNCTUATION.length(); mark++) {
            plain = plain.replace((char) (FIRST_MASK + mark), PUNCTUATION.charAt(mark));
        }
        return plain;
    }

    /** Returns the problem of a placeholder that starts a key or a value on the line of an offset. */
    static Optional<Problem> onLineOf(Source source, int offset) {
        Matcher placeholder = PATTERN.matcher(source.text()).region(source.lineStart(offset), source.lineEnd(offset));
        while (placeholder.find()) {
            boolean holdsFault = placeholder.start() <= offset && offset < placeholder.end();
            if (holdsFault || (placeholder.start() < offset && startsToken(source, placeholder.start()))) {
                return Optional.of(
                        problem(new Place(source, placeholder.start(), placeholder.end(), null), placeholder.group()));
            }
        }
        return Optional.empty();
    }

    private static boolean startsToken(Source source, int offset) {
        int lineStart = source.lineStart(offset);
        int at = offset;
        while (at > lineStart && DocumentExtent.isSpace(source.text().charAt(at - 1))) {
            at--;
        }
        return at == lineStart || (at < offset && ":-".indexOf(source.text().charAt(at - 1)) >= 0);
    }

    static Problem problem(Place place, String text) {
        String fault = " is an unquoted template placeholder";
        String hint = "put the whole value in quotes to keep the braces, or fill in the template first";
        return Problem.error(BARE, place, Words.quote(text) + fault, hint)
                .orIfSecret(Findings.HIDDEN_VALUE + fault, hint);
    }

    static boolean isAbout(Problem problem) {
        return problem.rule().equals(BARE);
    }
}
