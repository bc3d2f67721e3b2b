package dev.setpoint.validator.internal.ankaios.template;

/** Why a tag does not render. It names paths and keys, and never a value. */
public record Fault(Kind kind, Extent at, String message, String hint) {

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
