package dev.setpoint.generator.internal.analysis;

import dev.setpoint.generator.internal.model.ClassDef;
import dev.setpoint.generator.internal.model.Definition;
import dev.setpoint.generator.internal.model.EnumDef;
import dev.setpoint.generator.internal.model.JavaOptions;
import dev.setpoint.generator.internal.model.JavaType;
import dev.setpoint.generator.internal.model.Property;
import dev.setpoint.generator.internal.model.UnionDef;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The passes that depend on which types are written, and in which packages. They change no type that exists already. */
final class Finishing {
    private Finishing() {}

    static void apply(List<Definition> written, JavaOptions options) {
        Set<Definition> all = new HashSet<>(written);
        for (Definition type : written) {
            if (type instanceof UnionDef union && !union.isWrapper()) {
                classesOf(union).forEach(alternative -> alternative.unions().add(union));
            }
            if (options.serializable() && !(type instanceof EnumDef)) {
                type.interfaces().add(Definition.SERIALIZABLE);
            }
            if (!options.isFirstEdition()) {
                seal(type, all);
            }
            if (options.keepsUnknown() && type instanceof EnumDef values) {
                values.open();
            }
        }
        if (options.keepsUnknown()) {
            written.forEach(Finishing::takeUnknownValues);
        }
    }

    /** Outside a named module, Java seals only within a package. A mixin stays open, for the schemas that import it. */
    private static void seal(Definition type, Set<Definition> written) {
        Predicate<ClassDef> isNear = other -> written.contains(other)
                && !other.isInterface()
                && other.packageName().equals(type.packageName());
        if (type instanceof ClassDef base
                && !base.isInterface()
                && base.hasSubtypes()
                && base.subtypes().stream().allMatch(isNear)) {
            base.seal();
        } else if (type instanceof UnionDef union
                && !union.isWrapper()
                && classesOf(union).filter(isNear).count()
                        == union.alternatives().size()) {
            union.seal();
        }
    }

    private static void takeUnknownValues(Definition type) {
        if (type instanceof UnionDef union) {
            Set<JavaType> alternatives = new LinkedHashSet<>();
            for (JavaType alternative : union.alternatives()) {
                if (alternative instanceof EnumDef && !union.isWrapper()) {
                    alternatives.add(alternative);
                }
                alternatives.add(alternative.stored());
            }
            union.alternatives().clear();
            union.alternatives().addAll(alternatives);
        } else if (type instanceof ClassDef owner) {
            for (Property slot : owner.slots()) {
                if (slot.isExtras()) {
                    slot.retype(slot.type().stored());
                } else if (!owner.isDesignatedBy(slot) && !slot.schema().has("const")) {
                    slot.tolerate();
                }
            }
        }
    }

    private static Stream<ClassDef> classesOf(UnionDef union) {
        return union.alternatives().stream().filter(ClassDef.class::isInstance).map(ClassDef.class::cast);
    }
}
