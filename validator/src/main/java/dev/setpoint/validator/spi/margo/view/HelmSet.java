package dev.setpoint.validator.spi.margo.view;

import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Trees;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Builds a chart's values as {@code helm --set} does. */
public final class HelmSet {
    private static final JsonNodeFactory JSON = JsonNodeFactory.instance;
    private static final BigDecimal LEAST_WITH_EXPONENT = BigDecimal.valueOf(1_000_000);

    private HelmSet() {}

    /** Types a parameter's value by its {@code dataType}, or else from its text alone. */
    public static JsonNode valueOf(Parameter parameter, Optional<Settings> settings) {
        Node written = parameter.value();
        return settings.flatMap(known -> known.takesList(parameter.name()) && !written.isList()
                        ? Optional.<JsonNode>of(JSON.arrayNode())
                        : known.typed(parameter.name(), written))
                .orElseGet(() -> typedAsSet(written));
    }

    /** Types a value from its text alone. */
    public static JsonNode typedAsSet(Node value) {
        if (value.isList()) {
            ArrayNode list = JSON.arrayNode();
            value.items().forEach(item -> list.add(typedAsSet(item)));
            return list;
        }
        String text = value.text();
        if (text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false")) {
            return JSON.booleanNode(text.equalsIgnoreCase("true"));
        } else if (text.equalsIgnoreCase("null")) {
            return JSON.nullNode();
        }
        return isInt64(text) ? Trees.number(new BigDecimal(text)) : JSON.stringNode(text);
    }

    /** Puts a value at the end of a path, and returns how many nulls it took to make lists long enough. */
    public static int put(ObjectNode values, List<Step> path, JsonNode value) {
        int padding = 0;
        JsonNode parent = values;
        for (int i = 0; i < path.size(); i++) {
            Step step = path.get(i);
            JsonNode child = i + 1 == path.size() ? value : containerFor(path.get(i + 1), at(parent, step));
            if (step instanceof Step.Index index) {
                ArrayNode list = (ArrayNode) parent;
                padding += Math.max(0, index.position() - list.size());
                while (list.size() <= index.position()) {
                    list.addNull();
                }
                list.set(index.position(), child);
            } else {
                ((ObjectNode) parent).set(((Step.Key) step).name(), child);
            }
            parent = child;
        }
        return padding;
    }

    /** Helm keeps {@code 007} as text, though not {@code -007}. */
    private static boolean isInt64(String text) {
        int first = text.startsWith("-") || text.startsWith("+") ? 1 : 0;
        if ((text.startsWith("0") && text.length() > 1)
                || !text.chars().skip(first).allMatch(c -> c >= '0' && c <= '9')) {
            return false;
        }
        try {
            Long.parseLong(text);
            return true;
        } catch (NumberFormatException emptyOrTooLarge) {
            return false;
        }
    }

    private static JsonNode at(JsonNode parent, Step step) {
        return step instanceof Step.Index index ? parent.path(index.position()) : parent.path(((Step.Key) step).name());
    }

    private static JsonNode containerFor(Step next, JsonNode present) {
        if (next instanceof Step.Index) {
            return present.isArray() ? present : JSON.arrayNode();
        }
        return present.isObject() ? present : JSON.objectNode();
    }

    /** Whether this is, or holds, a number that a template prints with an exponent when it comes as a double. */
    public static boolean hasLargeNumber(JsonNode value) {
        return value.isNumber()
                ? value.decimalValue().abs().compareTo(LEAST_WITH_EXPONENT) >= 0
                : value.valueStream().anyMatch(HelmSet::hasLargeNumber);
    }
}
