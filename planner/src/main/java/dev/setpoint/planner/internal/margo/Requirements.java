package dev.setpoint.planner.internal.margo;

import static dev.setpoint.validator.spi.names.margo.RequiredCpuFields.ARCHITECTURES;
import static dev.setpoint.validator.spi.names.margo.RequiredResourcesFields.CPU;
import static dev.setpoint.validator.spi.names.margo.RequiredResourcesFields.INTERFACES;
import static dev.setpoint.validator.spi.names.margo.RequiredResourcesFields.PERIPHERALS;
import static dev.setpoint.validator.spi.names.margo.rc3.OperatorValues.CONTAINS_ALL;
import static dev.setpoint.validator.spi.names.margo.rc3.OperatorValues.IN;
import static dev.setpoint.validator.spi.names.margo.rc3.SelectorFields.MATCH_EXPRESSIONS;

import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Trees;
import dev.setpoint.validator.spi.names.margo.RequiredArchitectureValues;
import dev.setpoint.validator.spi.names.margo.RequiredPeripheralFields;
import dev.setpoint.validator.spi.names.margo.rc3.DeviceConstraintsFields;
import dev.setpoint.validator.spi.names.margo.rc3.EligibilityRuleFields;
import dev.setpoint.validator.spi.names.margo.rc3.MatchExpressionFields;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Translates a profile's needs between {@code requiredResources} and rc3's {@code deviceConstraints}. */
final class Requirements {
    private static final JsonNodeFactory JSON = JsonNodeFactory.instance;
    private static final List<String> EQUIPMENT = List.of(PERIPHERALS, INTERFACES);
    private static final Set<String> PERIPHERAL_KEYS =
            RequiredPeripheralFields.all().stream().map(name -> "/" + name).collect(Collectors.toUnmodifiableSet());

    private final Losses losses;

    Requirements(Losses losses) {
        this.losses = losses;
    }

    /** Each piece of equipment becomes an expression of one rule, which a device meets exactly when it has them all. */
    JsonNode asConstraints(Node resources) {
        ObjectNode capacity = JSON.objectNode();
        ArrayNode expressions = JSON.arrayNode();
        for (Node need : resources.members()) {
            if (EQUIPMENT.contains(need.name())) {
                addExpressions(need, expressions);
            } else if (need.hasValue()) {
                capacity.set(need.name(), need.name().equals(CPU) ? cpu(need) : Trees.toJson(need));
            }
        }
        ObjectNode constraints = JSON.objectNode();
        if (!capacity.isEmpty()) {
            constraints.set(DeviceConstraintsFields.CAPACITY_REQUIREMENTS, capacity);
        }
        if (!expressions.isEmpty()) {
            constraints
                    .putArray(DeviceConstraintsFields.ELIGIBILITY_RULES)
                    .addObject()
                    .putObject(EligibilityRuleFields.PROPERTY_SELECTOR)
                    .set(MATCH_EXPRESSIONS, expressions);
        }
        return constraints;
    }

    /** Keeps the capacity, and those expressions of a lone rule that ask for a piece of equipment. */
    JsonNode asResources(Node constraints) {
        ObjectNode resources = JSON.objectNode();
        constraints
                .get(DeviceConstraintsFields.CAPACITY_REQUIREMENTS)
                .members()
                .forEach(need -> resources.set(need.name(), Trees.toJson(need)));
        Node rules = constraints.get(DeviceConstraintsFields.ELIGIBILITY_RULES);
        if (rules.items().size() > 1) {
            losses.dropped(rules, "a choice among several `eligibilityRules`");
            return resources;
        }
        Node labels = rules.get(0).get(EligibilityRuleFields.LABEL_SELECTOR);
        if (labels.hasValue()) {
            losses.dropped(labels, "a `labelSelector` of `eligibilityRules`");
        }
        for (Node expression : rules.get(0)
                .at(EligibilityRuleFields.PROPERTY_SELECTOR, MATCH_EXPRESSIONS)
                .items()) {
            String key = expression.get(MatchExpressionFields.KEY).text();
            equipment(expression)
                    .ifPresentOrElse(
                            item -> resources
                                    .withArrayProperty(key.substring(1))
                                    .add(item),
                            () -> losses.dropped(
                                    expression, "the `eligibilityRules` expression on " + Words.quote(key)));
        }
        return resources;
    }

    /** Returns a processor's need as the revisions after pr1 spell it. */
    JsonNode cpu(Node need) {
        ObjectNode cpu = (ObjectNode) Trees.toJson(need);
        Set<String> architectures = new LinkedHashSet<>();
        for (Node architecture : need.get(ARCHITECTURES).items()) {
            boolean renamed = architecture.text().equals(RequiredArchitectureValues.X86_64);
            if (renamed) {
                losses.rewritten(architecture, "`x86_64`", "`amd64`");
            }
            architectures.add(renamed ? RequiredArchitectureValues.AMD64 : architecture.text());
        }
        if (!architectures.isEmpty()) {
            architectures.forEach(cpu.putArray(ARCHITECTURES)::add);
        }
        return cpu;
    }

    private void addExpressions(Node list, ArrayNode expressions) {
        int before = expressions.size();
        for (Node item : list.items()) {
            // No device can report `other`, so an expression on it would rule out every one.
            if (item.get(RequiredPeripheralFields.TYPE).text().equals(RequiredArchitectureValues.OTHER)) {
                losses.dropped(item, "an item of " + Words.quote(list.name()) + " whose type is `other`");
                continue;
            }
            ArrayNode tests = expressions
                    .addObject()
                    .put(MatchExpressionFields.KEY, "/" + list.name())
                    .put(MatchExpressionFields.OPERATOR, CONTAINS_ALL)
                    .putObject(MatchExpressionFields.ITEM_SELECTOR)
                    .putArray(MATCH_EXPRESSIONS);
            item.members().stream()
                    .filter(Node::hasValue)
                    .forEach(field -> tests.addObject()
                            .put(MatchExpressionFields.KEY, "/" + field.name())
                            .put(MatchExpressionFields.OPERATOR, IN)
                            .putArray(MatchExpressionFields.VALUES)
                            .add(field.text()));
        }
        if (expressions.size() > before) {
            losses.rewritten(list, Words.quote(list.name()), "expressions of `eligibilityRules`");
        }
    }

    private static Optional<JsonNode> equipment(Node expression) {
        Set<String> keys = switch (expression.get(MatchExpressionFields.KEY).text()) {
            case "/" + PERIPHERALS -> PERIPHERAL_KEYS;
            case "/" + INTERFACES -> Set.of("/" + RequiredPeripheralFields.TYPE);
            default -> Set.of();
        };
        List<Node> tests = expression
                .at(MatchExpressionFields.ITEM_SELECTOR, MATCH_EXPRESSIONS)
                .items();
        if (!expression.get(MatchExpressionFields.OPERATOR).text().equals(CONTAINS_ALL) && tests.size() != 1) {
            return Optional.empty();
        }
        ObjectNode item = JSON.objectNode();
        for (Node test : tests) {
            String key = test.get(MatchExpressionFields.KEY).text();
            Node values = test.get(MatchExpressionFields.VALUES);
            boolean equality = test.get(MatchExpressionFields.OPERATOR).text().equals(IN)
                    && values.items().size() == 1
                    && values.get(0).isString();
            if (!equality || !keys.contains(key) || item.has(key.substring(1))) {
                return Optional.empty();
            }
            item.put(key.substring(1), values.get(0).text());
        }
        return item.has(RequiredPeripheralFields.TYPE) ? Optional.of(item) : Optional.empty();
    }
}
