package dev.setpoint.examples.inventory;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;

/** The text of a config file, with a {@code ${name}} for each number that varies. Any template engine would do. */
record Template(String text) {
    private static final Pattern VARIABLE = Pattern.compile("\\$\\{(\\w+)}");

    static Template load(String resource) {
        try (InputStream in = Objects.requireNonNull(Template.class.getResourceAsStream(resource), resource)) {
            return new Template(new String(in.readAllBytes(), StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    String fill(Map<String, Integer> values) {
        return VARIABLE.matcher(text)
                .replaceAll(variable -> Objects.requireNonNull(values.get(variable.group(1)), variable.group())
                        .toString());
    }
}
