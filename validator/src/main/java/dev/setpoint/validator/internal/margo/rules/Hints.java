package dev.setpoint.validator.internal.margo.rules;

import dev.setpoint.schema.internal.report.Spelling;
import dev.setpoint.schema.internal.report.Words;
import java.util.Collection;

/** The way forward from a name that is not among those declared. */
public final class Hints {
    private Hints() {}

    /** For an id whose document may simply not have been given. */
    public static String addOrCorrect(String document, String id, Collection<String> known) {
        return "add " + document + ", or correct the id"
                + Spelling.closest(id, known)
                        .map(closest -> "; the closest is " + Words.quote(closest))
                        .orElse("");
    }

    public static String choice(String written, Collection<String> declared) {
        if (declared.isEmpty()) {
            return "none is declared; declare it, or remove this";
        }
        return Spelling.closest(written, declared)
                .map(closest -> "the closest is " + Words.quote(closest))
                .orElseGet(() -> "use " + Words.anyOf(declared));
    }
}
