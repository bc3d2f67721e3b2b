package dev.setpoint.planner.internal.margo;

import dev.setpoint.planner.internal.unit.Leaves;
import dev.setpoint.schema.spi.write.YamlWriter;
import java.math.BigInteger;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;

/** Writes a chart's values so that {@code helm -f} reads them as they are meant. */
final class HelmValues {
    private static final JsonNodeFactory JSON = JsonNodeFactory.instance;

    /** Helm reads every number of a values file as a double, which holds each integer up to here. */
    private static final BigInteger GREATEST_EXACT = BigInteger.ONE.shiftLeft(53);

    private HelmValues() {}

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
}
