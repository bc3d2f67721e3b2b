package dev.setpoint.schema.internal.linkml.link;

import dev.setpoint.schema.internal.linkml.model.Range;
import dev.setpoint.schema.internal.linkml.model.Slot;
import dev.setpoint.schema.internal.linkml.syntax.Element;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Works out which values of a type designator name a class. */
final class Designators {
    private final Symbols symbols;
    private final Hierarchy hierarchy;
    private final SlotResolver slots;

    Designators(Symbols symbols, Hierarchy hierarchy, SlotResolver slots) {
        this.symbols = symbols;
        this.hierarchy = hierarchy;
        this.slots = slots;
    }

    List<String> valuesOf(Element definition, Slot designator) {
        List<String> stated = designator.expression().statedValues();
        if (!stated.isEmpty()) {
            return stated;
        }
        Range range = designator.expression().range();
        if (range instanceof Range.OfEnum values && !values.open()) {
            return values.values().containsKey(definition.name())
                    ? List.of(definition.name())
                    : unclaimed(definition, designator, values);
        }
        return spellings(definition, designator);
    }

    /** Returns what a list of designators may hold beside a class's own values: the names of its ancestors. */
    List<String> ancestorValuesOf(Element definition, Slot designator) {
        if (!designator.expression().members().multivalued()) {
            return List.of();
        }
        // A mixin is an ancestor too, and seldom has the slot.
        return hierarchy.ancestors(definition).stream()
                .skip(1)
                .flatMap(ancestor -> slotOf(ancestor, designator)
                        .map(slot -> valuesOf(ancestor, slot))
                        .orElseGet(() -> spellings(ancestor, designator))
                        .stream())
                .toList();
    }

    private List<String> spellings(Element definition, Slot designator) {
        Range range = designator.expression().range();
        return symbols.spellings(definition, range instanceof Range.OfType type ? type.builtIn() : null);
    }

    /** The class that introduces an enum stands for those of its values that no descendant claims. */
    private List<String> unclaimed(Element definition, Slot designator, Range.OfEnum values) {
        boolean inherited = hierarchy.parents(definition).stream()
                .flatMap(parent -> slotOf(parent.target(), designator).stream())
                .anyMatch(slot -> values.equals(slot.expression().range()));
        if (inherited) {
            return List.of();
        }
        Set<String> unclaimed = new LinkedHashSet<>(values.values().keySet());
        hierarchy.descendants(definition).stream()
                .skip(1)
                .flatMap(heir -> slotOf(heir, designator).stream().flatMap(slot -> valuesOf(heir, slot).stream()))
                .forEach(unclaimed::remove);
        return List.copyOf(unclaimed);
    }

    private Optional<Slot> slotOf(Element definition, Slot designator) {
        return Optional.ofNullable(slots.slotsOf(definition).get(designator.name()));
    }
}
