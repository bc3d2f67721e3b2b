package dev.setpoint.validator.spi.chart;

import dev.setpoint.schema.Finding;
import dev.setpoint.schema.spi.tree.JsonPointers;
import dev.setpoint.schema.spi.tree.Node;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Merges given values with the defaults of a chart and of its subcharts, as Helm does before it checks them. */
final class MergedValues {
    private static final JsonNodeFactory JSON = JsonNodeFactory.instance;

    private MergedValues() {}

    static ObjectNode ofAllSubcharts(ChartSource chart) {
        return merge(chart, JSON.objectNode(), (subchart, around) -> true);
    }

    static List<Finding> violations(ChartSource chart, ObjectNode given) {
        // The conditions are read with every subchart's defaults in place, and those that are off are then left out.
        ObjectNode all = merge(chart, given.deepCopy(), (subchart, around) -> true);
        Switch isOn = (subchart, around) -> isEnabled(subchart, all.at(around), all.path("tags"));
        ObjectNode values = merge(chart, given.deepCopy(), isOn);
        dropNulls(values);
        List<Finding> violations = new ArrayList<>();
        check(chart, values, "", isOn, violations);
        return violations;
    }

    /** Says whether a subchart is in use, given the JSON pointer to the values of the chart around it. */
    private interface Switch {
        boolean isOn(ChartSource.Subchart subchart, String around);
    }

    private static ObjectNode merge(ChartSource chart, ObjectNode values, Switch inUse) {
        return merge(chart, values, "", inUse);
    }

    private static ObjectNode merge(ChartSource chart, ObjectNode values, String at, Switch inUse) {
        fill(values, chart.defaults());
        for (ChartSource.Subchart subchart : chart.subcharts()) {
            JsonNode present = values.path(subchart.key());
            if (subchart.chart() != null && inUse.isOn(subchart, at) && (present.isObject() || !isSet(present))) {
                ObjectNode inner = values.withObjectProperty(subchart.key());
                ObjectNode global = JSON.objectNode();
                fill(global, values.path(DeclaredValues.GLOBAL));
                fill(global, inner.path(DeclaredValues.GLOBAL));
                inner.set(DeclaredValues.GLOBAL, global);
                merge(subchart.chart(), inner, JsonPointers.child(at, subchart.key()), inUse);
                subchart.declaration().get("import-values").items().forEach(entry -> importTo(values, entry, inner));
            }
        }
        return values;
    }

    /** Adds the defaults that the values lack. Mappings are merged, and lists are not. */
    private static void fill(ObjectNode values, JsonNode defaults) {
        defaults.forEachEntry((key, fallback) -> {
            if (values.get(key) instanceof ObjectNode mapping) {
                fill(mapping, fallback);
            } else if (!values.has(key)) {
                values.set(key, fallback.deepCopy());
            }
        });
    }

    private static void importTo(ObjectNode values, Node entry, JsonNode ofSubchart) {
        JsonNode imported = at(
                ofSubchart,
                entry.isScalar()
                        ? "exports." + entry.text()
                        : entry.get("child").text());
        List<String> keys = Arrays.asList(entry.get("parent").text().split("\\.", -1));
        Collections.reverse(keys);
        for (String key : keys) {
            imported = key.isEmpty() || !isSet(imported)
                    ? imported
                    : JSON.objectNode().set(key, imported);
        }
        fill(values, imported.deepCopy());
    }

    /** A null takes a default away. */
    private static void dropNulls(JsonNode values) {
        if (values instanceof ObjectNode mapping) {
            mapping.removeNulls().forEach(MergedValues::dropNulls);
        }
    }

    private static boolean isEnabled(ChartSource.Subchart subchart, JsonNode values, JsonNode tags) {
        for (String condition : subchart.conditions()) {
            if (at(values, condition).isBoolean()) {
                return at(values, condition).booleanValue();
            }
        }
        List<JsonNode> set = subchart.tags().stream()
                .map(tags::path)
                .filter(JsonNode::isBoolean)
                .toList();
        return set.isEmpty() || set.stream().anyMatch(JsonNode::booleanValue);
    }

    private static void check(ChartSource chart, JsonNode values, String at, Switch inUse, List<Finding> violations) {
        for (Finding error : chart.schema().errorsIn(values)) {
            violations.add(new Finding(
                    error.rule(),
                    error.severity(),
                    error.message(),
                    error.hint(),
                    chart.name(),
                    error.span(),
                    at + error.pointer(),
                    null));
        }
        for (ChartSource.Subchart subchart : chart.subcharts()) {
            JsonNode inner = values.path(subchart.key());
            if (subchart.chart() != null && inner.isObject() && inUse.isOn(subchart, at)) {
                check(subchart.chart(), inner, JsonPointers.child(at, subchart.key()), inUse, violations);
            }
        }
    }

    private static JsonNode at(JsonNode values, String dottedPath) {
        JsonNode value = values;
        for (String key : dottedPath.split("\\.", -1)) {
            value = value.path(key);
        }
        return value;
    }

    private static boolean isSet(JsonNode value) {
        return !value.isMissingNode() && !value.isNull();
    }
}
