package dev.setpoint.schema.spi.pattern;

/** A pattern does not compile. The message gives the reason in lower case, to end a finding's sentence. */
public final class InvalidPatternException extends Exception {
    private static final long serialVersionUID = 1L;

    InvalidPatternException(String reason) {
        super(reason, null, false, false);
    }
}
