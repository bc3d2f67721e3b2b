package dev.setpoint.schema.internal.linkml.emit;

import dev.setpoint.schema.internal.linkml.model.ClassExpression;
import dev.setpoint.schema.internal.linkml.model.ClassRule;
import dev.setpoint.schema.internal.linkml.model.Constraint;
import dev.setpoint.schema.internal.linkml.model.DeclaredAdvice;
import dev.setpoint.schema.internal.linkml.model.LinkedClass;
import dev.setpoint.schema.internal.linkml.model.Names;
import dev.setpoint.schema.internal.linkml.model.Operator;
import dev.setpoint.schema.internal.linkml.model.Presence;
import dev.setpoint.schema.internal.linkml.model.Range;
import dev.setpoint.schema.internal.linkml.model.Slot;
import dev.setpoint.schema.internal.linkml.model.SlotExpression;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** Writes rules and class expressions. */
final class RuleWriter {
    private final Emitter emitter;

    /** What it means for a condition that its slot has no value. */
    private enum Absence {
        /** A test fails. */
        FAILS_TEST,
        /** A consequence is unmet, which the class reports itself if it requires the slot. */
        IS_FAULT,
        PASSES
    }

    /**
     * The object that an expression is about.
     *
     * @param known its class, if that is known
     * @param isA gives the test that it is an instance of a class
     */
    private record Subject(@Nullable LinkedClass known, Function<LinkedClass, ObjectNode> isA) {}

    RuleWriter(Emitter emitter) {
        this.emitter = emitter;
    }

    /** Returns the schemas that a rule comes to in one of the classes that have it. */
    List<ObjectNode> write(ClassRule rule, LinkedClass owner) {
        Subject subject = new Subject(owner, other -> isA(owner, other, rule));
        Absence consequences = rule.openWorld() ? Absence.PASSES : Absence.IS_FAULT;
        ClassExpression when = rule.when();
        ClassExpression then = rule.then();
        ClassExpression otherwise = rule.otherwise();
        List<ObjectNode> schemas = new ArrayList<>();
        if (when == null && then != null) {
            schemas.add(write(then, subject, consequences));
        } else if (when != null && (then != null || otherwise != null)) {
            ObjectNode schema = Json.with("if", write(when, subject, Absence.FAILS_TEST));
            if (then != null) {
                schema.set("then", write(then, subject, consequences));
            }
            schemas.add(otherwise == null ? schema : schema.set("else", write(otherwise, subject, consequences)));
        }
        if (rule.bidirectional() && when != null && then != null) {
            schemas.add(Json.with("if", write(then, subject, Absence.FAILS_TEST))
                    .set("then", write(when, subject, consequences)));
        }
        return schemas.stream().map(schema -> advised(schema, rule.advice())).toList();
    }

    /** Returns the schema of a {@code range_expression}. */
    ObjectNode ofValue(Constraint.Satisfies constraint, Scope scope) {
        ClassExpression expression = constraint.expression();
        String name = scope.range() instanceof Range.OfClass range ? range.name() : null;
        name = expression.isA() != null ? expression.isA() : name;
        LinkedClass known = name == null ? null : emitter.schema.classNamed(name);
        if (known != null && scope.refersTo(known) && !expression.conditions().isEmpty()) {
            emitter.warnNotEnforced(
                    constraint.place(),
                    "these conditions are not enforced, because the slot holds only an identifier",
                    "add `inlined: true` if it should hold the object");
        }
        Subject subject = new Subject(
                known, other -> emitter.values.write(SlotExpression.of(new Range.OfClass(other.name())), scope));
        return write(expression, subject, Absence.PASSES);
    }

    /** Returns the schema of a slot with {@code value_presence: ABSENT}. */
    static ObjectNode forbidden(SlotExpression expression, Form form) {
        return Json.advised(Json.absent(form), expression.rangeAdvice().over(DeclaredAdvice.expecting("no value")));
    }

    /** Within the family that states a rule, the class decides; beyond it, the object's slots do. */
    private ObjectNode isA(LinkedClass owner, LinkedClass other, ClassRule rule) {
        if (owner.lineage().ancestors().contains(other.name())) {
            return Json.object();
        }
        Set<String> ancestors = other.lineage().ancestors();
        return ancestors.contains(rule.declaredBy()) && !ancestors.contains(owner.name())
                ? Json.never()
                : emitter.classes.slotsOf(other);
    }

    private ObjectNode write(ClassExpression expression, Subject subject, Absence absence) {
        ObjectNode schema = Json.object();
        expression.conditions().forEach((name, condition) -> addCondition(schema, name, condition, subject, absence));
        String isA = expression.isA();
        if (isA != null) {
            Json.add(schema, subject.isA().apply(emitter.schema.classNamed(isA)));
        }
        for (ClassExpression.Combination combination : expression.combinations()) {
            Absence inner = combination.operator() == Operator.NONE_OF ? Absence.FAILS_TEST : absence;
            List<ObjectNode> operands = combination.operands().stream()
                    .map(operand -> advised(write(operand, subject, inner), operand.advice()))
                    .toList();
            Json.add(schema, Json.combine(combination.operator(), operands));
        }
        return schema;
    }

    private static ObjectNode advised(ObjectNode schema, DeclaredAdvice advice) {
        Json.putIfTrue(schema, "x-linkml-rule", advice.hasWords());
        return Json.advised(schema, advice);
    }

    private void addCondition(
            ObjectNode schema, String name, SlotExpression condition, Subject subject, Absence absence) {
        Optional<Slot> slot = Optional.ofNullable(subject.known()).flatMap(known -> known.slot(name));
        String property = slot.map(Slot::property).orElseGet(() -> Names.underscored(name));
        SlotExpression declared = slot.map(Slot::expression).orElse(condition);
        Form form = emitter.collections.formOf(declared, Scope.TOP);
        Scope scope = Scope.TOP.enter(declared);

        ObjectNode value;
        if (condition.presence() == Presence.FORBIDDEN) {
            value = forbidden(condition, form);
        } else {
            value = form == Form.SINGLE
                    ? emitter.values.write(condition, scope)
                    : emitter.collections.constrain(condition, scope, form);
            boolean seenToElsewhere = absence != Absence.FAILS_TEST
                    && slot.filter(Slot::isRequired).isPresent();
            if (!needsValue(condition, absence)) {
                value = Json.nullable(value);
            } else if (!seenToElsewhere) {
                CollectionWriter.requireValue(
                        value,
                        form,
                        condition.members().hasMinimum() || declared.members().hasMinimum());
                schema.withArrayProperty("required").add(property);
            }
        }
        if (!value.isEmpty()) {
            schema.withObjectProperty("properties").set(property, value);
        }
    }

    private static boolean needsValue(SlotExpression condition, Absence absence) {
        if (condition.presence() != Presence.UNSTATED) {
            return condition.presence() == Presence.REQUIRED;
        }
        boolean refusesAbsence = false;
        for (Constraint.Combination combination : condition.combinations().toList()) {
            if (combination.operands().stream().anyMatch(operand -> operand.presence() == Presence.FORBIDDEN)) {
                if (combination.operator() != Operator.NONE_OF) {
                    return false;
                }
                refusesAbsence = true;
            }
        }
        return refusesAbsence || absence != Absence.PASSES;
    }
}
