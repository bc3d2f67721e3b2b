package dev.setpoint.schema.internal.linkml.link;

import dev.setpoint.schema.internal.linkml.syntax.Element;
import dev.setpoint.schema.internal.linkml.syntax.Key;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.tree.Node;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Gathers, for each slot of a class, the definitions that have a say in it, as the reference does. */
final class SlotInducer {
    /** The flags that decide how a value is written. A child slot cannot unset one that its parent sets. */
    private static final Set<Key> FORM_FLAGS =
            EnumSet.of(Key.MULTIVALUED, Key.INLINED, Key.INLINED_AS_LIST, Key.IDENTIFIER, Key.KEY, Key.DESIGNATES_TYPE);

    private static final Set<Key> FLAGS =
            union(FORM_FLAGS, EnumSet.of(Key.REQUIRED, Key.RECOMMENDED, Key.LIST_ELEMENTS_UNIQUE));

    /** The keys that pass from a slot to its children. */
    private static final Set<Key> INHERITED = union(
            FLAGS,
            EnumSet.of(
                    Key.RANGE,
                    Key.IFABSENT,
                    Key.PATTERN,
                    Key.STRUCTURED_PATTERN,
                    Key.MINIMUM_VALUE,
                    Key.MAXIMUM_VALUE,
                    Key.EQUALS_STRING,
                    Key.EQUALS_STRING_IN,
                    Key.EQUALS_NUMBER,
                    Key.VALUE_PRESENCE,
                    Key.MINIMUM_CARDINALITY,
                    Key.MAXIMUM_CARDINALITY,
                    Key.EXACT_CARDINALITY,
                    Key.ARRAY));

    private final Symbols symbols;
    private final Hierarchy hierarchy;
    private final SpecificationNotes notes;
    private final Map<Element, List<Element>> inheritances = new HashMap<>();

    SlotInducer(Symbols symbols, Hierarchy hierarchy, Findings findings) {
        this.symbols = symbols;
        this.hierarchy = hierarchy;
        this.notes = new SpecificationNotes(findings);
    }

    /** Returns the slots of a class by name, those of its farthest ancestor first. */
    Map<String, Layers> slotsOf(Element definition) {
        // The declarations of each slot. The last hides the others.
        Map<String, List<Element>> declared = new LinkedHashMap<>();
        for (Element ancestor : hierarchy.lineage(definition)) {
            for (Node name : ancestor.values(Key.SLOTS)) {
                symbols.topLevelSlot(name.text())
                        .ifPresent(slot -> listOf(slot, declared).add(0, slot));
            }
            for (Element slot : ancestor.children(Key.ATTRIBUTES)) {
                listOf(slot, declared).add(slot);
            }
        }
        Map<String, List<Element>> usages = new HashMap<>();
        for (Element ancestor : hierarchy.ancestors(definition)) {
            for (Element usage : ancestor.children(Key.SLOT_USAGE)) {
                listOf(usage, usages).add(usage);
            }
        }
        Map<String, Layers> slots = new LinkedHashMap<>();
        declared.forEach((name, declarations) ->
                slots.put(name, induce(declarations, usages.getOrDefault(name, List.of()))));
        return slots;
    }

    private static List<Element> listOf(Element slot, Map<String, List<Element>> byName) {
        return byName.computeIfAbsent(slot.name(), first -> new ArrayList<>(1));
    }

    void reportReplacements(Layers layers) {
        notes.checkUsage(layers, FLAGS);
    }

    private Layers induce(List<Element> declarations, List<Element> usages) {
        Element base = declarations.get(declarations.size() - 1);
        boolean isAttribute = !symbols.topLevelSlot(base.name()).equals(Optional.of(base));
        if (!isAttribute && usages.isEmpty()) {
            return new Layers(inheritances.computeIfAbsent(base, this::withParents));
        }
        List<Element> layers = new ArrayList<>(usages);
        List<Element> ignored = new ArrayList<>();
        if (isAttribute) {
            layers.add(base);
            ignored.addAll(declarations.subList(0, declarations.size() - 1));
            notes.checkRedeclared(base, ignored, INHERITED);
        }
        for (Element refinement : layers) {
            if (refinement.has(Key.IS_A) || refinement.has(Key.MIXINS)) {
                List<Element> parents = hierarchy.ancestors(refinement);
                notes.checkIdleParents(
                        refinement,
                        parents,
                        INHERITED.stream().filter(key -> !base.has(key)).toList());
                ignored.addAll(parents);
            }
        }
        layers.addAll(isAttribute ? List.of() : inheritances.computeIfAbsent(base, this::withParents));
        // Whatever else is lost, a secret stays one.
        ignored.stream()
                .filter(slot -> Annotations.isTrue(slot, Annotations.SENSITIVE))
                .forEach(slot -> layers.add(slot.retaining(Set.of(), Set.of(Annotations.SENSITIVE))));
        return new Layers(layers);
    }

    /** Returns a slot, then what each of its ancestors passes on and no nearer one replaces. */
    private List<Element> withParents(Element slot) {
        if (hierarchy.parents(slot).isEmpty()) {
            return List.of(slot);
        }
        List<Element> lineage = hierarchy.lineage(slot);
        List<Element> layers = new ArrayList<>();
        Set<Key> open = EnumSet.copyOf(INHERITED);
        for (int i = lineage.size() - 1; i >= 0; i--) {
            Element layer = withoutIdleFlags(lineage.get(i), lineage.subList(0, i));
            layers.add(layers.isEmpty() ? layer : layer.retaining(open, Annotations.INHERITED));
            open.removeIf(layer::has);
            if (PatternResolver.isStatedBy(layer)) {
                open.removeAll(List.of(Key.PATTERN, Key.STRUCTURED_PATTERN));
            }
        }
        return layers;
    }

    private Element withoutIdleFlags(Element slot, List<Element> farther) {
        Set<Key> idle = EnumSet.copyOf(FORM_FLAGS);
        idle.removeIf(flag ->
                !slot.has(flag) || slot.isTrue(flag) || farther.stream().noneMatch(parent -> parent.isTrue(flag)));
        idle.forEach(flag -> notes.idleFlag(slot, flag));
        return idle.isEmpty() ? slot : slot.without(idle);
    }

    private static Set<Key> union(Set<Key> some, Set<Key> others) {
        Set<Key> all = EnumSet.copyOf(some);
        all.addAll(others);
        return all;
    }
}
