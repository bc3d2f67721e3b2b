package dev.setpoint.generator.internal.analysis;

import dev.setpoint.generator.internal.model.SchemaOrigin;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Says which Java package the definitions of a schema go to.
 *
 * @param base the package of the schemas at the top of the source folder
 */
public record Packages(String base, List<Mapping> mappings) {
    private static final Pattern SLASH = Pattern.compile("/");

    /**
     * A package for an imported schema, or for a folder of them.
     *
     * @param existing whether the classes are there already
     */
    public record Mapping(String schema, String packageName, boolean existing) {
        boolean covers(SchemaOrigin origin) {
            return origin.stem().equals(SchemaOrigin.stemOf(schema))
                    || origin.name().startsWith(folder());
        }

        String packageOf(SchemaOrigin origin) {
            boolean inFolder = origin.name().startsWith(folder());
            return inFolder ? below(packageName, origin.folder().substring(folder().length())) : packageName;
        }

        private String folder() {
            return schema.endsWith("/") ? schema : schema + "/";
        }
    }

    /** Returns a package with the folder of a schema added, if the schema lies in the source folder. */
    public static String below(String base, SchemaOrigin origin) {
        return origin.isInSources() ? below(base, origin.folder()) : base;
    }

    /** Returns the most specific mapping of a schema. */
    Optional<Mapping> mappingOf(SchemaOrigin origin) {
        return mappings.stream()
                .filter(mapping -> mapping.covers(origin))
                .max(Comparator.comparingInt(mapping -> mapping.schema().length()));
    }

    private static String below(String base, String folder) {
        Stream<String> parts =
                SLASH.splitAsStream(folder).filter(part -> !part.isEmpty()).map(JavaNames::packagePart);
        return Stream.concat(Stream.of(base), parts).collect(Collectors.joining("."));
    }
}
