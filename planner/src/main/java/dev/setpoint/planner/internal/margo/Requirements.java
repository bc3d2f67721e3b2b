package dev.setpoint.planner.internal.margo;

import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Trees;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Translates a profile's needs between {@code requiredResources} and rc3's {@code deviceConstraints}. */
final class Requirements {
    private static final JsonNodeFactory JSON = JsonNodeFactory.instance;
    private static final List<String> EQUIPMENT = List.of("peripherals", "interfaces");
    private static final Set<String> PERIPHERAL_KEYS = Set.of("/type", "/manufacturer", "/model");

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
                capacity.set(need.name(), need.name().equals("cpu") ? cpu(need) : Trees.toJson(need));
            }
        }
        ObjectNode constraints = JSON.objectNode();
        if (!capacity.isEmpty()) {
            constraints.set("capacityRequirements", capacity);
        }
        if (!expressions.isEmpty()) {
            constraints
                    .putArray("eligibilityRules")
                    .addObject()
                    .putObject("propertySelector")
                    .set("matchExpressions", expressions);
        }
        return constraints;
    }

    /** Keeps the capacity, and those expressions of a lone rule that ask for a piece of equipment. */
    JsonNode asResources(Node constraints) {
        ObjectNode resources = JSON.objectNode();
        constraints
                .get("capacityRequirements")
                .members()
                .forEach(need -> resources.set(need.name(), Trees.toJson(need)));
        Node rules = constraints.get("eligibilityRules");
        if (rules.items().size() > 1) {
            losses.dropped(rules, "a choice among several `eligibilityRules`");
            return resources;
        }
        Node labels = rules.get(0).get("labelSelector");
        if (labels.hasValue()) {
            losses.dropped(labels, "a `labelSelector` of `eligibilityRules`");
        }
        for (Node expression :
                rules.get(0).at("propertySelector", "matchExpressions").items()) {
            String key = expression.get("key").text();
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
        for (Node architecture : need.get("architectures").items()) {
            boolean renamed = architecture.text().equals("x86_64");
            if (renamed) {
                losses.rewritten(architecture, "`x86_64`", "`amd64`");
            }
            architectures.add(renamed ? "amd64" : architecture.text());
        }
        if (!architectures.isEmpty()) {
            architectures.forEach(cpu.putArray("architectures")::add);
        }
        return cpu;
    }

    private void addExpressions(Node list, ArrayNode expressions) {
        int before = expressions.size();
        for (Node item : list.items()) {
            // No device can report `other`, so an expression on it would rule out every one.
            if (item.get("type").text().equals("other")) {
                losses.dropped(item, "an item of " + Words.quote(list.name()) + " whose type is `other`");
                continue;
            }
            ArrayNode tests = expressions
                    .addObject()
                    .put("key", "/" + list.name())
                    .put("operator", "ContainsAll")
                    .putObject("itemSelector")
                    .putArray("matchExpressions");
            item.members().stream()
                    .filter(Node::hasValue)
                    .forEach(field -> tests.addObject()
                            .put("key", "/" + field.name())
                            .put("operator", "In")
                            .putArray("values")
                            .add(field.text()));
        }
        if (expressions.size() > before) {
            losses.rewritten(list, Words.quote(list.name()), "expressions of `eligibilityRules`");
        }
    }

    private static Optional<JsonNode> equipment(Node expression) {
        Set<String> keys = switch (expression.get("key").text()) {
            case "/peripherals" -> PERIPHERAL_KEYS;
            case "/interfaces" -> Set.of("/type");
            default -> Set.of();
        };
        List<Node> tests = expression.at("itemSelector", "matchExpressions").items();
        if (!expression.get("operator").text().equals("ContainsAll") && tests.size() != 1) {
            return Optional.empty();
        }
        ObjectNode item = JSON.objectNode();
        for (Node test : tests) {
            String key = test.get("key").text();
            Node values = test.get("values");
            boolean equality = test.get("operator").text().equals("In")
                    && values.items().size() == 1
                    && values.get(0).isString();
            if (!equality || !keys.contains(key) || item.has(key.substring(1))) {
                return Optional.empty();
            }
            item.put(key.substring(1), values.get(0).text());
        }
        return item.has("type") ? Optional.of(item) : Optional.empty();
    }
}
