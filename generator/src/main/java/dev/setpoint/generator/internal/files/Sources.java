package dev.setpoint.generator.internal.files;

import dev.setpoint.generator.internal.analysis.SchemaOrigins;
import dev.setpoint.schema.Limits;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystems;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The schemas to generate from.
 *
 * @param path a schema, or a folder of them
 * @param includes globs of paths within the folder; none means all
 * @param resources schemas on the class path
 */
public record Sources(
        @Nullable Path path,
        List<String> includes,
        List<String> excludes,
        List<String> resources,
        @Nullable String rootClass,
        @Nullable Path importMap,
        Limits limits) {

    /** A schema's name, in a path with nothing hidden. */
    private static final Pattern SCHEMA = Pattern.compile("(?is)(?!(.*/)?\\.).*\\.(ya?ml|json)");

    /** Throws {@link IllegalArgumentException} for a malformed glob. */
    public static PathMatcher matcher(String glob) {
        // As in Maven's patterns, `**/` also stands for no folder at all.
        String pattern = glob.contains("{") ? glob : glob.replace("**/", "{**/,}");
        return FileSystems.getDefault().getPathMatcher("glob:" + pattern);
    }

    /** Returns all that decides what is read. Limits can only refuse a schema, so they are left out. */
    public String settings() {
        return Arrays.asList(path, includes, excludes, resources, rootClass, importMap)
                .toString();
    }

    public SchemaOrigins origins() {
        if (path == null) {
            return new SchemaOrigins(Path.of(""));
        }
        return new SchemaOrigins(Files.isDirectory(path) ? path : path.resolveSibling(""));
    }

    /** Returns the files, in an order that does not depend on the file system. */
    public List<Path> files() throws IOException {
        if (path == null) {
            return List.of();
        }
        if (!Files.exists(path)) {
            throw new NoSuchFileException(path.toString());
        }
        if (!Files.isDirectory(path)) {
            return List.of(path);
        }
        SchemaOrigins origins = origins();
        try (Stream<Path> all = Files.walk(path, FileVisitOption.FOLLOW_LINKS)) {
            return all.filter(Files::isRegularFile)
                    .filter(file -> importMap == null || !origins.of(file).equals(origins.of(importMap)))
                    .filter(file -> isWanted(origins.of(file).name()))
                    .sorted(Comparator.comparing(file -> origins.of(file).name()))
                    .toList();
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    private boolean isWanted(String name) {
        return SCHEMA.matcher(name).matches()
                && (includes.isEmpty() || anyMatches(includes, name))
                && !anyMatches(excludes, name);
    }

    private static boolean anyMatches(List<String> globs, String name) {
        return globs.stream().anyMatch(glob -> matcher(glob).matches(Path.of(name)));
    }
}
