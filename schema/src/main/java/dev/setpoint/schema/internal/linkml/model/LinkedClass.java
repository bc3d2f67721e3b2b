package dev.setpoint.schema.internal.linkml.model;

import dev.setpoint.schema.spi.tree.Located;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A class with all that it inherits.
 *
 * @param slots by name, those of the farthest ancestor first
 * @param identifier the slot that is its identifier or key
 * @param designatorValues the values of the designator that name this class
 * @param ancestorValues those that name its ancestors, if the designator is a list
 * @param idPrefixes a further demand on the identifier, which subclasses may replace
 * @param alternatives what a value is, if the class is a union and not a kind of object
 */
public record LinkedClass(
        String name,
        String origin,
        Lineage lineage,
        Map<String, Slot> slots,
        @Nullable Slot identifier,
        @Nullable Slot designator,
        List<String> designatorValues,
        List<String> ancestorValues,
        List<Constraint.Group> idPrefixes,
        List<ClassRule> rules,
        List<UniqueKey> uniqueKeys,
        @Nullable ExtraSlots extraSlots,
        @Nullable SlotExpression alternatives,
        Documentation documentation) {

    /** Finds a slot by its name, or else by its key in data. */
    public Optional<Slot> slot(String slotName) {
        return Optional.ofNullable(slots.get(slotName))
                .or(() -> slots.values().stream()
                        .filter(slot -> slot.property().equals(slotName))
                        .findFirst());
    }

    public boolean isIdentifiedBy(Slot slot) {
        return identifier != null && identifier.name().equals(slot.name());
    }

    public boolean isConcrete() {
        return !lineage.isAbstract() && !lineage.isMixin();
    }

    /**
     * A class's place among the others, all by name.
     *
     * @param ancestors the class and its ancestors through parents and mixins
     * @param descendants likewise, the class first
     * @param unionOf the classes that an instance is one of
     */
    public record Lineage(
            @Nullable String parent,
            List<String> mixins,
            Set<String> ancestors,
            List<String> descendants,
            List<String> unionOf,
            boolean isAbstract,
            boolean isMixin,
            boolean isTreeRoot) {}

    /** Properties whose values no two objects of a collection share. */
    public record UniqueKey(List<String> properties, boolean nullsDiffer, DeclaredAdvice advice, Located place) {}

    /** The keys that a class admits besides its slots. A null part admits anything. */
    public record ExtraSlots(
            @Nullable SlotExpression values, @Nullable String keyPattern, DeclaredAdvice advice) {}
}
