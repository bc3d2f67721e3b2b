package dev.setpoint.schema.internal.linkml.syntax;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the file that an import names: by the import map, beside the importing file, then on the class path. */
final class ImportFinder {
    private static final String BUILT_IN = "dev/setpoint/schema/internal/linkml/";

    static final Address BUILT_IN_TYPES =
            new Address.OnClassPath(ImportFinder.class.getClassLoader(), BUILT_IN + "types.yaml");

    private final Map<String, Path> importMap;
    private final ClassLoader classLoader;

    ImportFinder(LinkmlOptions options) {
        // In reverse order, a prefix comes after the longer ones that start with it.
        this.importMap = new TreeMap<>(options.importMap()).descendingMap();
        this.classLoader = options.classLoader();
    }

    /** Returns where the import map sends an import, whether or not a file is there. */
    Optional<String> mapped(String name, String uri) {
        for (String spelling : List.of(name, uri)) {
            Path file = importMap.get(spelling);
            if (file != null) {
                return Optional.of(file.toString());
            }
        }
        for (Map.Entry<String, Path> entry : importMap.entrySet()) {
            String key = entry.getKey();
            String prefix = key.endsWith(":") || key.endsWith("/") ? key : key + ":";
            for (String spelling : List.of(name, uri)) {
                if (spelling.startsWith(prefix)) {
                    return Optional.of(entry.getValue() + "/" + spelling.substring(prefix.length()));
                }
            }
        }
        return Optional.empty();
    }

    Optional<Address> find(String name, String uri, Element importer, @Nullable Address from) {
        Optional<String> mapped = mapped(name, uri);
        if (mapped.isPresent()) {
            return firstFile(mapped.get(), path -> Address.OnDisk.find(null, path));
        }
        if (uri.equals(Prefixes.LINKML + "types") || uri.equals(Prefixes.LINKML + "types.yaml")) {
            return Optional.of(BUILT_IN_TYPES);
        }
        if (!isOutside(name)) {
            return beside(from, name).or(() -> firstFile(name, path -> Address.OnClassPath.find(classLoader, path)));
        }
        // Files that are published together import each other by URI, and lie together on disk as well.
        String id = importer.text(Key.ID).orElse("");
        String folder = id.substring(0, id.lastIndexOf('/') + 1);
        Optional<Address> published = !folder.isEmpty() && uri.startsWith(folder)
                ? beside(from, uri.substring(folder.length()))
                        .filter(found -> from == null || !found.identity().equals(from.identity()) || uri.equals(id))
                : Optional.empty();
        return published.or(() -> isOfMetamodel(uri)
                ? Address.OnClassPath.find(
                        ImportFinder.class.getClassLoader(),
                        BUILT_IN + uri.substring(Prefixes.LINKML.length()) + ".yaml")
                : Optional.empty());
    }

    /** Whether a URI names one of the files that the reference comes with. */
    static boolean isOfMetamodel(String uri) {
        return Stream.of("meta", "units", "mappings", "extensions", "annotations", "array", "datasets", "validation")
                .anyMatch(name -> uri.equals(Prefixes.LINKML + name));
    }

    /** Whether an import is a CURIE or a URL. One letter, a colon and a slash start a path on Windows. */
    static boolean isOutside(String name) {
        boolean hasDrive = name.startsWith(":/", 1) || name.startsWith(":\\", 1);
        return name.indexOf(':') > 0 && !hasDrive;
    }

    private static Optional<Address> beside(@Nullable Address from, String path) {
        return from == null ? Optional.empty() : firstFile(path, from::sibling);
    }

    private static Optional<Address> firstFile(String path, Function<String, Optional<Address>> lookUp) {
        return Stream.of(".yaml", "", ".yml", ".json")
                .flatMap(extension -> lookUp.apply(path + extension).stream())
                .findFirst();
    }
}
