package dev.setpoint.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;

/** A finished command, run in this process. */
public record Run(int status, String out, String err) {

    /** Arguments may be paths or anything else with a {@code toString}. */
    public static Run setpoint(Object... args) {
        return withInput("", args);
    }

    public static Run withInput(String input, Object... args) {
        System.setProperty("setpoint.debug", "true");
        var out = new ByteArrayOutputStream();
        var err = new ByteArrayOutputStream();
        var words = Arrays.stream(args).map(String::valueOf).toList();
        int status = Main.run(words, new ByteArrayInputStream(input.getBytes(UTF_8)), out, err);
        return new Run(status, out.toString(UTF_8), err.toString(UTF_8));
    }
}
