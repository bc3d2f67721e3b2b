package dev.setpoint.schema.spi.pattern;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** A pattern on the JDK's engine, which is stopped by the text itself once that has been looked at too often. */
final class BacktrackingRegex extends Regex {
    /**
     * Always matches, and costs a step: under transparent bounds a lookahead asks for the text's length. With one in
     * each branch, a pattern cannot run away on empty matches, which read no character.
     */
    static final String STEP = "(?=)";

    private final Pattern pattern;

    BacktrackingRegex(String source, String translated) throws InvalidPatternException {
        super(source);
        try {
            pattern = Pattern.compile(translated, Pattern.UNIX_LINES | Pattern.UNICODE_CASE);
        } catch (PatternSyntaxException e) {
            String reason = e.getDescription();
            throw new InvalidPatternException(reason.substring(0, 1).toLowerCase(Locale.ROOT) + reason.substring(1));
        }
    }

    @Override
    Match run(String text, boolean whole, long steps) {
        try {
            Matcher matcher = pattern.matcher(new MeteredText(text, steps)).useTransparentBounds(true);
            return Match.of(whole ? matcher.matches() : matcher.find());
        } catch (OutOfSteps e) {
            return Match.OVER_BUDGET;
        }
    }

    private static final class MeteredText implements CharSequence {
        private final String text;
        private long stepsLeft;

        MeteredText(String text, long steps) {
            this.text = text;
            this.stepsLeft = steps;
        }

        @Override
        public char charAt(int index) {
            step();
            return text.charAt(index);
        }

        @Override
        public int length() {
            step();
            return text.length();
        }

        @Override
        public CharSequence subSequence(int start, int end) {
            return text.subSequence(start, end);
        }

        @Override
        public String toString() {
            return text;
        }

        private void step() {
            if (--stepsLeft < 0) {
                throw new OutOfSteps();
            }
        }
    }

    private static final class OutOfSteps extends RuntimeException {
        private static final long serialVersionUID = 1L;

        OutOfSteps() {
            super(null, null, false, false);
        }
    }
}
