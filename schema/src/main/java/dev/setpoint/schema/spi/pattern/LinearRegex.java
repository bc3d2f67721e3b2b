package dev.setpoint.schema.spi.pattern;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;

/** A pattern on re2j, whose time is linear in the text. */
final class LinearRegex extends Regex {
    private final Pattern pattern;

    LinearRegex(String source, String translated) throws InvalidPatternException {
        super(source);
        try {
            pattern = Pattern.compile(translated);
        } catch (PatternSyntaxException e) {
            throw new InvalidPatternException(e.getDescription());
        }
    }

    @Override
    Match run(String text, boolean whole, long steps) {
        Matcher matcher = pattern.matcher(text);
        return Match.of(whole ? matcher.matches() : matcher.find());
    }
}
