package dev.setpoint.schema.spi.pattern;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import org.jspecify.annotations.Nullable;

/** A pattern whose time is linear in the text. It runs on re2j, unless a {@link SearchTable} has the answer. */
final class LinearRegex extends Regex {
    private final String translated;
    private final @Nullable SearchTable table;
    private volatile @Nullable Pattern pattern;

    /** re2j accepts whatever {@link Translation} says that it can run, so it is not asked until a text needs it. */
    LinearRegex(String source, String translated, @Nullable Automaton simple) {
        super(source);
        this.translated = translated;
        this.table = simple == null ? null : new SearchTable(simple);
    }

    @Override
    Match run(String text, boolean whole, long steps) {
        Match known = whole || table == null ? null : table.find(text);
        if (known != null) {
            return known;
        }
        Matcher matcher = pattern().matcher(text);
        return Match.of(whole ? matcher.matches() : matcher.find());
    }

    private Pattern pattern() {
        Pattern known = pattern;
        if (known == null) {
            known = Pattern.compile(translated);
            pattern = known;
        }
        return known;
    }
}
