package dev.setpoint.generator.internal.files;

import dev.setpoint.generator.internal.model.Root;
import dev.setpoint.generator.internal.model.SchemaOrigin;
import dev.setpoint.schema.spi.load.ServedVersion;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A compiled file is one root, unless it holds several CRDs or versions of one. */
final class BundleRoots {
    private BundleRoots() {}

    /** Names each served version as if it had a file of its own, in a folder for the version if its kind has several. */
    static Stream<Root> of(Root whole, List<ServedVersion> versions) {
        if (versions.size() < 2) {
            return Stream.of(whole);
        }
        SchemaOrigin file = whole.origin();
        Map<String, Long> byKind = count(versions, ServedVersion::kind);
        Map<String, Long> byName = count(versions, ServedVersion::name);
        return versions.stream().map(served -> {
            String group = byName.getOrDefault(served.name(), 0L) > 1 ? served.group() + "/" : "";
            String version = byKind.getOrDefault(served.kind(), 0L) > 1 ? served.version() + "/" : "";
            String name = byKind.size() > 1
                    ? served.kind() + ".yaml"
                    : file.name().substring(file.folder().length());
            return new Root(
                    new SchemaOrigin(file.folder() + group + version + name, file.file()),
                    served.model(),
                    false,
                    whole.chosenClass());
        });
    }

    private static Map<String, Long> count(List<ServedVersion> versions, Function<ServedVersion, String> key) {
        return versions.stream().collect(Collectors.groupingBy(key, Collectors.counting()));
    }
}
