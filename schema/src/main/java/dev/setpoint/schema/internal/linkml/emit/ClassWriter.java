package dev.setpoint.schema.internal.linkml.emit;

import dev.setpoint.schema.internal.linkml.model.ClassRule;
import dev.setpoint.schema.internal.linkml.model.Constraint;
import dev.setpoint.schema.internal.linkml.model.LinkedClass;
import dev.setpoint.schema.internal.linkml.model.Presence;
import dev.setpoint.schema.internal.linkml.model.Range;
import dev.setpoint.schema.internal.linkml.model.Slot;
import dev.setpoint.schema.internal.linkml.model.SlotExpression;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Writes the definitions of classes. */
final class ClassWriter {
    private final Emitter emitter;

    /** Most slots are alike in many classes, and copying is cheaper than writing. */
    private final IdentityHashMap<Slot, ObjectNode> properties = new IdentityHashMap<>();

    ClassWriter(Emitter emitter) {
        this.emitter = emitter;
    }

    ObjectNode definition(LinkedClass source) {
        SlotExpression alternatives = source.alternatives();
        ObjectNode body = alternatives == null ? object(source, false) : union(source, alternatives);
        ObjectNode definition = Json.documented(body, source.documentation()).set("x-linkml-class", facts(source));
        return emitter.from(source.documentation().provenance(), definition);
    }

    /** Refers to a class itself, or to its compact form, whose identifier a dict's key may supply. */
    ObjectNode ref(LinkedClass target, boolean compact) {
        return compact && target.identifier() != null
                ? emitter.definitions.helper(
                        target, "compact", () -> helperOf(target).setAll(object(target, true)))
                : Definitions.ref(emitter.definitions.nameOf(target));
    }

    /** Refers to the demands that a class makes of its slots, which say nothing about other keys. */
    ObjectNode slotsOf(LinkedClass target) {
        return emitter.definitions.helper(
                target, "slots", () -> helperOf(target).setAll(slots(target, false)));
    }

    /** Starts a helper definition that admits instances of a class. */
    ObjectNode helperOf(LinkedClass target) {
        return Json.object().put("x-linkml-range", emitter.definitions.nameOf(target));
    }

    /** Returns the schema of a slot's value, which is not null if the slot is required. */
    ObjectNode value(Slot slot) {
        return markSensitive(value(slot, List.of()), slot);
    }

    private static ObjectNode markSensitive(ObjectNode schema, Slot slot) {
        Json.putIfTrue(schema, "x-linkml-sensitive", slot.is(Slot.Role.SENSITIVE));
        return schema;
    }

    private ObjectNode value(Slot slot, List<Constraint.Group> more) {
        SlotExpression expression = slot.expression();
        Form form = emitter.collections.formOf(expression, Scope.TOP);
        ObjectNode schema = form == Form.SINGLE
                ? emitter.collections.constrain(expression, Scope.TOP, form)
                : emitter.collections.write(expression, Scope.TOP);
        emitter.values.constrain(schema, more, Scope.TOP);
        return slot.isRequired()
                ? CollectionWriter.requireValue(
                        schema, form, expression.members().hasMinimum())
                : schema;
    }

    private ObjectNode union(LinkedClass source, SlotExpression alternatives) {
        // Where members are given by reference, they are written in place, so this definition is for the other uses.
        boolean ofClasses = !source.lineage().unionOf().isEmpty();
        Scope inlined = new Scope(new Range.OfClass(source.name()), SlotExpression.Inlining.INLINED, false);
        return emitter.values.write(alternatives, ofClasses ? inlined : Scope.TOP);
    }

    private ObjectNode object(LinkedClass source, boolean compact) {
        ObjectNode schema = slots(source, compact);
        addExtraSlots(schema, source);
        for (ClassRule rule : source.rules()) {
            emitter.rules
                    .write(rule, source)
                    .forEach(each -> schema.withArrayProperty("allOf").add(emitter.from(rule.provenance(), each)));
        }
        Json.putIfAny(
                schema,
                "x-linkml-recommended",
                source.slots().values().stream()
                        .filter(slot -> slot.is(Slot.Role.RECOMMENDED) && !slot.isRequired())
                        .map(Slot::property)
                        .toList());
        return schema;
    }

    private ObjectNode slots(LinkedClass source, boolean compact) {
        ObjectNode schema = Json.typed("object");
        ObjectNode written = schema.putObject("properties");
        List<String> required = new ArrayList<>();
        for (Slot slot : source.slots().values()) {
            boolean identifies = source.isIdentifiedBy(slot);
            ObjectNode property = identifies
                    ? property(slot, source.idPrefixes())
                    : properties
                            .computeIfAbsent(slot, same -> property(slot, List.of()))
                            .deepCopy();
            written.set(slot.property(), emitter.from(slot.documentation().provenance(), property));
            if (slot.isRequired() && !(compact && identifies)) {
                required.add(slot.property());
            }
        }
        Json.putIfAny(schema, "required", required);
        return schema;
    }

    private ObjectNode property(Slot slot, List<Constraint.Group> more) {
        ObjectNode schema =
                markSensitive(slot.isRequired() ? value(slot, more) : Json.nullable(value(slot, more)), slot);
        if (slot.expression().presence() == Presence.FORBIDDEN) {
            Json.add(
                    schema,
                    RuleWriter.forbidden(slot.expression(), emitter.collections.formOf(slot.expression(), Scope.TOP)));
        }
        JsonNode defaultValue = slot.defaultValue();
        if (defaultValue != null) {
            schema.set("default", defaultValue.deepCopy());
        }
        if (slot.documentation().description() == null && slot.expression().range() instanceof Range.OfType type) {
            Json.putIfAny(schema, "description", type.documentation().description());
        }
        return Json.documented(schema, slot.documentation());
    }

    private void addExtraSlots(ObjectNode schema, LinkedClass source) {
        LinkedClass.ExtraSlots extra = source.extraSlots();
        if (extra == null) {
            schema.put("additionalProperties", false);
            return;
        }
        SlotExpression values = extra.values();
        JsonNode value =
                values == null ? JsonNodeFactory.instance.booleanNode(true) : emitter.values.write(values, Scope.TOP);
        String pattern = extra.keyPattern();
        if (pattern != null && !source.slots().isEmpty()) {
            schema.putObject("patternProperties").set(pattern, value);
            schema.put("additionalProperties", false);
            return;
        }
        if (pattern != null) {
            schema.set("propertyNames", Json.advised(Json.object().put("pattern", pattern), extra.advice()));
        }
        schema.set("additionalProperties", value);
    }

    private ObjectNode facts(LinkedClass source) {
        LinkedClass.Lineage lineage = source.lineage();
        ObjectNode facts = Json.object().put("name", source.name()).put("origin", source.origin());
        Optional.ofNullable(lineage.parent())
                .ifPresent(parent -> facts.put("parent", emitter.definitions.nameOfClass(parent)));
        Json.putIfAny(
                facts,
                "mixins",
                lineage.mixins().stream().map(emitter.definitions::nameOfClass).toList());
        Json.putIfTrue(facts, "abstract", lineage.isAbstract());
        Json.putIfTrue(facts, "mixin", lineage.isMixin());
        Json.putIfTrue(facts, "treeRoot", lineage.isTreeRoot());
        Json.putIfTrue(facts, "union", source.alternatives() != null);
        Optional.ofNullable(source.identifier())
                .ifPresent(slot -> facts.put(slot.is(Slot.Role.IDENTIFIER) ? "identifier" : "key", slot.property()));
        Optional.ofNullable(source.designator()).ifPresent(slot -> facts.put("designator", slot.property()));
        Json.putIfAny(facts, "designatorValues", source.isConcrete() ? source.designatorValues() : List.of());
        return facts;
    }
}
