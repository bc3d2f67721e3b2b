package dev.setpoint.validator.internal.ankaios;

import dev.setpoint.validator.internal.ankaios.template.Whitespace;
import java.util.Arrays;
import java.util.Base64;
import java.util.Optional;
import java.util.stream.Collectors;

/** Base64 as the agent reads it: the lines are trimmed and joined, and must then be standard, padded and canonical. */
public final class Base64Text {

    private Base64Text() {}

    /** Decodes text in which {@link #fault} finds none. */
    public static byte[] decode(String text) {
        return Base64.getDecoder().decode(joined(text));
    }

    /** Says what is wrong, without any of the text, which may be secret. */
    static Optional<String> fault(String text) {
        String joined = joined(text);
        int padding = joined.endsWith("==") ? 2 : joined.endsWith("=") ? 1 : 0;
        for (int i = 0; i < joined.length() - padding; i++) {
            char c = joined.charAt(i);
            if (c >= 0x80 || !(Character.isLetterOrDigit(c) || c == '+' || c == '/')) {
                return Optional.of("character " + (i + 1) + " is not a letter, a digit, `+` or `/`");
            }
        }
        if (joined.length() % 4 != 0) {
            return Optional.of("its length, " + joined.length() + ", is not a multiple of 4");
        }
        String last = joined.substring(Math.max(0, joined.length() - 4));
        return Base64.getEncoder()
                        .encodeToString(Base64.getDecoder().decode(last))
                        .equals(last)
                ? Optional.empty()
                : Optional.of("its last character has bits to spare that are not zero");
    }

    private static String joined(String text) {
        return Arrays.stream(text.split("\n", -1)).map(Whitespace::trim).collect(Collectors.joining());
    }
}
