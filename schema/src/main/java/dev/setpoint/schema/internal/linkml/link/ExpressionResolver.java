package dev.setpoint.schema.internal.linkml.link;

import dev.setpoint.schema.internal.linkml.model.ClassExpression;
import dev.setpoint.schema.internal.linkml.model.Constraint;
import dev.setpoint.schema.internal.linkml.model.DeclaredAdvice;
import dev.setpoint.schema.internal.linkml.model.Operator;
import dev.setpoint.schema.internal.linkml.model.Presence;
import dev.setpoint.schema.internal.linkml.model.Range;
import dev.setpoint.schema.internal.linkml.model.SlotExpression;
import dev.setpoint.schema.internal.linkml.syntax.Element;
import dev.setpoint.schema.internal.linkml.syntax.Key;
import dev.setpoint.schema.internal.linkml.syntax.Metaclass;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out ranges, types, and slot and class expressions, which all may hold each other. */
final class ExpressionResolver {
    private static final List<Key> NESTING =
            List.of(Key.ANY_OF, Key.ALL_OF, Key.EXACTLY_ONE_OF, Key.NONE_OF, Key.RANGE_EXPRESSION);

    private final Symbols symbols;
    private final EnumResolver enums;
    private final ValueConstraints values;
    private final DefinitionFaults faults;
    private final Map<Element, Range.OfType> types = new HashMap<>();

    ExpressionResolver(Symbols symbols, EnumResolver enums, ValueConstraints values, DefinitionFaults faults) {
        this.symbols = symbols;
        this.enums = enums;
        this.values = values;
        this.faults = faults;
    }

    /** Resolves a slot, which always has a range. */
    SlotExpression slot(Layers layers) {
        Range fallback = defaultRange(layers.nearestFirst().get(0))
                .map(this::range)
                .orElseGet(() -> {
                    Range.OfType text = type(symbols.builtInType("string"));
                    return layers.isTrue(Key.DESIGNATES_TYPE) ? text : text.assumed();
                });
        return resolve(layers, fallback, false);
    }

    /** Resolves an expression about a value whose range is given elsewhere. */
    SlotExpression condition(Element expression) {
        return resolve(Layers.of(expression), null, true);
    }

    ClassExpression classExpression(Element expression) {
        Map<String, SlotExpression> conditions = new LinkedHashMap<>();
        expression.children(Key.SLOT_CONDITIONS).forEach(slot -> conditions.put(slot.name(), condition(slot)));
        List<ClassExpression.Combination> combinations = new ArrayList<>();
        Operators.KEYS.forEach((operator, key) -> {
            if (expression.has(key)) {
                combinations.add(new ClassExpression.Combination(
                        operator,
                        expression.children(key).stream()
                                .map(this::classExpression)
                                .toList()));
            }
        });
        // On a class itself, `is_a` is its parent and no condition.
        Optional<String> isA = expression
                .text(Key.IS_A)
                .filter(name -> expression.kind() == Metaclass.CLASS_EXPRESSION
                        && symbols.find(Metaclass.CLASS, name)
                                .filter(it -> !symbols.isAny(it))
                                .isPresent());
        return new ClassExpression(isA.orElse(null), conditions, combinations, Annotations.advice(expression));
    }

    Optional<String> defaultRange(Element slot) {
        return symbols.root()
                .text(Key.DEFAULT_RANGE)
                .or(() -> symbols.fileOf(slot).text(Key.DEFAULT_RANGE));
    }

    Range range(String name) {
        return symbols.range(name).map(this::range).orElseGet(Range.Any::new);
    }

    Range range(Element definition) {
        return switch (definition.kind()) {
            case TYPE -> type(definition);
            case ENUM -> enums.resolve(definition);
            default -> symbols.isAny(definition) ? new Range.Any() : new Range.OfClass(definition.name());
        };
    }

    /** A member that is not defined counts for nothing. */
    boolean isUnion(Element definition) {
        return definition.texts(Key.UNION_OF).stream()
                .anyMatch(name -> symbols.find(definition.kind(), name).isPresent());
    }

    /** Returns the constraint that a value is in one of some ranges. */
    Constraint.Group union(Element definition) {
        List<SlotExpression> members = definition.texts(Key.UNION_OF).stream()
                .flatMap(name -> symbols.find(definition.kind(), name).stream())
                .map(member -> SlotExpression.of(range(member)))
                .toList();
        return new Constraint.Group(
                List.of(new Constraint.Combination(Operator.ANY_OF, members)), Annotations.advice(definition));
    }

    private Range.OfType type(Element definition) {
        Range.OfType type = types.get(definition);
        if (type == null) {
            type = resolveType(definition);
            types.put(definition, type);
        }
        return type;
    }

    private Range.OfType resolveType(Element definition) {
        Optional<Element> parent = definition.text(Key.TYPEOF).flatMap(name -> symbols.parentType(definition, name));
        boolean isUnion = isUnion(definition) || givesRange(definition);
        if (parent.isEmpty() && !definition.origin().builtIn() && !isUnion) {
            parent = Optional.of(symbols.builtInType(BaseTypes.builtInOf(definition)));
        }
        SlotExpression own = condition(definition);
        List<Constraint.Group> constraints = new ArrayList<>(own.constraints());
        if (isUnion(definition)) {
            constraints.add(union(definition));
        }
        String builtIn = isUnion ? null : definition.name();
        if (parent.isPresent()) {
            Range.OfType inherited = type(parent.get());
            builtIn = inherited.builtIn();
            DeclaredAdvice advice = isUnion(definition) ? DeclaredAdvice.NONE : own.rangeAdvice();
            inherited.constraints().forEach(group -> constraints.add(group.advisedBy(advice)));
        }
        return new Range.OfType(
                builtIn,
                false,
                constraints,
                Annotations.documentation(List.of(definition))
                        .linked(null, parent.map(this::type).orElse(null)));
    }

    private SlotExpression resolve(Layers layers, @Nullable Range fallback, boolean isCondition) {
        Range range = layers.text(Key.RANGE).map(this::range).orElse(null);
        if (range == null && layers.nearest(ExpressionResolver::givesRange).isEmpty()) {
            range = fallback;
        }
        List<Constraint.Group> groups = new ArrayList<>();
        // A layer that has advice but no constraints of its own speaks for those beneath it.
        DeclaredAdvice handedDown = DeclaredAdvice.NONE;
        for (Element layer : layers.nearestFirst()) {
            faults.of(layer, layers)
                    .ifPresent(
                            fault -> groups.add(new Constraint.Group(List.of(new Constraint.Among(List.of())), fault)));
            List<Constraint> constraints = values.of(layer, layers, range);
            if (isCondition) {
                layer.text(Key.EQUALS_EXPRESSION)
                        .flatMap(ValueConstraints::literal)
                        .map(Constraint.Equals::new)
                        .filter(equals -> !constraints.contains(equals))
                        .ifPresent(constraints::add);
            }
            constraints.addAll(nested(layer, layers, range == null ? fallback : null));
            DeclaredAdvice advice = handedDown.over(Annotations.advice(layer));
            if (!constraints.isEmpty()) {
                groups.add(new Constraint.Group(constraints, advice));
            } else if (!Multiplicity.isConstrainedBy(layer)) {
                handedDown = advice;
            }
        }
        return new SlotExpression(
                range instanceof Range.OfType type ? beneath(groups, type) : range,
                groups,
                handedDown,
                presence(layers),
                inlining(layers),
                Multiplicity.of(layers, this::condition));
    }

    /** The reference lets a slot's pattern replace its type's, so that one only warns. A built-in type keeps its form. */
    private Range.OfType beneath(List<Constraint.Group> ofSlot, Range.OfType type) {
        if (type.builtIn() == null
                || type.constraints().isEmpty()
                || patternsOf(ofSlot).isEmpty()) {
            return type;
        }
        List<Constraint> replaced = patternsOf(type.constraints());
        replaced.removeAll(patternsOf(ofSlot));
        replaced.removeAll(patternsOf(type(symbols.builtInType(type.builtIn())).constraints()));
        return replaced.isEmpty() ? type : type.onlyWarningOf(replaced);
    }

    private static List<Constraint> patternsOf(List<Constraint.Group> groups) {
        List<Constraint> patterns = new ArrayList<>();
        groups.forEach(group -> patterns.addAll(group.constraints()));
        patterns.removeIf(constraint -> !(constraint instanceof Constraint.Matches));
        return patterns;
    }

    private List<Constraint> nested(Element layer, Layers layers, @Nullable Range fallback) {
        if (!layer.hasAny(NESTING)) {
            return List.of();
        }
        List<Constraint> constraints = new ArrayList<>();
        Operators.KEYS.forEach((operator, key) -> {
            boolean isChoice = Operators.isChoice(operator);
            if (layers.decides(layer, key)) {
                List<Element> operands = layer.children(key);
                // Among alternatives that give ranges, one that gives none has the default.
                Range own = isChoice && operands.stream().anyMatch(ExpressionResolver::givesRange) ? fallback : null;
                constraints.add(new Constraint.Combination(
                        operator,
                        operands.stream()
                                .map(operand -> resolve(Layers.of(operand), own, true))
                                .toList()));
            }
        });
        layer.child(Key.RANGE_EXPRESSION)
                .filter(expression -> layers.decides(layer, Key.RANGE_EXPRESSION))
                .ifPresent(expression ->
                        constraints.add(new Constraint.Satisfies(classExpression(expression), expression)));
        return constraints;
    }

    private static boolean givesRange(Element expression) {
        return expression.has(Key.RANGE)
                || expression.has(Key.RANGE_EXPRESSION)
                || Stream.of(Key.ANY_OF, Key.ALL_OF, Key.EXACTLY_ONE_OF)
                        .flatMap(key -> expression.children(key).stream())
                        .anyMatch(ExpressionResolver::givesRange);
    }

    private static Presence presence(Layers layers) {
        String stated = layers.text(Key.VALUE_PRESENCE).orElse("");
        if (stated.equals("ABSENT")) {
            return Presence.FORBIDDEN;
        }
        if (stated.equals("PRESENT")
                || layers.isTrue(Key.REQUIRED)
                || layers.isTrue(Key.IDENTIFIER)
                || layers.isTrue(Key.KEY)) {
            return Presence.REQUIRED;
        }
        return layers.nearest(Key.REQUIRED).isPresent() ? Presence.OPTIONAL : Presence.UNSTATED;
    }

    private static SlotExpression.Inlining inlining(Layers layers) {
        if (layers.isTrue(Key.INLINED_AS_LIST)) {
            return SlotExpression.Inlining.AS_LIST;
        }
        return layers.isTrue(Key.INLINED) ? SlotExpression.Inlining.INLINED : SlotExpression.Inlining.UNSTATED;
    }
}
