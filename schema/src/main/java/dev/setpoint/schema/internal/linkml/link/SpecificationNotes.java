package dev.setpoint.schema.internal.linkml.link;

import dev.setpoint.schema.internal.linkml.syntax.Element;
import dev.setpoint.schema.internal.linkml.syntax.Key;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Located;
import dev.setpoint.schema.spi.tree.Node;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** Warns where a slot is built as the reference builds it, and the specification's letter would give another. */
final class SpecificationNotes {
    static final RuleId DIFFERS = RuleId.of("schema.differs-from-specification");
    private static final RuleId NO_EFFECT = RuleId.of("schema.no-effect");

    private final Findings findings;

    SpecificationNotes(Findings findings) {
        this.findings = findings;
    }

    /** Looks for what a nearer layer replaces, where the specification would add to it. */
    void checkUsage(Layers layers, Collection<Key> flags) {
        if (layers.nearestFirst().size() == 1) {
            return;
        }
        for (Key flag : flags) {
            layers.nearest(flag)
                    .filter(nearest -> !nearest.isTrue(flag)
                            && layers.nearest(layer -> layer.isTrue(flag)).isPresent())
                    .ifPresent(nearest -> findings.warning(
                            DIFFERS,
                            nearest.value(flag).orElseThrow(),
                            "`" + flag + ": false` relaxes " + Words.quote(nearest.name())
                                    + ", though by the specification a class can only narrow a slot",
                            "to satisfy both, set `" + flag + "` only in the classes that need it"));
        }
        List<Node> patterns = new ArrayList<>();
        layers.nearestFirst().forEach(layer -> patternOf(layer).ifPresent(patterns::add));
        if (patterns.size() > 1
                && patterns.stream()
                        .anyMatch(other -> !other.text().equals(patterns.get(0).text()))) {
            replaces(patterns.get(0), "this pattern");
        }
        for (Key key : List.of(Key.ALL_OF, Key.NONE_OF)) {
            if (layers.nearest(layer -> layer.has(key) && !layers.decides(layer, key))
                    .isPresent()) {
                replaces(
                        layers.nearest(key)
                                .orElseThrow()
                                .body()
                                .get(key.toString())
                                .key(),
                        "this `" + key + "`");
            }
        }
    }

    /** Looks for the keys that an attribute would have had from the definitions that it hides. */
    void checkRedeclared(Element attribute, List<Element> hidden, Collection<Key> keys) {
        List<String> lost = lost(attribute, hidden, keys);
        if (!lost.isEmpty()) {
            findings.warning(
                    DIFFERS,
                    attribute,
                    Words.quote(attribute.name()) + " is declared again and so loses " + Words.allOf(lost)
                            + ", which the specification would keep",
                    "to refine an inherited slot, put it under `slot_usage`");
        }
    }

    void checkIdleParents(Element refinement, List<Element> parents, Collection<Key> keys) {
        List<String> lost = lost(refinement, parents, keys);
        if (!lost.isEmpty()) {
            findings.warning(
                    NO_EFFECT,
                    refinement,
                    Words.quote(refinement.name()) + " does not inherit " + Words.allOf(lost)
                            + ", because only a slot under the schema's `slots` inherits from its parents",
                    "define it under `slots`, or repeat the keys here");
        }
    }

    void idleFlag(Element slot, Key flag) {
        findings.warning(
                NO_EFFECT,
                slot.value(flag).orElseThrow(),
                "`" + flag + ": false` has no effect, because a parent of " + Words.quote(slot.name()) + " has `" + flag
                        + ": true`",
                "set it in a class's `slot_usage`, or give the slot another parent");
    }

    private void replaces(Located at, String subject) {
        findings.warning(
                DIFFERS,
                at,
                subject + " replaces the inherited one, though by the specification both apply",
                "to satisfy both, state it only in the classes that need it");
    }

    private static List<String> lost(Element slot, List<Element> others, Collection<Key> keys) {
        return keys.stream()
                .filter(key -> !slot.has(key) && others.stream().anyMatch(other -> other.has(key)))
                .map(Key::toString)
                .toList();
    }

    private static Optional<Node> patternOf(Element layer) {
        return layer.child(Key.STRUCTURED_PATTERN)
                .flatMap(pattern -> pattern.value(Key.SYNTAX))
                .or(() -> layer.value(Key.PATTERN));
    }
}
