package dev.setpoint.planner.internal.margo;

import tools.jackson.databind.JsonNode;

/** Writes the {@code .env} file of a Compose project. */
final class DotEnv {
    private DotEnv() {}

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
