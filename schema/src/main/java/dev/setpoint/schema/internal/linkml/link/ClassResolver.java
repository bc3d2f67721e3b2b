package dev.setpoint.schema.internal.linkml.link;

import dev.setpoint.schema.internal.linkml.model.Constraint;
import dev.setpoint.schema.internal.linkml.model.DeclaredAdvice;
import dev.setpoint.schema.internal.linkml.model.LinkedClass;
import dev.setpoint.schema.internal.linkml.model.Range;
import dev.setpoint.schema.internal.linkml.model.Slot;
import dev.setpoint.schema.internal.linkml.model.SlotExpression;
import dev.setpoint.schema.internal.linkml.syntax.Element;
import dev.setpoint.schema.internal.linkml.syntax.Key;
import dev.setpoint.schema.spi.pattern.PortablePattern;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Words;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts a class together from its own definition and those of its ancestors. */
final class ClassResolver {
    private final Symbols symbols;
    private final Hierarchy hierarchy;
    private final ExpressionResolver expressions;
    private final PatternResolver patterns;
    private final SlotResolver slots;
    private final RuleResolver rules;
    private final Designators designators;

    ClassResolver(
            Symbols symbols,
            Hierarchy hierarchy,
            ExpressionResolver expressions,
            PatternResolver patterns,
            DefinitionFaults faults,
            Findings findings) {
        this.symbols = symbols;
        this.hierarchy = hierarchy;
        this.expressions = expressions;
        this.patterns = patterns;
        this.slots = new SlotResolver(symbols, hierarchy, expressions, findings);
        this.rules = new RuleResolver(expressions, faults, findings);
        this.designators = new Designators(symbols, hierarchy, slots);
    }

    LinkedClass resolve(Element definition) {
        List<Element> ancestors = hierarchy.lineage(definition);
        Layers inherited = Layers.fromFarthest(ancestors);
        Map<String, Slot> own = slots.slotsOf(definition);
        Optional<SlotExpression> alternatives = alternatives(definition, own);
        if (alternatives.isPresent()) {
            own = Map.of();
        }
        Optional<Slot> identifier = first(own, slot -> slot.is(Slot.Role.IDENTIFIER) || slot.is(Slot.Role.KEY));
        Optional<Slot> designator = first(own, slot -> slot.is(Slot.Role.DESIGNATOR));
        return new LinkedClass(
                definition.name(),
                definition.origin().name(),
                lineage(definition),
                own,
                identifier.orElse(null),
                designator.orElse(null),
                designator.map(slot -> designators.valuesOf(definition, slot)).orElse(List.of()),
                designator
                        .map(slot -> designators.ancestorValuesOf(definition, slot))
                        .orElse(List.of()),
                idPrefixes(inherited),
                ancestors.stream()
                        .flatMap(ancestor -> rules.statedBy(ancestor).stream())
                        .toList(),
                uniqueKeys(ancestors, own),
                extraSlots(inherited).orElse(null),
                alternatives.orElse(null),
                Annotations.documentation(List.of(definition)).linked(symbols.uriOf(definition), null));
    }

    private LinkedClass.Lineage lineage(Element definition) {
        List<String> parents = targets(hierarchy.links(definition, Key.IS_A));
        return new LinkedClass.Lineage(
                parents.isEmpty() ? null : parents.get(0),
                targets(hierarchy.mixins(definition)),
                Set.copyOf(names(hierarchy.lineage(definition))),
                names(hierarchy.descendants(definition)),
                targets(hierarchy.links(definition, Key.UNION_OF)),
                definition.isTrue(Key.ABSTRACT),
                definition.isTrue(Key.MIXIN),
                definition.isTrue(Key.TREE_ROOT));
    }

    private List<String> targets(List<Hierarchy.Link> links) {
        return links.isEmpty()
                ? List.of()
                : names(links.stream().map(Hierarchy.Link::target).toList());
    }

    private List<String> names(List<Element> classes) {
        Set<String> names = new LinkedHashSet<>();
        for (Element each : classes) {
            if (!symbols.isAny(each)) {
                names.add(each.name());
            }
        }
        return List.copyOf(names);
    }

    private Optional<SlotExpression> alternatives(Element definition, Map<String, Slot> own) {
        if (symbols.isAny(definition)) {
            return Optional.of(SlotExpression.of(new Range.Any()));
        }
        if (expressions.isUnion(definition) && own.isEmpty()) {
            return Optional.of(SlotExpression.of(List.of(expressions.union(definition))));
        }
        return Annotations.valueSlot(definition)
                .map(name -> own.get(name.text()))
                .map(Slot::expression);
    }

    private List<Constraint.Group> idPrefixes(Layers inherited) {
        Optional<Element> stating = inherited.nearest(Key.ID_PREFIXES);
        if (stating.isEmpty()) {
            return List.of();
        }
        List<String> prefixes = stating.get().texts(Key.ID_PREFIXES);
        String pattern = prefixes.stream()
                .flatMap(prefix -> Stream.of(prefix + ":", symbols.prefixes().expand(prefix + ":")))
                .distinct()
                .map(PortablePattern::quote)
                .collect(Collectors.joining("|", "^(?:", ")"));
        String expected = "an identifier with the prefix " + Words.anyOf(prefixes);
        DeclaredAdvice advice = new DeclaredAdvice(null, null, expected, !inherited.isTrue(Key.ID_PREFIXES_ARE_CLOSED));
        return List.of(new Constraint.Group(List.of(new Constraint.Matches(pattern)), advice));
    }

    private static List<LinkedClass.UniqueKey> uniqueKeys(List<Element> ancestors, Map<String, Slot> own) {
        List<LinkedClass.UniqueKey> keys = new ArrayList<>();
        for (Element ancestor : ancestors) {
            for (Element key : ancestor.children(Key.UNIQUE_KEYS)) {
                List<String> names = key.texts(Key.UNIQUE_KEY_SLOTS);
                if (!names.isEmpty() && own.keySet().containsAll(names)) {
                    keys.add(new LinkedClass.UniqueKey(
                            names.stream().map(own::get).map(Slot::property).toList(),
                            key.isTrue(Key.CONSIDER_NULLS_INEQUAL),
                            Annotations.advice(key),
                            key));
                }
            }
        }
        return keys;
    }

    private Optional<LinkedClass.ExtraSlots> extraSlots(Layers inherited) {
        Optional<Element> stated = inherited.child(Key.EXTRA_SLOTS);
        Optional<Element> keyed =
                inherited.nearest(each -> Annotations.extraKeys(each).isPresent());
        return stated.filter(extra -> extra.has(Key.ALLOWED) ? extra.isTrue(Key.ALLOWED) : extra.has(Key.EXTRA_RANGE))
                .map(extra -> new LinkedClass.ExtraSlots(
                        extra.child(Key.EXTRA_RANGE).map(expressions::condition).orElse(null),
                        keyed.flatMap(owner -> Annotations.extraKeys(owner).flatMap(keys -> patterns.of(keys, owner)))
                                .orElse(null),
                        keyed.map(Annotations::advice).orElse(DeclaredAdvice.NONE)));
    }

    private static Optional<Slot> first(Map<String, Slot> own, Predicate<Slot> test) {
        return own.values().stream().filter(test).findFirst();
    }
}
