package dev.setpoint.planner.margo;

import dev.setpoint.schema.spi.report.Words;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.PatternSyntaxException;

/** The globs that pick devices by id. Without any, every device is picked. */
final class DeviceGlobs {
    private final Map<String, PathMatcher> matchers = new LinkedHashMap<>();

    void add(String glob) {
        try {
            matchers.put(glob, FileSystems.getDefault().getPathMatcher("glob:" + glob));
        } catch (PatternSyntaxException e) {
            throw new IllegalArgumentException(Words.quote(glob) + " is not a glob: " + e.getDescription(), e);
        }
    }

    /** Takes an id that can name a folder. */
    boolean picks(String device) {
        return matchers.isEmpty() || matchers.values().stream().anyMatch(matcher -> matcher.matches(Path.of(device)));
    }

    /** Returns the globs that pick none of these devices. */
    List<String> idleAmong(Collection<String> devices) {
        return matchers.entrySet().stream()
                .filter(glob -> devices.stream().map(Path::of).noneMatch(glob.getValue()::matches))
                .map(Map.Entry::getKey)
                .toList();
    }
}
