package dev.setpoint.schema.internal.linkml.link;

import dev.setpoint.schema.internal.linkml.model.LinkedClass;
import dev.setpoint.schema.internal.linkml.model.Names;
import dev.setpoint.schema.internal.linkml.model.Range;
import dev.setpoint.schema.internal.linkml.model.Slot;
import dev.setpoint.schema.internal.linkml.model.SlotExpression;
import dev.setpoint.schema.internal.linkml.syntax.Element;
import dev.setpoint.schema.internal.linkml.syntax.Key;
import dev.setpoint.schema.internal.linkml.syntax.Metaclass;
import dev.setpoint.schema.spi.report.CommonRules;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Spelling;
import dev.setpoint.schema.spi.report.Words;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Chooses the class of a document. */
final class RootClass {
    private RootClass() {}

    /** Finds a class by its name as written or in PascalCase, or reports that there is none. */
    static Optional<Element> named(String name, Symbols symbols, Findings findings) {
        Optional<Element> found = symbols.find(Metaclass.CLASS, name)
                .or(() -> symbols.classes().stream()
                        .filter(each -> Names.pascalCase(each.name()).equals(name))
                        .findFirst());
        if (found.isEmpty()) {
            List<String> names = symbols.names(Metaclass.CLASS);
            findings.error(
                    CommonRules.SCHEMA_UNKNOWN_CLASS,
                    symbols.root(),
                    "the schema has no class " + Words.quote(name),
                    Spelling.closest(name, names)
                            .map(closest -> "the closest class is " + Words.quote(closest))
                            .orElse(names.isEmpty() ? "define it under `classes`" : "use " + Words.anyOf(names)));
        }
        return found;
    }

    /** Returns the class of a document, where that can be told before the classes are linked. */
    static Optional<Element> evident(Optional<Element> named, Symbols symbols) {
        List<Element> marked = symbols.classes().stream()
                .filter(each -> each.isTrue(Key.TREE_ROOT) || symbols.classes().size() == 1)
                .toList();
        return named.or(() -> marked.stream().findFirst().filter(only -> marked.size() == 1));
    }

    /** Returns the only {@code tree_root}, or else the only class that nothing holds. The root file's classes go first. */
    static Optional<LinkedClass> infer(Map<String, LinkedClass> classes, String rootFile) {
        List<LinkedClass> candidates = classes.values().stream()
                .filter(each -> each.lineage().isTreeRoot())
                .toList();
        if (candidates.isEmpty()) {
            candidates = unheld(classes);
        }
        if (candidates.size() > 1) {
            candidates = candidates.stream()
                    .filter(each -> each.origin().equals(rootFile))
                    .toList();
        }
        return candidates.size() == 1 ? Optional.of(candidates.get(0)) : Optional.empty();
    }

    /** Returns the concrete classes that are neither a range of another class, nor above or below such a range. */
    private static List<LinkedClass> unheld(Map<String, LinkedClass> classes) {
        Set<String> ranges = new HashSet<>();
        // Classes share most of their slots.
        IdentityHashMap<SlotExpression, List<String>> held = new IdentityHashMap<>();
        for (LinkedClass holder : classes.values()) {
            Stream<SlotExpression> others = Stream.concat(
                    Stream.ofNullable(holder.alternatives()),
                    Optional.ofNullable(holder.extraSlots()).map(LinkedClass.ExtraSlots::values).stream());
            Stream.concat(holder.slots().values().stream().map(Slot::expression), others)
                    .forEach(expression -> {
                        for (String name : held.computeIfAbsent(
                                expression, first -> classesIn(first).toList())) {
                            if (!name.equals(holder.name())) {
                                ranges.add(name);
                            }
                        }
                    });
        }
        return classes.values().stream()
                .filter(each -> each.isConcrete()
                        && Collections.disjoint(ranges, each.lineage().ancestors())
                        && Collections.disjoint(ranges, each.lineage().descendants()))
                .toList();
    }

    private static Stream<String> classesIn(SlotExpression expression) {
        return Stream.concat(
                expression.range() instanceof Range.OfClass range ? Stream.of(range.name()) : Stream.empty(),
                expression
                        .combinations()
                        .flatMap(each -> each.operands().stream())
                        .flatMap(RootClass::classesIn));
    }
}
