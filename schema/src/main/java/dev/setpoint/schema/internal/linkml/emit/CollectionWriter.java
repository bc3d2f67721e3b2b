package dev.setpoint.schema.internal.linkml.emit;

import dev.setpoint.schema.internal.linkml.model.Advice;
import dev.setpoint.schema.internal.linkml.model.Cardinality;
import dev.setpoint.schema.internal.linkml.model.Constraint;
import dev.setpoint.schema.internal.linkml.model.LinkedClass;
import dev.setpoint.schema.internal.linkml.model.Range;
import dev.setpoint.schema.internal.linkml.model.Slot;
import dev.setpoint.schema.internal.linkml.model.SlotExpression;
import dev.setpoint.schema.internal.report.RuleId;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Writes lists, dicts and arrays. */
final class CollectionWriter {
    private static final RuleId NOT_ENFORCED = RuleId.of("schema.not-enforced");

    private final Emitter emitter;

    CollectionWriter(Emitter emitter) {
        this.emitter = emitter;
    }

    Form formOf(SlotExpression expression, Scope outer) {
        if (!expression.members().isCollection()) {
            return Form.SINGLE;
        }
        Scope scope = outer.enter(expression).elementOf(Form.LIST);
        boolean keyed = inlinedClass(scope).map(LinkedClass::identifier).isPresent();
        boolean mayBeDict = expression.members().array() == null && scope.inlining() != SlotExpression.Inlining.AS_LIST;
        return keyed && mayBeDict ? Form.DICT : Form.LIST;
    }

    /** Returns the schema of a collection that the expression itself declares. */
    ObjectNode write(SlotExpression expression, Scope outer) {
        Form form = formOf(expression, outer);
        ObjectNode schema =
                Json.typed(form == Form.DICT ? "object" : "array").setAll(constrain(expression, outer, form));
        Scope scope = outer.enter(expression).elementOf(form);
        if (form == Form.DICT) {
            describeDict(schema, inlinedClass(scope).orElseThrow());
        }
        addUniqueKeys(schema, expression, scope, form);
        return schema;
    }

    /** Returns what an expression asks of a value that is known to have this form. */
    ObjectNode constrain(SlotExpression expression, Scope outer, Form form) {
        SlotExpression.Members members = expression.members();
        if (form == Form.SINGLE) {
            ObjectNode schema = emitter.values.element(expression, expression.constraints(), outer);
            Stream.concat(members.all().stream(), members.some().stream())
                    .forEach(demand -> Json.add(schema, emitter.values.write(demand, outer.enter(expression))));
            return schema;
        }
        Scope scope = outer.enter(expression).elementOf(form);
        ObjectNode schema = Json.object();
        ObjectNode element = emitter.values.element(expression, select(expression, false), outer.elementOf(form));
        members.all().forEach(demand -> Json.add(element, emitter.values.write(demand, scope), Advice.NONE));
        SlotExpression.Array array = members.array();
        if (array != null) {
            // A multivalued array is a list of arrays.
            ObjectNode nested = array(array, element);
            schema.setAll(members.multivalued() ? Json.with("items", nested) : nested);
        } else if (!element.isEmpty() || members.multivalued()) {
            schema.set(form == Form.DICT ? "additionalProperties" : "items", element);
        }
        Json.add(schema, bounds(members.cardinality(), form), members.advice());
        if (members.unique() && form == Form.LIST) {
            Json.add(schema, Json.object().put("uniqueItems", true), members.advice());
        }
        for (SlotExpression demand : members.some()) {
            ObjectNode member = emitter.values.write(demand, scope);
            Json.add(
                    schema,
                    form == Form.LIST
                            ? Json.with("contains", member)
                            : Json.not(Json.with("additionalProperties", Json.not(member))),
                    members.advice());
        }
        for (Constraint.Group group : select(expression, true)) {
            for (Constraint constraint : group.constraints()) {
                Constraint.Combination combination = (Constraint.Combination) constraint;
                List<ObjectNode> operands = combination.operands().stream()
                        .map(operand -> constrain(operand, scope, form))
                        .toList();
                Json.add(schema, Json.combine(combination.operator(), operands), group.advice());
            }
        }
        return schema;
    }

    /** Adds the demand that a value is there. An empty collection is none, unless a stated minimum says otherwise. */
    static ObjectNode requireValue(ObjectNode schema, Form form, boolean hasMinimum) {
        if (form != Form.SINGLE && !hasMinimum && !schema.has("minItems")) {
            Json.add(schema, bounds(new Cardinality(1, null), form));
        }
        return refusesNull(schema) ? schema : Json.add(schema, Json.not(Json.typed("null")));
    }

    /** Returns the schema of a dict's entry, in each of the forms that its class allows. */
    ObjectNode entry(LinkedClass target) {
        Optional<Slot> valueSlot = valueSlot(target);
        boolean takesNull = otherSlots(target).stream().noneMatch(Slot::isRequired);
        if (target.identifier() == null || (valueSlot.isEmpty() && !takesNull)) {
            return emitter.subtypes.range(target, true);
        }
        return emitter.definitions.helper(target, "entry", () -> {
            List<ObjectNode> forms = new ArrayList<>(List.of(emitter.subtypes.range(target, true)));
            valueSlot.ifPresent(slot -> forms.add(emitter.classes.value(slot)));
            if (takesNull) {
                forms.add(Json.typed("null"));
            }
            return emitter.classes.helperOf(target).setAll(Json.anyOf(forms));
        });
    }

    private static boolean refusesNull(JsonNode schema) {
        return Stream.of("type", "$ref", "enum", "const").anyMatch(schema::has)
                || Stream.of("anyOf", "oneOf")
                        .anyMatch(choice -> schema.has(choice)
                                && schema.path(choice).valueStream().allMatch(CollectionWriter::refusesNull));
    }

    /** Returns the constraints that are about the collection as a whole, or else those about each element. */
    private static List<Constraint.Group> select(SlotExpression expression, boolean aboutWhole) {
        return expression.constraints().stream()
                .map(group -> new Constraint.Group(
                        group.constraints().stream()
                                .filter(each -> isAboutWhole(each) == aboutWhole)
                                .toList(),
                        group.advice()))
                .toList();
    }

    private static boolean isAboutWhole(Constraint constraint) {
        return constraint instanceof Constraint.Combination combination
                && combination.operands().stream()
                        .anyMatch(operand -> !operand.members().isCollection()
                                && (operand.members().isConstrained()
                                        || operand.combinations().anyMatch(CollectionWriter::isAboutWhole)));
    }

    private static ObjectNode bounds(Cardinality cardinality, Form form) {
        ObjectNode bounds = Json.object();
        String noun = form == Form.DICT ? "Properties" : "Items";
        Optional.ofNullable(cardinality.min()).filter(min -> min > 0).ifPresent(min -> bounds.put("min" + noun, min));
        Optional.ofNullable(cardinality.max()).ifPresent(max -> bounds.put("max" + noun, max));
        return bounds;
    }

    /** Gives each allowed depth a branch of its own, so that all leaves lie equally deep. */
    private ObjectNode array(SlotExpression.Array array, ObjectNode leaf) {
        Integer maxDepth = array.maxDepth();
        if (maxDepth == null) {
            return nest(array, array.minDepth(), anyDepth(leaf));
        }
        return Json.anyOf(IntStream.rangeClosed(array.minDepth(), maxDepth)
                .mapToObj(depth -> nest(array, depth, leaf.deepCopy()))
                .toList());
    }

    private ObjectNode anyDepth(ObjectNode leaf) {
        return emitter.definitions.helper(
                "Array",
                leaf,
                () -> Json.anyOf(List.of(leaf, Json.typed("array").set("items", anyDepth(leaf)))));
    }

    private static ObjectNode nest(SlotExpression.Array array, int depth, ObjectNode leaf) {
        ObjectNode schema = leaf;
        for (int axis = depth - 1; axis >= 0; axis--) {
            schema = Json.typed("array").set("items", schema);
            if (axis < array.axes().size()) {
                schema.setAll(bounds(array.axes().get(axis), Form.LIST));
            }
        }
        return schema;
    }

    private void describeDict(ObjectNode schema, LinkedClass target) {
        Slot key = Objects.requireNonNull(target.identifier());
        ObjectNode facts = schema.putObject("x-linkml-dict").put("key", key.property());
        valueSlot(target).ifPresent(slot -> facts.put("valueSlot", slot.property()));

        ObjectNode names =
                emitter.values.element(key.expression(), key.expression().constraints(), Scope.TOP);
        if (target.lineage().descendants().size() == 1) {
            emitter.values.constrain(names, target.idPrefixes(), Scope.TOP);
        }
        if (names.path("type").asString("").equals("integer")) {
            schema.set(
                    "propertyNames",
                    Json.advised(Json.object().put("pattern", "^-?[0-9]+$"), Advice.expecting("an integer")));
        } else if (key.expression().range() instanceof Range.OfEnum
                || names.path("type").asString("").equals("string")) {
            names.remove(List.of("type", "x-linkml-type", "x-linkml-reference"));
            if (!names.isEmpty()) {
                schema.set("propertyNames", names);
            }
        }
    }

    /** Returns the slot that a dict's simple form sets, provided that the class needs no other. */
    private static Optional<Slot> valueSlot(LinkedClass target) {
        List<Slot> others = otherSlots(target);
        return Stream.<Predicate<Slot>>of(slot -> true, slot -> slot.is(Slot.Role.DICT_VALUE), Slot::isRequired)
                .map(test -> others.stream().filter(test).toList())
                .filter(found -> found.size() == 1)
                .map(found -> found.get(0))
                .findFirst()
                .filter(chosen -> others.stream()
                        .noneMatch(slot -> slot.isRequired() && !slot.name().equals(chosen.name())));
    }

    private static List<Slot> otherSlots(LinkedClass target) {
        return target.slots().values().stream()
                .filter(slot -> !target.isIdentifiedBy(slot))
                .toList();
    }

    private void addUniqueKeys(ObjectNode schema, SlotExpression expression, Scope scope, Form form) {
        Optional<LinkedClass> target =
                inlinedClass(scope).filter(each -> expression.members().array() == null);
        target.map(LinkedClass::identifier)
                .filter(slot -> form == Form.LIST && !slot.is(Slot.Role.IDENTIFIER))
                .ifPresent(key -> addUnique(schema, List.of(key.property())));
        List<LinkedClass.UniqueKey> enforced =
                target.map(LinkedClass::uniqueKeys).orElse(List.of());
        for (LinkedClass.UniqueKey key : enforced) {
            ObjectNode unique = addUnique(schema, key.properties());
            Json.putIfTrue(unique, "nullsDiffer", key.nullsDiffer());
            if (key.advice().hasWords()) {
                unique.set("finding", Json.finding(key.advice()));
            }
            Json.putIfTrue(unique, "warning", key.advice().warning());
        }
        Stream<Scope> alternatives = expression
                .combinations()
                .flatMap(each -> each.operands().stream())
                .map(scope::enter);
        Stream.concat(Stream.of(scope), alternatives)
                .flatMap(each -> inlinedClass(each).stream())
                .flatMap(each -> emitter.subtypes.admitted(each).stream())
                .flatMap(each -> each.uniqueKeys().stream())
                .filter(key ->
                        enforced.stream().noneMatch(other -> other.place().equals(key.place())))
                .forEach(key -> emitter.findings.warning(
                        NOT_ENFORCED,
                        key.place(),
                        "this key is not enforced in a collection that may also hold classes without it",
                        "move the key to the class that is the collection's range"));
    }

    private static ObjectNode addUnique(ObjectNode schema, List<String> properties) {
        return schema.withArrayProperty("x-linkml-unique").addObject().set("keys", Json.strings(properties));
    }

    private Optional<LinkedClass> inlinedClass(Scope scope) {
        return scope.range() instanceof Range.OfClass range
                ? Optional.of(emitter.schema.classNamed(range.name())).filter(target -> !scope.refersTo(target))
                : Optional.empty();
    }
}
