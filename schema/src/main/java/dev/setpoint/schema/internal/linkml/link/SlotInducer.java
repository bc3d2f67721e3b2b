package dev.setpoint.schema.internal.linkml.link;

import dev.setpoint.schema.internal.linkml.syntax.Element;
import dev.setpoint.schema.internal.linkml.syntax.Key;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Words;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Gathers, for each slot of a class, the definitions that have a say in it. */
final class SlotInducer {
    private static final RuleId NO_EFFECT = RuleId.of("schema.no-effect");

    private static final Set<Key> FLAGS = EnumSet.of(
            Key.REQUIRED,
            Key.RECOMMENDED,
            Key.MULTIVALUED,
            Key.INLINED,
            Key.INLINED_AS_LIST,
            Key.IDENTIFIER,
            Key.KEY,
            Key.DESIGNATES_TYPE,
            Key.LIST_ELEMENTS_UNIQUE);

    /** With the flags, the keys that pass from a slot to its children. */
    private static final Set<Key> INHERITED = EnumSet.of(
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
            Key.ARRAY);

    private final Symbols symbols;
    private final Hierarchy hierarchy;
    private final Findings findings;
    private final Map<Element, List<Element>> inheritances = new HashMap<>();

    SlotInducer(Symbols symbols, Hierarchy hierarchy, Findings findings) {
        this.symbols = symbols;
        this.hierarchy = hierarchy;
        this.findings = findings;
    }

    /** Returns the slots of a class by name, those of its farthest ancestor first. */
    Map<String, Layers> slotsOf(Element definition) {
        Map<String, List<Element>> bases = new LinkedHashMap<>();
        for (Element ancestor : hierarchy.lineage(definition)) {
            for (String name : ancestor.texts(Key.SLOTS)) {
                bases.put(
                        name, symbols.topLevelSlot(name).map(this::withParents).orElse(List.of()));
            }
            ancestor.children(Key.ATTRIBUTES).forEach(attribute -> bases.putIfAbsent(attribute.name(), List.of()));
        }
        Map<String, List<Element>> refinements = new HashMap<>();
        List<Element> nearestFirst = hierarchy.ancestors(definition);
        // Any class's usage refines any class's attribute.
        for (Key key : List.of(Key.SLOT_USAGE, Key.ATTRIBUTES)) {
            for (Element ancestor : nearestFirst) {
                for (Element refinement : ancestor.children(key)) {
                    refinements
                            .computeIfAbsent(refinement.name(), name -> new ArrayList<>())
                            .add(refinement);
                }
            }
        }
        Map<String, Layers> slots = new LinkedHashMap<>();
        bases.forEach((name, base) -> {
            List<Element> nearer = refinements.get(name);
            slots.put(name, nearer == null ? new Layers(base) : refine(base, nearer));
        });
        return slots;
    }

    /** Warns where a layer says {@code false} in vain, which under the reference would relax the slot. */
    void reportIdleFlags(Layers layers) {
        for (Key flag : FLAGS) {
            Optional<Element> nearest = layers.nearest(flag);
            if (nearest.isPresent() && !nearest.get().isTrue(flag) && layers.isTrue(flag)) {
                findings.warning(
                        NO_EFFECT,
                        nearest.get().value(flag).orElseThrow(),
                        "`" + flag + ": false` has no effect, because "
                                + Words.quote(nearest.get().name()) + " already has `" + flag + ": true`",
                        "a class can only narrow a slot; set `" + flag + "` in the classes that need it instead");
            }
        }
    }

    private Layers refine(List<Element> base, List<Element> nearer) {
        List<Element> layers = new ArrayList<>(nearer);
        layers.addAll(base);
        for (Element refinement : nearer) {
            List<Element> withParents = withParents(refinement);
            layers.addAll(withParents.subList(1, withParents.size()));
        }
        return new Layers(layers);
    }

    /** Returns a slot, then what each of its ancestors passes on and no nearer one replaces. */
    private List<Element> withParents(Element slot) {
        return inheritances.computeIfAbsent(slot, same -> {
            List<Element> layers = new ArrayList<>(List.of(slot));
            Set<Key> open = EnumSet.copyOf(INHERITED);
            open.addAll(FLAGS);
            open.removeIf(slot::has);
            List<Element> lineage = hierarchy.lineage(slot);
            for (int i = lineage.size() - 2; i >= 0; i--) {
                Element ancestor = lineage.get(i);
                layers.add(ancestor.retaining(open, Annotations.INHERITED));
                open.removeIf(ancestor::has);
            }
            return layers;
        });
    }
}
