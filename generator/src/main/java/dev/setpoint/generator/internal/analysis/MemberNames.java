package dev.setpoint.generator.internal.analysis;

import dev.setpoint.generator.internal.model.ClassDef;
import dev.setpoint.generator.internal.model.JavaType.Container;
import dev.setpoint.generator.internal.model.JavaType.Dict;
import dev.setpoint.generator.internal.model.JavaType.ListOf;
import dev.setpoint.generator.internal.model.JavaType.Scalar;
import dev.setpoint.generator.internal.model.Property;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Names the slots, so that a key has one name throughout a hierarchy and no two keys of a class share one. */
final class MemberNames {
    private final Map<ClassDef, Set<String>> taken = new HashMap<>();
    private final Set<String> reserved;

    /** One key, with its Java spelling, in all the related classes that have it. */
    private record Family(String key, String spelling, List<ClassDef> owners, List<Property> slots) {
        String wantedName() {
            String name = chosenName().orElse(spelling);
            // A builder's method must not collide with Object's wait(long) or equals(Object).
            boolean collides = name.equals("equals")
                    || (name.equals("wait") && slots.stream().anyMatch(slot -> Scalar.isNumber(slot.type())));
            return collides ? name + "_" : name;
        }

        Optional<String> chosenName() {
            // The names with an underscore inside are those of the generator's own members.
            return slots.stream()
                    .map(Property::chosenName)
                    .filter(name -> !name.isEmpty())
                    .map(JavaNames::member)
                    .findFirst();
        }

        /** Returns the names that go with a name. */
        List<String> claims(String name) {
            List<String> names = new ArrayList<>(List.of(JavaNames.capitalize(name)));
            if (slots.stream().anyMatch(slot -> slot.type().isParsed())) {
                boolean text =
                        slots.stream().anyMatch(slot -> slot.type().leaf().stored() == Scalar.STRING);
                names.add(JavaNames.capitalize(name) + (text ? "Text" : "Value"));
            }
            if (slots.stream().anyMatch(slot -> slot.type() instanceof Dict)) {
                names.add("Read" + JavaNames.capitalize(name));
            }
            return names;
        }
    }

    /** Takes the names of types and packages, which a variable of the same name would hide. */
    MemberNames(Set<String> reserved) {
        this.reserved = reserved;
    }

    void assign(List<ClassDef> classes) {
        List<Family> families = families(classes);
        // A key that is a Java name already has the first right to it.
        families.sort(
                Comparator.comparing((Family family) -> family.chosenName().isEmpty())
                        .thenComparing(family -> !family.wantedName().equals(family.key())));
        List<String> names = families.stream()
                .map(family -> JavaNames.firstFree(family.wantedName(), "", name -> claim(family, family.claims(name))))
                .toList();
        for (int i = 0; i < families.size(); i++) {
            String name = names.get(i);
            String variable = reserved.contains(name) ? name + "_" : name;
            Property.Members members = new Property.Members(name, variable, adder(families.get(i), name));
            families.get(i).slots().forEach(slot -> slot.name(members));
        }
    }

    private String adder(Family family, String name) {
        return family.slots().stream()
                .map(Property::type)
                .filter(Container.class::isInstance)
                .findFirst()
                .map(type -> type instanceof ListOf || type instanceof Dict ? "add" : "put")
                .map(verb -> verb + JavaNames.capitalize(Plurals.singular(name)))
                .map(wanted -> JavaNames.firstFree(wanted, "", it -> claim(family, List.of(JavaNames.capitalize(it)))))
                .orElse("");
    }

    private boolean claim(Family family, List<String> names) {
        List<Set<String>> scopes = family.owners().stream()
                .map(owner -> taken.computeIfAbsent(owner, unused -> new HashSet<>()))
                .toList();
        boolean free = scopes.stream().noneMatch(scope -> names.stream().anyMatch(scope::contains));
        if (free) {
            scopes.forEach(scope -> scope.addAll(names));
        }
        return free;
    }

    private static List<Family> families(List<ClassDef> classes) {
        Map<Property, Family> found = new LinkedHashMap<>();
        List<Family> families = new ArrayList<>();
        for (ClassDef type : classes) {
            for (Property slot : type.slots()) {
                if (!found.containsKey(slot)) {
                    String spelling = slot.isExtras() ? "additionalProperties" : JavaNames.member(slot.key());
                    Family family = new Family(slot.key(), spelling, new ArrayList<>(), new ArrayList<>());
                    gather(type, family, found);
                    families.add(family);
                }
            }
        }
        return families;
    }

    private static void gather(ClassDef type, Family family, Map<Property, Family> found) {
        Property slot = type.slot(family.key()).orElse(null);
        if (slot != null && found.putIfAbsent(slot, family) == null) {
            family.owners().add(type);
            family.slots().add(slot);
            type.supertypes().forEach(relative -> gather(relative, family, found));
            type.subtypes().forEach(relative -> gather(relative, family, found));
        }
    }
}
