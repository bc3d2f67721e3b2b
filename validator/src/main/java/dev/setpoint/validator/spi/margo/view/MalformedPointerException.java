package dev.setpoint.validator.spi.margo.view;

/** A pointer that its provider cannot follow. The message is the reason, in lower case. */
public final class MalformedPointerException extends Exception {
    private static final long serialVersionUID = 1;

    MalformedPointerException(String reason) {
        super(reason, null, false, false);
    }
}
