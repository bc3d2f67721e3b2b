package dev.setpoint.schema.spi.options;

import dev.setpoint.schema.spi.report.Words;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads the option that gives components their artifacts, which the command and the build plugins spell alike. */
public final class ComponentPaths {
    private ComponentPaths() {}

    /** Throws {@link IllegalArgumentException} unless each text is {@code COMPONENT=PATH}, for a component of its own. */
    public static Map<String, Path> parse(List<String> assignments) {
        Map<String, Path> paths = new LinkedHashMap<>();
        for (String assignment : assignments) {
            String[] parts = assignment.split("=", 2);
            if (parts.length < 2 || parts[0].isEmpty() || parts[1].isEmpty()) {
                throw new IllegalArgumentException(
                        "an artifact is given as COMPONENT=PATH, not as " + Words.quote(assignment));
            } else if (paths.put(parts[0], Path.of(parts[1])) != null) {
                throw new IllegalArgumentException("two artifacts are given for " + Words.quote(parts[0]));
            }
        }
        return paths;
    }
}
