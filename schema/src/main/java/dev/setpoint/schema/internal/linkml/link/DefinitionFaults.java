package dev.setpoint.schema.internal.linkml.link;

import dev.setpoint.schema.Severity;
import dev.setpoint.schema.internal.linkml.model.DeclaredAdvice;
import dev.setpoint.schema.internal.linkml.syntax.Element;
import dev.setpoint.schema.internal.linkml.syntax.Key;
import dev.setpoint.schema.internal.linkml.syntax.Metaclass;
import dev.setpoint.schema.spi.report.CommonRules;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Confines a fault to the definition that has it, so that data which never reaches that definition can still be checked.
 * The fault becomes a warning, and the definition refuses every value.
 */
final class DefinitionFaults {
    private final Symbols symbols;
    private final Map<Node, Problem> byBody = new HashMap<>();

    /** The innermost class, slot, type or enum around a fault, and the top-level definition around that. */
    record Owner(Element innermost, Element topLevel) {
        /** Whether each instance of the top-level class meets the fault, which an optional slot lets it avoid. */
        boolean isAlwaysMet() {
            return innermost.equals(topLevel)
                    || Stream.of(Key.REQUIRED, Key.IDENTIFIER, Key.KEY).anyMatch(innermost::isTrue);
        }
    }

    DefinitionFaults(Symbols symbols) {
        this.symbols = symbols;
    }

    /** Reports problems. An error stays one if it lies in no definition, or in one that is {@code needed}. */
    void report(List<Problem> problems, Predicate<Owner> needed, Findings findings) {
        Map<Node, Owner> owners = problems.stream().anyMatch(DefinitionFaults::isConfinable) ? owners() : Map.of();
        for (Problem problem : problems) {
            Node node = problem.place().node();
            while (node != null && node.exists() && !owners.containsKey(node)) {
                node = node.parent();
            }
            Owner owner = node != null && isConfinable(problem) ? owners.get(node) : null;
            if (owner == null || needed.test(owner)) {
                findings.add(problem);
            } else {
                byBody.putIfAbsent(owner.innermost().body(), problem);
                String name = Words.quote(owner.innermost().name());
                findings.add(problem.withSeverity(Severity.WARNING)
                        .worded(problem.message() + "; data that uses " + name + " is refused", problem.hint()));
            }
        }
    }

    /** Returns what to tell of a value that reaches a faulty definition. */
    Optional<DeclaredAdvice> of(Element definition, Layers layers) {
        Problem fault = byBody.get(definition.body());
        Node node = fault == null ? null : fault.place().node();
        if (fault == null || node == null || isReplaced(node, definition, layers)) {
            return Optional.empty();
        }
        String hint = "mend line " + fault.place().line() + " of "
                + Words.quote(definition.origin().name()) + ", where " + fault.message();
        return Optional.of(new DeclaredAdvice(fault.rule().name(), hint, null, false));
    }

    /** Returns the classes, and all that they are made of. */
    Set<Element> usedBy(Collection<Element> classes) {
        Set<Element> used = new HashSet<>(classes);
        symbols.files()
                .forEach(file ->
                        file.text(Key.DEFAULT_RANGE).flatMap(symbols::range).ifPresent(used::add));
        Deque<Element> pending = new ArrayDeque<>(used);
        while (!pending.isEmpty()) {
            pending.remove()
                    .walk(element -> Stream.of(Key.SLOTS, Key.IS_A, Key.MIXINS, Key.RANGE, Key.TYPEOF, Key.UNION_OF)
                            .flatMap(key -> element.texts(key).stream())
                            .flatMap(name ->
                                    Stream.concat(symbols.topLevelSlot(name).stream(), symbols.range(name).stream()))
                            .filter(used::add)
                            .forEach(pending::add));
        }
        return used;
    }

    /** A cycle or a size that is out of bounds would stop the compiler itself. */
    private static boolean isConfinable(Problem problem) {
        return problem.severity() == Severity.ERROR
                && problem.rule().name().startsWith("schema.")
                && !List.of(CycleCheck.CYCLE, CommonRules.SCHEMA_TOO_LARGE, SchemaValueCheck.INVALID_VALUE)
                        .contains(problem.rule());
    }

    private static boolean isReplaced(Node fault, Element layer, Layers layers) {
        return Stream.of(Key.RANGE, Key.PATTERN)
                .anyMatch(key -> layer.value(key).equals(Optional.of(fault)) && !layers.decides(layer, key));
    }

    private Map<Node, Owner> owners() {
        Map<Node, Owner> owners = new HashMap<>();
        for (Element definition : symbols.definitions()) {
            // An enum is no layer of a slot, so nothing could carry its fault to the data.
            if (definition.kind() != Metaclass.ENUM) {
                owners.put(definition.body(), new Owner(definition, definition));
            }
            Stream.of(Key.ATTRIBUTES, Key.SLOT_USAGE)
                    .flatMap(key -> definition.children(key).stream())
                    .forEach(slot -> owners.putIfAbsent(slot.body(), new Owner(slot, definition)));
        }
        return owners;
    }
}
