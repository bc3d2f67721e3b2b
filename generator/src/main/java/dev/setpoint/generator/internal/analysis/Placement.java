package dev.setpoint.generator.internal.analysis;

import dev.setpoint.generator.internal.analysis.Packages.Mapping;
import dev.setpoint.generator.internal.model.Definition;
import dev.setpoint.generator.internal.model.SchemaOrigin;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Gives each definition its package. */
final class Placement {
    private Placement() {}

    /** Returns the definitions that are to be written. */
    static List<Definition> place(List<Definition> definitions, Packages packages, Clashes clashes) {
        Set<Definition> existing = ExistingTypes.find(definitions, packages);
        for (Definition definition : definitions) {
            Optional<Mapping> mapping = packages.mappingOf(definition.origin());
            definition.moveTo(mapping.filter(it -> it.existing() == existing.contains(definition))
                    .map(it -> it.packageOf(definition.origin()))
                    .orElseGet(() -> Packages.below(packages.base(), definition.origin())));
            String wanted = definition.declaration().wantedName();
            if (wanted.contains(".")) {
                definition.moveTo(wanted.substring(0, wanted.lastIndexOf('.')));
            }
        }
        List<SchemaOrigin> origins =
                definitions.stream().map(Definition::origin).toList();
        for (Mapping mapping : packages.mappings()) {
            if (!origins.isEmpty() && origins.stream().noneMatch(mapping::covers)) {
                clashes.unusedMapping(mapping.schema(), definitions);
            }
        }
        return definitions.stream()
                .filter(definition -> !existing.contains(definition))
                .toList();
    }
}
