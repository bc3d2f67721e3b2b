package dev.setpoint.schema.internal.linkml.emit;

import dev.setpoint.schema.internal.linkml.model.Cardinality;
import dev.setpoint.schema.internal.linkml.model.Constraint;
import dev.setpoint.schema.internal.linkml.model.DeclaredAdvice;
import dev.setpoint.schema.internal.linkml.model.LinkedClass;
import dev.setpoint.schema.internal.linkml.model.Operator;
import dev.setpoint.schema.internal.linkml.model.Range;
import dev.setpoint.schema.internal.linkml.model.Slot;
import dev.setpoint.schema.internal.linkml.model.SlotExpression;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Writes what is asked of a multivalued slot. */
final class CollectionWriter {

    private final Emitter emitter;
    private final ArrayWriter arrays;
    private final boolean someClassHasKeys;

    CollectionWriter(Emitter emitter) {
        this.emitter = emitter;
        this.arrays = new ArrayWriter(emitter.definitions);
        this.someClassHasKeys = emitter.schema.classes().values().stream()
                .anyMatch(each -> !each.uniqueKeys().isEmpty());
    }

    Form formOf(SlotExpression expression, Scope outer) {
        if (!expression.members().isCollection()) {
            return Form.SINGLE;
        }
        Scope scope = outer.enter(expression).elementOf(Form.LIST);
        boolean keyed = inlinedClass(scope).map(LinkedClass::identifier).isPresent()
                || keyOfAlternatives(expression, scope).isPresent();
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
            inlinedClass(scope)
                    .filter(target -> target.identifier() != null)
                    .ifPresentOrElse(
                            target -> emitter.dicts.describe(schema, target),
                            () -> schema.putObject("x-linkml-dict")
                                    .put(
                                            "key",
                                            keyOfAlternatives(expression, scope).orElseThrow()));
        }
        addUniqueKeys(schema, expression, scope, form);
        return schema;
    }

    /** Returns what an expression asks of a value that is known to have this form. */
    ObjectNode constrain(SlotExpression expression, Scope outer, Form form) {
        SlotExpression.Members members = expression.members();
        if (form == Form.SINGLE) {
            ObjectNode schema = emitter.values.element(expression, expression.constraints(), outer);
            for (List<SlotExpression> demands : List.of(members.all(), members.some())) {
                for (SlotExpression demand : demands) {
                    Json.add(schema, emitter.values.write(demand, outer.enter(expression)));
                }
            }
            return schema;
        }
        Scope scope = outer.enter(expression).elementOf(form);
        ObjectNode schema = Json.object();
        ObjectNode element = emitter.values.element(expression, select(expression, false), outer.elementOf(form));
        members.all().forEach(demand -> Json.add(element, emitter.values.write(demand, scope), DeclaredAdvice.NONE));
        SlotExpression.Array array = members.array();
        if (array != null) {
            // The array is the slot's whole value, whether or not the slot is also said to be multivalued.
            schema.setAll(arrays.write(array, element));
        } else if (!element.isEmpty() || members.multivalued()) {
            schema.set(form == Form.DICT ? "additionalProperties" : "items", element);
        }
        Json.add(schema, Json.bounds(members.cardinality(), form), members.advice());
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
            Json.add(schema, Json.bounds(new Cardinality(1, null), form));
        }
        return refusesNull(schema) ? schema : Json.add(schema, Json.not(Json.typed("null")));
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
        if (someClassHasKeys) {
            reportUnenforcedKeys(expression, scope, enforced);
        }
    }

    private void reportUnenforcedKeys(SlotExpression expression, Scope scope, List<LinkedClass.UniqueKey> enforced) {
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
                .forEach(key -> emitter.warnNotEnforced(
                        key.place(),
                        "this key is not enforced in a collection that may also hold classes without it",
                        "move the key to the class that is the collection's range"));
    }

    /** Returns the key that all of a slot's alternatives are identified by, if the slot asks for a dict of them. */
    private Optional<String> keyOfAlternatives(SlotExpression expression, Scope scope) {
        boolean isInlined = scope.inlining() == SlotExpression.Inlining.INLINED
                || inlinedClass(scope).isPresent();
        if (!expression.members().refusesList() || !isInlined) {
            return Optional.empty();
        }
        List<Optional<String>> keys = expression
                .combinations()
                .filter(each -> each.operator() == Operator.ANY_OF || each.operator() == Operator.EXACTLY_ONE_OF)
                .flatMap(each -> each.operands().stream())
                .map(operand -> inlinedClass(scope.enter(operand).elementOf(Form.DICT))
                        .map(LinkedClass::identifier)
                        .map(Slot::property))
                .distinct()
                .toList();
        return keys.size() == 1 ? keys.get(0) : Optional.empty();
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
