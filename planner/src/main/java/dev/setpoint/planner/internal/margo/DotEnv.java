package dev.setpoint.planner.internal.margo;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;

/** Writes the {@code .env} file of a Compose project. */
final class DotEnv {
    private static final Pattern LINE = Pattern.compile("[^=\\s#]++=\"(?:[^\"\\\\$]++|\\\\.)*+\"");

    private DotEnv() {}

    /** Whether a file has only the lines that {@link #write} gives. */
    static boolean isOurs(Path folder, Path file) throws IOException {
        return Files.readAllLines(file, StandardCharsets.ISO_8859_1).stream().allMatch(LINE.asMatchPredicate());
    }

    /** Uses double quotes throughout: inside single ones, Compose has no way to write a closing backslash. */
    static String write(JsonNode environment) {
        StringBuilder file = new StringBuilder();
        environment.properties().forEach(variable -> {
            file.append(variable.getKey()).append("=\"");
            variable.getValue().stringValue().chars().forEach(c -> {
                switch (c) {
                    case '\\', '"', '$' -> file.append('\\').append((char) c);
                    case '\n' -> file.append("\\n");
                    case '\r' -> file.append("\\r");
                    default -> file.append((char) c);
                }
            });
            file.append("\"\n");
        });
        return file.toString();
    }
}
