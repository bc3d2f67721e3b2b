package dev.setpoint.schema.internal.linkml.emit;

import dev.setpoint.schema.internal.linkml.model.Constraint;
import dev.setpoint.schema.internal.linkml.model.DeclaredAdvice;
import dev.setpoint.schema.internal.linkml.model.LinkedClass;
import dev.setpoint.schema.internal.linkml.model.Operator;
import dev.setpoint.schema.internal.linkml.model.Presence;
import dev.setpoint.schema.internal.linkml.model.Range;
import dev.setpoint.schema.internal.linkml.model.Slot;
import dev.setpoint.schema.internal.linkml.model.SlotExpression;
import dev.setpoint.schema.spi.model.SchemaModel;
import dev.setpoint.schema.spi.tree.Trees;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** Writes the schema of a slot's value. */
final class ValueWriter {
    private static final int MOST_FORMS = 8;

    private final Emitter emitter;
    private final Set<String> referencesUnderWay = new HashSet<>();
    private final Map<String, List<Constraint.Group>> identifierForms = new HashMap<>();

    ValueWriter(Emitter emitter) {
        this.emitter = emitter;
    }

    /** Returns the schema of a value that is there, be it one or many. */
    ObjectNode write(SlotExpression expression, Scope outer) {
        if (expression.presence() == Presence.FORBIDDEN) {
            return Json.never();
        }
        return expression.members().isCollection()
                ? emitter.collections.write(expression, outer)
                : emitter.collections.constrain(expression, outer, Form.SINGLE);
    }

    /** Returns the schema of one element, which meets the expression's range and some of its constraints. */
    ObjectNode element(SlotExpression expression, List<Constraint.Group> constraints, Scope outer) {
        Scope scope = outer.enter(expression);
        Range range = expression.range();
        List<Constraint.Group> groups = new ArrayList<>(constraints);
        ObjectNode schema = Json.object();
        if (range instanceof Range.OfType type) {
            Json.putIfAny(schema, "type", type.jsonType());
            schema.setAll(type.isAssumed() ? Json.preferablyText() : Json.object());
            Json.putIfAny(schema, "x-linkml-type", type.builtIn());
            type.constraints().forEach(group -> groups.add(group.advisedBy(expression.rangeAdvice())));
        } else if (range instanceof Range.OfEnum values) {
            schema = member(values, expression.rangeAdvice());
        } else if (range instanceof Range.OfClass target) {
            schema = instance(emitter.schema.classNamed(target.name()), expression, scope);
        }
        return constrain(schema, groups, scope);
    }

    ObjectNode constrain(ObjectNode schema, List<Constraint.Group> groups, Scope scope) {
        for (Constraint.Group group : groups) {
            for (Constraint constraint : group.constraints()) {
                if (constraint instanceof Constraint.Combination all && all.operator() == Operator.ALL_OF) {
                    // A finding beside `allOf` would speak for none of the operands.
                    all.operands()
                            .forEach(operand -> schema.withArrayProperty("allOf")
                                    .add(Json.advised(write(operand, scope), group.advice())));
                } else {
                    Json.add(schema, demand(constraint, scope), group.advice());
                }
            }
        }
        return schema;
    }

    private ObjectNode demand(Constraint constraint, Scope scope) {
        if (constraint instanceof Constraint.Matches matches) {
            // JSON Schema applies a pattern to strings alone.
            return Json.object()
                    .put(isNumberOrBoolean(scope.range()) ? "x-linkml-pattern" : "pattern", matches.pattern());
        } else if (constraint instanceof Constraint.AtLeast least) {
            return Json.with("minimum", Trees.number(least.bound()));
        } else if (constraint instanceof Constraint.AtMost most) {
            return Json.with("maximum", Trees.number(most.bound()));
        } else if (constraint instanceof Constraint.Equals equals) {
            return Json.with("const", equals.value());
        } else if (constraint instanceof Constraint.Among among) {
            return Json.among(among.values());
        } else if (constraint instanceof Constraint.Satisfies satisfies) {
            return emitter.rules.ofValue(satisfies, scope);
        }
        Constraint.Combination combination = (Constraint.Combination) constraint;
        List<ObjectNode> branches = new ArrayList<>();
        combination.operands().forEach(operand -> branches.add(write(operand, scope)));
        boolean isOfUnion = scope.range() instanceof Range.OfClass range
                && emitter.schema.classNamed(range.name()).alternatives() != null;
        if (combination.operator() == Operator.ANY_OF && !scope.inDict() && !isOfUnion) {
            standIn(combination.operands(), scope).ifPresent(branches::add);
        }
        return Json.combine(combination.operator(), branches);
    }

    /** The reference does not hand a slot's `inlined` down to its alternatives, so people write identifiers there. */
    private Optional<ObjectNode> standIn(List<SlotExpression> alternatives, Scope scope) {
        List<String> types = alternatives.stream()
                .filter(each -> !each.members().isCollection()
                        && each.range() instanceof Range.OfClass range
                        && Scope.TOP.enter(each).refersTo(emitter.schema.classNamed(range.name()))
                        && !scope.refersTo(emitter.schema.classNamed(range.name())))
                .map(each -> write(each, Scope.TOP).path("type").asString("string"))
                .distinct()
                .toList();
        return types.isEmpty()
                ? Optional.empty()
                : Optional.of(Json.with("type", Json.strings(types))
                        .put(SchemaModel.STAND_IN, true)
                        .set("x-linkml-warning", Json.typed("object")));
    }

    private static boolean isNumberOrBoolean(@Nullable Range range) {
        return range instanceof Range.OfType type && type.jsonType() != null && !"string".equals(type.jsonType());
    }

    private ObjectNode member(Range.OfEnum values, DeclaredAdvice advice) {
        ObjectNode ref = Definitions.ref(emitter.definitions.nameOf(values));
        if (values.open() || advice.isEmpty()) {
            return ref;
        }
        DeclaredAdvice merged = advice.over(values.advice());
        return merged.warning()
                ? Json.add(Json.typed("string"), Json.among(values.values().keySet()), merged)
                : Json.advised(ref, merged);
    }

    private ObjectNode instance(LinkedClass target, SlotExpression expression, Scope scope) {
        SlotExpression alternatives = target.alternatives();
        if (scope.refersTo(target)) {
            return reference(target, expression);
        }
        if (alternatives != null && holdsReferences(target, scope)) {
            return write(alternatives, scope);
        }
        if (isNarrowedByAlternatives(target, expression)) {
            return Json.object();
        }
        return scope.inDict() ? emitter.dicts.entry(target) : emitter.subtypes.range(target, false);
    }

    private boolean holdsReferences(LinkedClass union, Scope scope) {
        return union.lineage().unionOf().stream()
                .map(emitter.schema::classNamed)
                .anyMatch(member -> scope.refersTo(member) || holdsReferences(member, scope));
    }

    /** Whether each alternative is a subclass of the range, which then adds nothing, and if exact would refuse all. */
    private boolean isNarrowedByAlternatives(LinkedClass target, SlotExpression expression) {
        return expression
                .combinations()
                .filter(each -> each.operator() == Operator.ANY_OF || each.operator() == Operator.EXACTLY_ONE_OF)
                .anyMatch(each -> each.operands().stream()
                        .allMatch(operand -> operand.range() instanceof Range.OfClass narrower
                                && emitter.schema
                                        .classNamed(narrower.name())
                                        .lineage()
                                        .ancestors()
                                        .contains(target.name())));
    }

    /**
     * Returns the demands on the identifier of a class or of any subclass, since a subclass may replace its parent's
     * pattern. Where there are too many forms to tell anyone, there are none.
     */
    List<Constraint.Group> identifying(LinkedClass target) {
        return identifierForms.computeIfAbsent(target.name(), same -> formsOfIdentifier(target));
    }

    private List<Constraint.Group> formsOfIdentifier(LinkedClass target) {
        SlotExpression own = Objects.requireNonNull(target.identifier()).expression();
        List<Constraint> demands = own.demands().toList();
        Map<List<Constraint>, List<Constraint.Group>> byDemands = new LinkedHashMap<>();
        for (String name : target.lineage().descendants()) {
            Slot identifier = emitter.schema.classNamed(name).identifier();
            List<Constraint> theirs = identifier == null
                    ? demands
                    : identifier.expression().demands().toList();
            if (identifier != null && !theirs.containsAll(demands)) {
                byDemands.putIfAbsent(theirs, identifier.expression().constraints());
            }
        }
        Collection<List<Constraint.Group>> others = byDemands.values();
        if (others.isEmpty()) {
            return own.constraints();
        }
        List<SlotExpression> forms = Stream.concat(Stream.of(own.constraints()), others.stream())
                .map(SlotExpression::of)
                .toList();
        return others.size() > MOST_FORMS || others.contains(List.of())
                ? List.of()
                : List.of(new Constraint.Group(
                        List.of(new Constraint.Combination(Operator.ANY_OF, forms)), DeclaredAdvice.NONE));
    }

    private ObjectNode reference(LinkedClass target, SlotExpression slot) {
        SlotExpression identifier = Objects.requireNonNull(target.identifier()).expression();
        ObjectNode schema = Json.typed("string");
        // An identifier may itself be a reference, even to its own class.
        if (referencesUnderWay.add(target.name())) {
            boolean hasOwnPattern = slot.demands().anyMatch(Constraint.Matches.class::isInstance);
            schema = element(identifier, hasOwnPattern ? List.of() : identifying(target), Scope.TOP);
            referencesUnderWay.remove(target.name());
        }
        if (schema.path("type").isArray()) {
            // Though an identifier without a range may be anything, an object in its place is no reference.
            schema.set("type", Json.strings(List.of("string", "number", "boolean")));
        }
        return schema.put("x-linkml-reference", emitter.definitions.nameOf(target));
    }
}
