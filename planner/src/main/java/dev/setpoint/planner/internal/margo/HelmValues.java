package dev.setpoint.planner.internal.margo;

import dev.setpoint.planner.internal.unit.Leaves;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Trees;
import dev.setpoint.schema.spi.write.YamlWriter;
import dev.setpoint.validator.spi.margo.view.Step;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Builds a chart's values as {@code helm --set} does, and writes them so that {@code helm -f} reads them alike. */
final class HelmValues {
    private static final JsonNodeFactory JSON = JsonNodeFactory.instance;

    /** Helm reads every number of a values file as a double, which holds each integer up to here. */
    private static final BigInteger GREATEST_EXACT = BigInteger.ONE.shiftLeft(53);

    private HelmValues() {}

    /** Types a value that has no {@code dataType}, from its text alone. */
    static JsonNode typedAsSet(Node value) {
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
    static int put(ObjectNode values, List<Step> path, JsonNode value) {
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

    /** Whether Helm would round this number, or one in this list, if it read it from a file. */
    static boolean wouldBeRounded(JsonNode value) {
        return value.isIntegralNumber()
                ? value.bigIntegerValue().abs().compareTo(GREATEST_EXACT) > 0
                : value.valueStream().anyMatch(HelmValues::wouldBeRounded);
    }

    /** Writes {@code values.yaml}. An integer that Helm would round goes in quotes, which keeps its digits. */
    static String write(JsonNode values) {
        return YamlWriter.write(
                Leaves.replace(values, leaf -> wouldBeRounded(leaf) ? JSON.stringNode(leaf.asString()) : leaf));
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
}
