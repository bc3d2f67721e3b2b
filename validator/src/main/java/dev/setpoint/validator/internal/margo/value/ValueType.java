package dev.setpoint.validator.internal.margo.value;

import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.NodeValues;
import dev.setpoint.schema.spi.tree.Scalars;
import dev.setpoint.schema.spi.tree.Trees;
import dev.setpoint.validator.spi.names.margo.DataTypeValues;
import java.util.Optional;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;

/** The type of a parameter's value, or of each element if it is a list. */
public enum ValueType {
    STRING("text"),
    INTEGER("an integer"),
    DOUBLE("a number"),
    BOOLEAN("`true` or `false`");

    private final String phrase;

    ValueType(String phrase) {
        this.phrase = phrase;
    }

    static Optional<ValueType> ofDataType(String dataType) {
        return switch (dataType) {
            case DataTypeValues.STRING, DataTypeValues.ARRAY_STRING -> Optional.of(STRING);
            case DataTypeValues.INTEGER, DataTypeValues.ARRAY_INTEGER -> Optional.of(INTEGER);
            case DataTypeValues.DOUBLE, DataTypeValues.ARRAY_DOUBLE -> Optional.of(DOUBLE);
            case DataTypeValues.BOOLEAN, DataTypeValues.ARRAY_BOOLEAN -> Optional.of(BOOLEAN);
            default -> Optional.empty();
        };
    }

    public String phrase() {
        return phrase;
    }

    /** Reads a scalar as this type, whether or not it is quoted. Empty if it is not of the type. */
    public Optional<JsonNode> read(Node scalar) {
        if (!scalar.isScalar()) {
            return Optional.empty();
        }
        String text = scalar.text();
        return switch (this) {
            case STRING -> Optional.of(JsonNodeFactory.instance.stringNode(text));
            case INTEGER ->
                NodeValues.number(scalar)
                        .filter(number -> number.scale() == 0 && !text.contains("."))
                        .map(Trees::number);
            case DOUBLE -> NodeValues.number(scalar).map(Trees::number);
            case BOOLEAN ->
                Scalars.kindOf(text) == Node.Kind.BOOLEAN
                        ? Optional.of(JsonNodeFactory.instance.booleanNode(Boolean.parseBoolean(text)))
                        : Optional.empty();
        };
    }

    /** Returns text that is equal for two scalars exactly when they are the same value of this type. */
    public String canonical(Node scalar) {
        return read(scalar)
                .map(value -> value.isNumber()
                        ? value.decimalValue().stripTrailingZeros().toString()
                        : value.asString())
                .orElse(scalar.text());
    }
}
