package dev.setpoint.schema.spi.report;

import java.util.Collection;
import java.util.Optional;

/** The way forward from a name that is not among those declared. */
public final class Hints {
    /** Nobody reads further, and each suggestion costs a comparison with every name. */
    private static final int MOST_FINDINGS = 500;

    private Hints() {}

    public static Optional<String> closest(String written, Collection<String> names, Findings findings) {
        return findings.problems().size() < MOST_FINDINGS ? Spelling.closest(written, names) : Optional.empty();
    }

    /** For an id whose document may simply not have been given. */
    public static String addOrCorrect(String document, String id, Collection<String> known) {
        return "add " + document + ", or correct the id"
                + Spelling.closest(id, known)
                        .map(closest -> "; the closest is " + Words.quote(closest))
                        .orElse("");
    }

    public static String choice(String written, Collection<String> declared, Findings findings) {
        if (declared.isEmpty()) {
            return "none is declared; declare it, or remove this";
        }
        return closest(written, declared, findings)
                .map(closest -> "the closest is " + Words.quote(closest))
                .orElseGet(() -> "use " + Words.anyOf(declared));
    }
}
