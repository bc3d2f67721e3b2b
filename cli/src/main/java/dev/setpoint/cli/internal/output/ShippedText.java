package dev.setpoint.cli.internal.output;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** The text files that ship with the command. */
public final class ShippedText {
    private ShippedText() {}

    public static String text(String name) {
        try (InputStream in =
                Objects.requireNonNull(ShippedText.class.getResourceAsStream("/dev/setpoint/cli/" + name), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
