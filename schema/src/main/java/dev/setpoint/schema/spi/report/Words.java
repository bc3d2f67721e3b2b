package dev.setpoint.schema.spi.report;

import dev.setpoint.schema.spi.text.Printable;
import java.util.Collection;
import java.util.List;

/** The phrasing that all messages share. */
public final class Words {
    private static final int LONGEST_VALUE = 80;
    private static final int LONGEST_LIST = 12;

    private Words() {}

    /** Puts a user's text in backquotes, shortened and escaped. For a value that may be secret, see {@link Findings#quote}. */
    public static String quote(String text) {
        if (text.isEmpty()) {
            return "`\"\"`";
        }
        // Masked before it is cut, since half a link no longer shows where its password is.
        String masked = Secrets.mask(text);
        boolean fits = masked.codePointCount(0, masked.length()) <= LONGEST_VALUE;
        return "`"
                + Printable.of(fits ? masked : masked.substring(0, masked.offsetByCodePoints(0, LONGEST_VALUE)) + "…")
                + "`";
    }

    /** Lists alternatives: {@code `a`, `b` or `c`}. */
    public static String anyOf(Collection<String> texts) {
        return list(texts, "or");
    }

    /** Lists things that go together: {@code `a`, `b` and `c`}. */
    public static String allOf(Collection<String> texts) {
        return list(texts, "and");
    }

    /** Counts a noun whose plural ends in {@code s}: {@code 1 error}, {@code 2 errors}. */
    public static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    private static String list(Collection<String> texts, String conjunction) {
        List<String> shown =
                texts.stream().limit(LONGEST_LIST).map(Words::quote).toList();
        if (texts.size() > LONGEST_LIST) {
            return String.join(", ", shown) + " " + conjunction + " " + (texts.size() - LONGEST_LIST) + " more";
        }
        if (shown.size() < 2) {
            return String.join("", shown);
        }
        return String.join(", ", shown.subList(0, shown.size() - 1)) + " " + conjunction + " "
                + shown.get(shown.size() - 1);
    }
}
