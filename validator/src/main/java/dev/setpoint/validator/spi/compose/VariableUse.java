package dev.setpoint.validator.spi.compose;

/**
 * One place where a Compose package reads a variable.
 *
 * @param place its file and line, such as {@code compose.yaml:12}
 */
public record VariableUse(String name, Need need, String place) {
    /** What happens without the variable, from the least trouble to the most. */
    public enum Need {
        /** There is a default. */
        NONE,
        /** Compose goes on with an empty text, or with none. */
        EXPECTED,
        /** Compose stops. */
        REQUIRED,
        /** Compose stops, and does so for an empty value too. */
        NOT_EMPTY
    }
}
