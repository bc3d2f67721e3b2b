package dev.setpoint.schema.internal.linkml.lint;

import dev.setpoint.schema.internal.linkml.syntax.Element;
import dev.setpoint.schema.internal.linkml.syntax.Key;
import dev.setpoint.schema.internal.linkml.syntax.Metaclass;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds the definitions that no other one names. */
public final class UnusedDefinitions {
    public static final RuleId UNUSED = RuleId.of("schema.unused");

    private static final List<Key> NAMING = List.of(
            Key.SLOTS,
            Key.IS_A,
            Key.MIXINS,
            Key.RANGE,
            Key.DEFAULT_RANGE,
            Key.TYPEOF,
            Key.UNION_OF,
            Key.INHERITS,
            Key.APPLY_TO,
            Key.SUBPROPERTY_OF);

    private final Set<String> named = new HashSet<>();
    private final Set<String> slotValues = new HashSet<>();
    private boolean hasClasses;
    private boolean hasTreeRoot;

    public UnusedDefinitions(List<Element> files) {
        files.forEach(file -> file.walk(element -> {
            NAMING.forEach(key -> named.addAll(element.texts(key)));
            for (String key : List.of("slot_group", "inverse", "domain")) {
                named.add(element.body().get(key).text());
            }
            element.body().get("bindings").items().stream()
                    .map(it -> it.get("range"))
                    .map(Node::text)
                    .forEach(named::add);
            slotValues.addAll(element.texts(Key.SUBPROPERTY_OF));
            hasClasses |= element.kind() == Metaclass.CLASS;
            hasTreeRoot |= element.isTrue(Key.TREE_ROOT);
        }));
    }

    public void check(Element file, Findings findings) {
        // A schema without classes is a library for others to import.
        for (Key section :
                hasClasses ? List.of(Key.TYPES, Key.ENUMS, Key.SLOT_DEFINITIONS, Key.CLASSES) : List.<Key>of()) {
            for (Element definition : file.children(section)) {
                if (!named.contains(definition.name()) && !isUsedUnnamed(definition)) {
                    findings.warning(
                            UNUSED,
                            definition,
                            Words.quote(definition.name()) + " is "
                                    + definition.kind().noun() + " that nothing uses",
                            definition.kind() == Metaclass.SLOT
                                    ? "list it under a class's `slots`, or remove it"
                                    : "make it a range or a parent, or remove it");
                }
            }
        }
    }

    /** A subclass stands in for its parent. Without a {@code tree_root}, any concrete class may be that of a document. */
    private boolean isUsedUnnamed(Element definition) {
        if (definition.has(Key.APPLY_TO) || definition.has(Key.DEPRECATED)) {
            return true;
        }
        if (definition.kind() == Metaclass.SLOT) {
            return !slotValues.isEmpty() && definition.has(Key.IS_A);
        }
        return definition.kind() == Metaclass.CLASS
                && !definition.isTrue(Key.ABSTRACT)
                && !definition.isTrue(Key.MIXIN)
                && (!hasTreeRoot
                        || definition.isTrue(Key.TREE_ROOT)
                        || definition.has(Key.IS_A)
                        || definition.has(Key.MIXINS));
    }
}
