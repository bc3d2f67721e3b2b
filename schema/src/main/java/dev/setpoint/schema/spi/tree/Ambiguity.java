package dev.setpoint.schema.spi.tree;

/**
 * What another YAML reader makes of a plain scalar, where that is not its written text.
 *
 * @param becomes words that follow "other YAML readers take it for": {@code the number 1.1}
 * @param typedInYaml12 whether YAML 1.2 itself reads a number or a boolean, as it does for {@code 1.10} but not {@code
 *     no}
 */
public record Ambiguity(Sort sort, String becomes, boolean typedInYaml12) {

    /** Which slots can take the scalar without a doubt about its value. */
    public enum Sort {
        /** Only the spelling is lost: {@code 1.10}, {@code 1e3}, {@code 0x1F}. */
        ORDINARY_NUMBER,
        /** Only the letter case is lost: {@code True}. */
        ORDINARY_BOOLEAN,
        /** A date, with or without a time. */
        ORDINARY_DATE,
        /** Readers disagree on the value, whatever the slot: {@code 0755}, {@code no}, {@code 12:30:45}. */
        DISPUTED
    }
}
