package dev.setpoint.schema.internal.linkml.emit;

import dev.setpoint.schema.internal.linkml.model.DeclaredAdvice;
import dev.setpoint.schema.internal.linkml.model.LinkedClass;
import dev.setpoint.schema.internal.linkml.model.Range;
import dev.setpoint.schema.internal.linkml.model.Slot;
import dev.setpoint.schema.internal.linkml.model.SlotExpression;
import dev.setpoint.schema.spi.report.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.databind.node.ObjectNode;

/** Writes the choice among the classes that a range admits. */
final class SubtypeWriter {
    private final Emitter emitter;
    private final boolean exactRanges;

    SubtypeWriter(Emitter emitter, boolean exactRanges) {
        this.emitter = emitter;
        this.exactRanges = exactRanges;
    }

    /** Refers to the schema of a document, which is of the root class itself unless a designator names another. */
    ObjectNode root(LinkedClass root) {
        List<LinkedClass> itself = root.isConcrete() ? List.of(root) : List.of();
        if (isUnion(root)
                || needsDesignator(root, false)
                || (root.isConcrete() && undesignated(root).size() == 1)) {
            return range(root, false);
        }
        if (root.designator() == null && root.isConcrete()) {
            return emitter.classes.ref(root, false);
        }
        return emitter.definitions.helper(root, "root", () -> choice(root, itself, false));
    }

    /** Refers to the schema of an inlined value of a range. */
    ObjectNode range(LinkedClass range, boolean compact) {
        if (range.alternatives() != null) {
            return emitter.classes.ref(range, false);
        }
        Slot designator = range.designator();
        List<LinkedClass> admitted = admitted(range);
        if (admitted.size() == 1
                && admitted.get(0).name().equals(range.name())
                && (designator == null || !range.isConcrete() || statesItsValues(designator))) {
            return emitter.classes.ref(range, compact);
        }
        return emitter.definitions.helper(
                range, compact ? "compact_subtypes" : "subtypes", () -> choice(range, undesignated(range), compact));
    }

    /** Returns the classes whose instances a range admits, or the members of a union. */
    List<LinkedClass> admitted(LinkedClass range) {
        List<LinkedClass> concrete =
                range.designator() == null || isUnion(range) ? List.of() : concreteDescendants(range);
        return concrete.isEmpty() ? undesignated(range) : concrete;
    }

    /** Returns the classes that an object of a range may be when no designator says. */
    private List<LinkedClass> undesignated(LinkedClass range) {
        if (!range.lineage().unionOf().isEmpty()) {
            return range.lineage().unionOf().stream()
                    .map(emitter.schema::classNamed)
                    .toList();
        }
        List<LinkedClass> concrete = exactRanges && range.isConcrete() ? List.of() : concreteDescendants(range);
        // An abstract range without subclasses is read as its slots, since no author means it to admit nothing.
        return concrete.isEmpty() ? List.of(range) : concrete;
    }

    private List<LinkedClass> concreteDescendants(LinkedClass range) {
        return range.lineage().descendants().stream()
                .map(emitter.schema::classNamed)
                .filter(each -> each.isConcrete() && !isUnion(each))
                .toList();
    }

    private ObjectNode choice(LinkedClass range, List<LinkedClass> undesignated, boolean compact) {
        ObjectNode schema = emitter.classes.helperOf(range);
        Slot designator = range.designator();
        if (isUnion(range)) {
            return schema.setAll(Json.anyOf(
                    undesignated.stream().map(member -> range(member, compact)).toList()));
        }
        if (designator != null) {
            return schema.setAll(
                    dispatch(range, designator, needsDesignator(range, compact) ? List.of() : undesignated, compact));
        }
        if (undesignated.isEmpty()) {
            List<String> names =
                    concreteDescendants(range).stream().map(LinkedClass::name).toList();
            String hint = names.isEmpty() ? "choose another class" : "check the document as " + Words.anyOf(names);
            String expected = "an instance of a subclass, since " + Words.quote(range.name()) + " has none of its own";
            return Json.add(schema, Json.never(), new DeclaredAdvice(null, hint, expected, false));
        }
        return schema.setAll(Json.anyOf(
                undesignated.stream().map(each -> selfDesignated(each, compact)).toList()));
    }

    /** A subclass may have a designator that the range lacks. */
    private ObjectNode selfDesignated(LinkedClass target, boolean compact) {
        ObjectNode schema = emitter.classes.ref(target, compact);
        Slot designator = target.designator();
        if (designator != null && !statesItsValues(designator)) {
            schema.putObject("properties").set(designator.property(), allowed(designator, List.of(target), true));
        }
        return schema;
    }

    /** One {@code if} for each class gives one branch's errors, where {@code anyOf} would give those of all. */
    private ObjectNode dispatch(LinkedClass range, Slot designator, List<LinkedClass> undesignated, boolean compact) {
        String property = designator.property();
        List<LinkedClass> candidates = concreteDescendants(range);
        ObjectNode schema = Json.typed("object");
        schema.putObject("properties").set(property, allowed(designator, candidates, !undesignated.isEmpty()));
        if (undesignated.isEmpty()) {
            schema.putArray("required").add(property);
        }
        // Several classes share a value if one inherits it, or if they share a URI.
        Map<String, List<String>> classesByValue = new LinkedHashMap<>();
        for (LinkedClass candidate : candidates) {
            candidate
                    .designatorValues()
                    .forEach(value -> classesByValue
                            .computeIfAbsent(value, same -> new ArrayList<>())
                            .add(candidate.name()));
        }
        Map<List<String>, List<String>> valuesByClasses = new LinkedHashMap<>();
        classesByValue.forEach((value, names) -> valuesByClasses
                .computeIfAbsent(names, same -> new ArrayList<>())
                .add(value));
        valuesByClasses.forEach((names, values) -> {
            List<LinkedClass> named =
                    names.stream().map(emitter.schema::classNamed).toList();
            addBranch(schema, property, names(designator, values, named.get(0)), named, compact)
                    .putArray("required")
                    .add(property);
        });
        if (!undesignated.isEmpty()) {
            addBranch(
                    schema, property, Json.absent(isList(designator) ? Form.LIST : Form.SINGLE), undesignated, compact);
        }
        return schema;
    }

    /** Adds an {@code if} and its {@code then}, and returns the {@code if}. */
    private ObjectNode addBranch(
            ObjectNode schema, String property, ObjectNode value, List<LinkedClass> classes, boolean compact) {
        ObjectNode test = Json.typed("object").set("properties", Json.with(property, value));
        schema.withArrayProperty("allOf")
                .addObject()
                .set("if", test)
                .set(
                        "then",
                        Json.anyOf(classes.stream()
                                .map(each -> emitter.classes.ref(each, compact))
                                .toList()));
        return test;
    }

    /** Returns the test that a designator names a class. A list names the most specific class in it. */
    private ObjectNode names(Slot designator, List<String> values, LinkedClass target) {
        if (!isList(designator)) {
            return Json.among(values);
        }
        ObjectNode test = Json.typed("array").set("contains", Json.among(values));
        List<String> narrower = valuesOf(concreteDescendants(target).stream()).stream()
                .filter(value -> !values.contains(value))
                .toList();
        return narrower.isEmpty() ? test : test.set("not", Json.with("contains", Json.among(narrower)));
    }

    /** Returns the schema of a designator that names one of some classes. */
    ObjectNode allowed(Slot designator, List<LinkedClass> candidates, boolean optional) {
        SlotExpression expression = designator.expression();
        DeclaredAdvice advice = expression.range() instanceof Range.OfEnum values
                ? expression.rangeAdvice().over(values.advice())
                : expression.rangeAdvice();
        // A value that names no class leaves nothing to check the object against, so it is never a mere warning.
        DeclaredAdvice words = new DeclaredAdvice(advice.rule(), advice.hint(), advice.expected(), false);
        ObjectNode schema = Json.advised(Json.among(valuesOf(candidates.stream())), words);
        if (!isList(designator)) {
            return optional ? Json.nullable(schema) : schema;
        }
        List<String> related = new ArrayList<>(valuesOf(candidates.stream()));
        candidates.forEach(each -> related.addAll(each.ancestorValues()));
        ObjectNode list = Json.typed("array").set("items", Json.advised(Json.among(related), words));
        // A misspelt name is one mistake, so only a list of known names is asked for a concrete class.
        ObjectNode known = Json.with("items", Json.among(related));
        list.set("if", optional ? known.put("minItems", 1) : known).set("then", Json.with("contains", schema));
        return optional ? Json.nullable(list) : list;
    }

    private static List<String> valuesOf(Stream<LinkedClass> classes) {
        return classes.flatMap(each -> each.designatorValues().stream()).toList();
    }

    private static boolean needsDesignator(LinkedClass range, boolean compact) {
        Slot designator = range.designator();
        return designator != null && designator.isRequired() && !(compact && range.isIdentifiedBy(designator));
    }

    /** Whether the class's own definition already allows only the values that name it. */
    private static boolean statesItsValues(Slot designator) {
        return !designator.expression().statedValues().isEmpty();
    }

    private static boolean isList(Slot designator) {
        return designator.expression().members().multivalued();
    }

    private static boolean isUnion(LinkedClass target) {
        return target.alternatives() != null || !target.lineage().unionOf().isEmpty();
    }
}
