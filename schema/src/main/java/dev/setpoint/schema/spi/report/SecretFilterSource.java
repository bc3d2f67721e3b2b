package dev.setpoint.schema.spi.report;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** Gives generated code, which cannot call {@link Secrets}, a small class that goes by the same names and links. */
public final class SecretFilterSource {
    private SecretFilterSource() {}

    /** Returns the declaration of the class {@code SecretFilter} in Java 8, without imports. */
    public static String declaration() {
        try (InputStream in = SecretFilterSource.class.getResourceAsStream("SecretFilter.java.txt")) {
            return new String(Objects.requireNonNull(in).readAllBytes(), StandardCharsets.UTF_8)
                    .replace("NAME_PATTERN", literal(SecretWords.pattern()))
                    .replace("LINK_PATTERN", literal("(?i)" + SecretForms.CREDENTIALS));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String literal(String pattern) {
        return '"' + pattern.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }
}
