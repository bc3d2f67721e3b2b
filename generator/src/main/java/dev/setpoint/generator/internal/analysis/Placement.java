package dev.setpoint.generator.internal.analysis;

import dev.setpoint.generator.internal.analysis.Packages.Mapping;
import dev.setpoint.generator.internal.model.Definition;
import dev.setpoint.generator.internal.model.SchemaOrigin;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Gives each definition its package and its final name. */
final class Placement {
    private Placement() {}

    /** Returns the definitions that are to be written. */
    static List<Definition> place(List<Definition> definitions, Packages packages, Clashes clashes) {
        Set<Definition> existing = existing(definitions, packages);
        for (Definition definition : definitions) {
            Optional<Mapping> mapping = packages.mappingOf(definition.origin());
            definition.moveTo(mapping.filter(it -> it.existing() == existing.contains(definition))
                    .map(it -> it.packageOf(definition.origin()))
                    .orElseGet(() -> Packages.below(packages.base(), definition.origin())));
        }
        List<SchemaOrigin> origins =
                definitions.stream().map(Definition::origin).toList();
        for (Mapping mapping : packages.mappings()) {
            if (!origins.isEmpty() && origins.stream().noneMatch(mapping::covers)) {
                clashes.unusedMapping(mapping.schema(), definitions);
            }
        }
        List<Definition> written = definitions.stream()
                .filter(definition -> !existing.contains(definition))
                .toList();
        settleNames(written, clashes);
        return written;
    }

    /**
     * Returns the definitions whose existing classes will do. A compiled class knows nothing of a subclass that was
     * added later, and may be final, so one that gains a subclass is written anew, as is each that refers to such a one.
     */
    private static Set<Definition> existing(List<Definition> definitions, Packages packages) {
        Set<Definition> existing = new HashSet<>(definitions);
        existing.removeIf(definition -> packages.mappingOf(definition.origin())
                .filter(Mapping::existing)
                .isEmpty());
        int before;
        do {
            before = existing.size();
            for (Definition definition : existing.isEmpty() ? List.<Definition>of() : definitions) {
                List<Definition> references = definition.references();
                if (!existing.containsAll(references)) {
                    existing.remove(definition);
                }
                if (!existing.contains(definition)) {
                    references.stream()
                            .filter(it -> it.declaration().anonymous())
                            .forEach(existing::remove);
                }
            }
        } while (existing.size() < before);
        return existing;
    }

    /**
     * Names from the schema stand, first those that are Java names already. A name that the generator made up gives
     * way, and so does the second of two in one schema, whose user may not be free to change it.
     */
    private static void settleNames(List<Definition> definitions, Clashes clashes) {
        List<Definition> named = definitions.stream()
                .filter(definition -> !definition.declaration().anonymous())
                .sorted(Comparator.comparing(
                        it -> !it.simpleName().equals(it.declaration().name())))
                .toList();
        List<Definition> yielding = new ArrayList<>();
        Map<String, Definition> exact = new HashMap<>();
        // Keyed in lower case, as the file systems of macOS and Windows are.
        Map<String, Definition> files = new HashMap<>();
        for (Definition definition : named) {
            Definition sameName = exact.putIfAbsent(definition.qualifiedName(), definition);
            Definition sameFile = files.putIfAbsent(JavaNames.lower(definition.qualifiedName()), definition);
            if (sameName != null
                    && sameName.declaration()
                            .root()
                            .origin()
                            .equals(definition.declaration().root().origin())) {
                yielding.add(definition);
            } else if (sameName != null) {
                clashes.sameName(sameName, definition);
            } else if (sameFile != null) {
                clashes.sameFile(sameFile, definition);
            }
        }
        definitions.stream().filter(it -> it.declaration().anonymous()).forEach(yielding::add);
        for (Definition definition : yielding) {
            definition.rename(JavaNames.firstFree(
                    definition.simpleName(),
                    "",
                    name -> files.putIfAbsent(JavaNames.lower(definition.packageName() + "." + name), definition)
                            == null));
        }
    }
}
