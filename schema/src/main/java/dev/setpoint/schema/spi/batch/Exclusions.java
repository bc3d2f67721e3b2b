package dev.setpoint.schema.spi.batch;

import dev.setpoint.schema.spi.report.Words;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.regex.PatternSyntaxException;

/** The globs of {@code --exclude}. A glob matches a path, or any tail of it that starts at a folder boundary. */
public final class Exclusions {
    public static final Exclusions NONE = new Exclusions(List.of());

    private final List<PathMatcher> matchers = new ArrayList<>();

    /** Throws {@link IllegalArgumentException} for a malformed glob. */
    public Exclusions(Collection<String> globs) {
        for (String glob : globs) {
            // Tails are tried anyway, and a leading `**/` would then miss the files at the top.
            String bare = glob.replaceFirst("^(\\./|\\*\\*/)+", "").replaceFirst("(?<=.)/$", "");
            try {
                matchers.add(FileSystems.getDefault().getPathMatcher("glob:" + bare));
            } catch (PatternSyntaxException e) {
                throw new IllegalArgumentException(Words.quote(glob) + " is not a glob: " + e.getDescription(), e);
            }
        }
    }

    Exclusions and(Collection<String> globs) {
        Exclusions all = new Exclusions(globs);
        all.matchers.addAll(matchers);
        return all;
    }

    public boolean excludes(Path path) {
        if (matchers.isEmpty()) {
            return false;
        }
        Path normal = path.normalize();
        for (int first = 0; first < normal.getNameCount(); first++) {
            if (matches(normal.subpath(first, normal.getNameCount()))) {
                return true;
            }
        }
        return matches(path.toAbsolutePath().normalize());
    }

    private boolean matches(Path path) {
        return matchers.stream().anyMatch(matcher -> matcher.matches(path));
    }
}
