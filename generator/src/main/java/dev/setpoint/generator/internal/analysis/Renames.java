package dev.setpoint.generator.internal.analysis;

import dev.setpoint.generator.internal.model.Root;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The names that the user has changed from outside the schema. */
final class Renames {
    private final Map<String, String> renames;
    private final Set<String> asked = new HashSet<>();

    Renames(Map<String, String> renames) {
        this.renames = renames;
    }

    /** Returns the new name of something that goes by any of these. */
    Optional<String> of(String... names) {
        if (renames.isEmpty()) {
            return Optional.empty();
        }
        asked.addAll(List.of(names));
        return Stream.of(names)
                .flatMap(name -> Stream.ofNullable(renames.get(name)))
                .findFirst();
    }

    void reportUnused(Root root, Clashes clashes) {
        renames.keySet().stream()
                .filter(name -> !asked.contains(name))
                .forEach(name -> clashes.unusedRename(root, name, asked));
    }
}
