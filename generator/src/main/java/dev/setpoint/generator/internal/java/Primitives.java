package dev.setpoint.generator.internal.java;

import dev.setpoint.generator.internal.model.ClassDef;
import dev.setpoint.generator.internal.model.Property;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Says which getters return a primitive. One neither overrides nor is overridden by anything else, so a whole hierarchy has
 * to agree on it, and is asked once for each key.
 */
final class Primitives {
    private final Map<ClassDef, Map<String, Boolean>> verdictsOfHierarchy = new HashMap<>();

    Optional<String> of(Property slot, ClassDef owner) {
        return TypeText.primitive(slot.type())
                .filter(unused -> verdictsFor(owner).getOrDefault(slot.key(), false));
    }

    private Map<String, Boolean> verdictsFor(ClassDef owner) {
        Map<String, Boolean> known = verdictsOfHierarchy.get(owner);
        if (known != null) {
            return known;
        }
        Map<String, Boolean> verdicts = new HashMap<>();
        Map<String, Property> first = new HashMap<>();
        List<ClassDef> relatives = owner.relatives();
        for (ClassDef relative : relatives) {
            verdictsOfHierarchy.put(relative, verdicts);
            for (Property slot : relative.slots()) {
                boolean agrees =
                        first.computeIfAbsent(slot.key(), unused -> slot).type().equals(slot.type());
                verdicts.merge(slot.key(), agrees && Getters.hasValue(slot), Boolean::logicalAnd);
            }
        }
        return verdicts;
    }
}
