package dev.setpoint.generator.internal.analysis;

import dev.setpoint.generator.internal.model.ClassDef;
import dev.setpoint.generator.internal.model.Closure;
import dev.setpoint.generator.internal.model.EnumDef;
import dev.setpoint.generator.internal.model.JavaType;
import dev.setpoint.generator.internal.model.JavaType.Container;
import dev.setpoint.generator.internal.model.JavaType.Dict;
import dev.setpoint.generator.internal.model.JavaType.Scalar;
import dev.setpoint.generator.internal.model.Property;
import dev.setpoint.generator.internal.model.UnionDef;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Fits a schema's inheritance into Java's. A schema may give a class several parents and a slot any new range; in Java
 * a class has one superclass, and a getter can only narrow its type.
 */
final class JavaInheritance {
    private static final List<String> NO_KEY = List.of("(?!)");

    private JavaInheritance() {}

    /** Gives each class its mixins as interfaces, and the first class among its ancestors as its superclass. */
    static void link(Map<ClassDef, List<ClassDef>> parents, Registry registry) {
        parents.forEach((type, direct) -> {
            Stream<ClassDef> superclass = ancestors(type, parents).stream()
                    .filter(ancestor -> !type.isInterface() && !ancestor.isInterface())
                    .limit(1);
            Stream.concat(superclass, direct.stream().filter(ClassDef::isInterface))
                    .distinct()
                    .filter(supertype -> !supertype.isSubtypeOf(type))
                    .forEach(type::extend);
        });
        for (ClassDef type : parents.keySet()) {
            if (type.isConcrete() && type.linkml().isObject()) {
                ancestors(type, parents).stream()
                        .filter(ancestor -> !type.isSubtypeOf(ancestor))
                        .forEach(registry::markUnreadable);
            } else if (type.candidates().isEmpty()) {
                // The check reads such a range as its slots, but Java has nothing to instantiate.
                registry.markUnreadable(type);
            }
        }
    }

    /** Makes the type of each slot a subtype of the same slot's type in every ancestor. */
    static void reconcile(List<ClassDef> classes) {
        List<ClassDef> topDown = new ArrayList<>(classes);
        topDown.sort(Comparator.comparingInt(type -> type.ancestors().size()));
        for (ClassDef type : topDown) {
            type.supertypes().forEach(supertype -> inheritMissing(type, supertype));
            type.slots().forEach(slot -> adoptInherited(slot, ClassDef.counterparts(slot, type.supertypes())));
        }
        for (int i = topDown.size() - 1; i >= 0; i--) {
            ClassDef type = topDown.get(i);
            for (Property slot : type.slots()) {
                ClassDef.counterparts(slot, type.supertypes())
                        .forEach(above -> above.retype(widen(above.type(), slot.type())));
            }
        }
    }

    /** Two schemas that each extend a shared class cannot see that they give their subclasses one designator value. */
    static void checkDesignators(ClassDef base, Clashes clashes) {
        Map<String, ClassDef> owners = new HashMap<>();
        for (ClassDef type : base.designator().isPresent() ? base.candidates() : List.<ClassDef>of()) {
            for (String value : type.designatorValues()) {
                ClassDef first = owners.putIfAbsent(value, type);
                if (first != null
                        && !first.declaration().root().equals(type.declaration().root())) {
                    clashes.sameDesignator(first, type, value);
                }
            }
        }
    }

    private static List<ClassDef> ancestors(ClassDef type, Map<ClassDef, List<ClassDef>> parents) {
        return Closure.of(parents.getOrDefault(type, List.of()), each -> parents.getOrDefault(each, List.of()));
    }

    /** A class that is closed below an open one still has the getter of the extra keys, and admits none. */
    private static void inheritMissing(ClassDef type, ClassDef supertype) {
        for (Property slot : supertype.slots()) {
            if (type.slot(slot.key()).isEmpty()) {
                List<String> allowed = slot.isExtras() ? NO_KEY : List.of();
                type.add(new Property(slot.key(), slot.schema(), slot.type(), Property.Presence.OPTIONAL, allowed));
            }
        }
    }

    /** Keeps an inherited type where the slot's own is no subtype of it but fits in it, as an enum does in a string. */
    private static void adoptInherited(Property slot, List<Property> inherited) {
        Stream.concat(Stream.of(slot), inherited.stream())
                .map(Property::type)
                .filter(type -> holds(type, slot.type(), new HashSet<>()))
                .filter(type -> inherited.stream().allMatch(above -> type.isSubtypeOf(above.type())))
                .findFirst()
                .ifPresent(slot::retype);
    }

    /** Whether one type can hold all the data of another. Recursive unions are assumed to, while that is checked. */
    private static boolean holds(JavaType wide, JavaType narrow, Set<List<JavaType>> assumed) {
        if (narrow.isSubtypeOf(wide) || !assumed.add(List.of(wide, narrow))) {
            return true;
        }
        boolean holds;
        if (narrow instanceof UnionDef union) {
            holds = union.alternatives().stream().allMatch(each -> holds(wide, each, assumed));
        } else if (wide instanceof UnionDef union) {
            holds = union.alternatives().stream().anyMatch(each -> holds(each, narrow, assumed));
        } else if (wide instanceof Container outer && narrow instanceof Container inner) {
            holds = outer.getClass() == inner.getClass() && holds(outer.element(), inner.element(), assumed);
        } else {
            holds = holdsScalar(wide, narrow);
        }
        if (!holds) {
            assumed.remove(List.of(wide, narrow));
        }
        return holds;
    }

    private static boolean holdsScalar(JavaType wide, JavaType narrow) {
        if (wide instanceof EnumDef all && narrow instanceof EnumDef some) {
            return all.valueType() == some.valueType()
                    && some.constants().stream()
                            .allMatch(each -> all.constant(each.text()).isPresent());
        }
        JavaType plain = narrow instanceof EnumDef values ? values.valueType() : narrow.stored();
        return wide.equals(plain)
                || (wide == Scalar.DECIMAL && Scalar.isNumber(plain))
                || (wide == Scalar.BIG_INTEGER && plain == Scalar.LONG)
                || ((wide == Scalar.BIG_INTEGER || wide == Scalar.LONG) && plain == Scalar.INT);
    }

    private static JavaType widen(JavaType above, JavaType below) {
        if (below.isSubtypeOf(above)) {
            return above;
        }
        if (above instanceof Container outer && below instanceof Container inner) {
            if (outer.admitsObject() == inner.admitsObject()) {
                Container wider = outer.of(widen(outer.element(), inner.element()));
                return outer instanceof Dict ? new JavaType.MapOf(Scalar.ANY, true) : wider;
            }
        }
        return Scalar.ANY;
    }
}
