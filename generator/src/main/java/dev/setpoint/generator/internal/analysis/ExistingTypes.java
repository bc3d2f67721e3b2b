package dev.setpoint.generator.internal.analysis;

import dev.setpoint.generator.internal.analysis.Packages.Mapping;
import dev.setpoint.generator.internal.model.ClassDef;
import dev.setpoint.generator.internal.model.Definition;
import dev.setpoint.generator.internal.model.JavaType;
import dev.setpoint.generator.internal.model.JavaType.Container;
import dev.setpoint.generator.internal.model.JavaType.Dict;
import dev.setpoint.generator.internal.model.Property;
import dev.setpoint.generator.internal.model.UnionDef;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Decides which of the classes that were generated before will still do, and checks that they are there. */
final class ExistingTypes {
    private final Set<Definition> existing;
    private final Set<JavaType> dictEntries;

    private ExistingTypes(List<Definition> definitions, Packages packages) {
        existing = new HashSet<>(definitions);
        existing.removeIf(
                it -> packages.mappingOf(it.origin()).filter(Mapping::existing).isEmpty());
        dictEntries = definitions.stream()
                .flatMap(ExistingTypes::heldBy)
                .filter(Dict.class::isInstance)
                .map(JavaType::leaf)
                .collect(Collectors.toSet());
    }

    /**
     * A compiled class knows nothing of a subclass that was added later, and may be final, so one that gains a subclass is
     * written anew, as is each that refers to such a one. A mixin is an interface, and can take more classes.
     */
    static Set<Definition> find(List<Definition> definitions, Packages packages) {
        ExistingTypes types = new ExistingTypes(definitions, packages);
        Set<Definition> existing = types.existing;
        int before;
        do {
            before = existing.size();
            for (Definition definition : existing.isEmpty() ? List.<Definition>of() : definitions) {
                if (existing.contains(definition) && !types.stillServes(definition)) {
                    existing.remove(definition);
                }
                if (!existing.contains(definition)) {
                    types.anonymousIn(definition).forEach(existing::remove);
                }
            }
        } while (existing.size() < before);
        existing.stream().filter(types::hasNewClasses).forEach(mixin -> ((ClassDef) mixin).borrow());
        return existing;
    }

    private boolean stillServes(Definition definition) {
        if (definition instanceof ClassDef mixin && mixin.isInterface() && !dictEntries.contains(mixin)) {
            Set<Definition> needed = new HashSet<>(mixin.references());
            mixin.descendants().forEach(needed::remove);
            return existing.containsAll(needed)
                    && mixin.descendants().stream().allMatch(below -> existing.contains(below) || fits(below, mixin));
        }
        return existing.containsAll(definition.references())
                && heldBy(definition).map(JavaType::leaf).noneMatch(this::hasNewClasses);
    }

    /** Whether a new class can have the getters of a compiled interface, which has no wildcard or null to spare for it. */
    private static boolean fits(ClassDef type, ClassDef mixin) {
        return mixin.slots().stream().allMatch(above -> {
            Property slot = type.slot(above.key()).orElseThrow();
            boolean narrows =
                    !(above.ownType() instanceof Container) && slot.type().isSubtypeOf(above.ownType());
            return (narrows || slot.type().equals(above.ownType())) && (slot.isRequired() || !above.isRequired());
        });
    }

    /** Returns the unnamed types that are written along with a definition. Those of a compiled mixin's getters are not. */
    private Stream<Definition> anonymousIn(Definition definition) {
        Set<Definition> inherited = (definition instanceof ClassDef type ? type.ancestors() : List.<ClassDef>of())
                .stream()
                        .filter(existing::contains)
                        .flatMap(mixin -> mixin.references().stream())
                        .collect(Collectors.toSet());
        return definition.references().stream().filter(it -> it.declaration().anonymous() && !inherited.contains(it));
    }

    private boolean hasNewClasses(JavaType type) {
        return type instanceof ClassDef mixin && mixin.isInterface() && !existing.containsAll(mixin.candidates());
    }

    private static Stream<JavaType> heldBy(Definition definition) {
        if (definition instanceof ClassDef type) {
            return type.slots().stream().map(Property::type);
        }
        return definition instanceof UnionDef union ? union.alternatives().stream() : Stream.empty();
    }
}
