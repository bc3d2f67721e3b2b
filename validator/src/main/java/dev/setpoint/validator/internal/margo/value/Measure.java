package dev.setpoint.validator.internal.margo.value;

import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.NodeValues;
import java.math.BigDecimal;
import java.util.Optional;

/** Something about a value that a validation schema can bound. */
public enum Measure {
    LENGTH("Length"),
    VALUE("Value"),
    PRECISION("Precision");

    private final String least;
    private final String most;

    Measure(String suffix) {
        this.least = "min" + suffix;
        this.most = "max" + suffix;
    }

    /** Returns the schema's key for the upper or the lower bound. */
    public String key(boolean upper) {
        return upper ? most : least;
    }

    /** Measures a scalar of a type. Empty if the measure does not apply to the type. */
    Optional<BigDecimal> of(Node scalar, ValueType type) {
        String text = scalar.text();
        return switch (this) {
            case LENGTH ->
                type == ValueType.STRING
                        ? Optional.of(BigDecimal.valueOf(text.codePointCount(0, text.length())))
                        : Optional.empty();
            case VALUE ->
                type == ValueType.INTEGER || type == ValueType.DOUBLE ? NodeValues.number(scalar) : Optional.empty();
            case PRECISION ->
                type == ValueType.DOUBLE
                        ? NodeValues.number(scalar).map(number -> BigDecimal.valueOf(Math.max(0, number.scale())))
                        : Optional.empty();
        };
    }
}
