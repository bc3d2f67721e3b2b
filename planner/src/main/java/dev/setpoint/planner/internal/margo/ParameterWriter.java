package dev.setpoint.planner.internal.margo;

import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Trees;
import dev.setpoint.validator.spi.margo.view.Client;
import dev.setpoint.validator.spi.margo.view.HelmSet;
import dev.setpoint.validator.spi.margo.view.Provider;
import dev.setpoint.validator.spi.margo.view.Settings;
import java.math.BigDecimal;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;

/** Writes a parameter's value in its type, since the reference client passes on whatever type the YAML has. */
public record ParameterWriter(Settings settings, Provider provider, Findings findings) {
    private static final RuleId RETYPED = RuleId.of("parameter.retyped");
    private static final JsonNodeFactory JSON = JsonNodeFactory.instance;

    public JsonNode write(String name, Node value) {
        if (!value.isList() && !settings.takesList(name)) {
            return scalar(name, value);
        }
        ArrayNode list = JSON.arrayNode();
        value.items().forEach(item -> list.add(scalar(name, item)));
        return list;
    }

    private JsonNode scalar(String name, Node scalar) {
        if (!scalar.hasValue()) {
            return JSON.stringNode("");
        }
        JsonNode typed = settings.typed(name, scalar).orElseGet(() -> asWritten(scalar));
        if (provider == Provider.COMPOSE && !Client.printedByGo(typed).equals(typed.asString())) {
            // A variable is text in the end, and the reference client would make 1.048576e+06 of this number.
            return JSON.stringNode(typed.asString());
        }
        if (typed.isFloatingPointNumber() && settings.hasSchema(name)) {
            // Without the description, `2.50` would be read as text, and with a warning.
            return JSON.numberNode(
                    new BigDecimal(typed.decimalValue().stripTrailingZeros().toPlainString()));
        }
        if (provider == Provider.HELM && typed.isString() && settings.hasSchema(name)) {
            warnIfRetyped(name, scalar);
        }
        return typed;
    }

    /** With no {@code dataType}, a value keeps its YAML type unless that would change its text, as with {@code 007}. */
    private static JsonNode asWritten(Node scalar) {
        JsonNode typed = Trees.toJson(scalar);
        return typed.asString().equals(scalar.text()) ? typed : JSON.stringNode(scalar.text());
    }

    private void warnIfRetyped(String name, Node text) {
        JsonNode guessed = HelmSet.typedAsSet(text);
        if (!guessed.isString()) {
            findings.warning(
                    RETYPED,
                    text,
                    "parameter " + Words.quote(name) + " is text, but a device without the description reads "
                            + findings.quote(text) + " as "
                            + (guessed.isNull() ? "null" : guessed.isBoolean() ? "a boolean" : "a number"),
                    "make sure that the chart quotes it; a device that follows the specification types a value as"
                            + " `helm --set` does");
        }
    }
}
