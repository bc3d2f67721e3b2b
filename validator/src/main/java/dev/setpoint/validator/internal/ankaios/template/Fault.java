package dev.setpoint.validator.internal.ankaios.template;

import java.util.Collection;
import java.util.List;

/**
 * Why a tag does not render. It names paths and keys, and never a value.
 *
 * @param unknown the name in the tag that means nothing, or the empty string
 * @param known the names that could stand in its place
 */
public record Fault(Kind kind, Extent at, String message, String hint, String unknown, Collection<String> known) {

    Fault(Kind kind, Extent at, String message, String hint) {
        this(kind, at, message, hint, "", List.of());
    }

    /** The sorts of fault, which are reported under different rules. */
    public enum Kind {
        SYNTAX,
        UNRESOLVED,
        BAD_CALL,
        LIMIT
    }

    /** The {@code char} range of a tag in its template. */
    public record Extent(int start, int end) {}
}
