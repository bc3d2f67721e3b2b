package dev.setpoint.validator.internal.margo.value;

import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.NodeValues;
import dev.setpoint.validator.spi.names.margo.ValidationSchemaFields;
import java.math.BigDecimal;
import java.util.Optional;

/** Something about a value that a validation schema can bound. */
public enum Measure {
    LENGTH(ValidationSchemaFields.MIN_LENGTH, ValidationSchemaFields.MAX_LENGTH),
    VALUE(ValidationSchemaFields.MIN_VALUE, ValidationSchemaFields.MAX_VALUE),
    PRECISION(ValidationSchemaFields.MIN_PRECISION, ValidationSchemaFields.MAX_PRECISION);

    private final String least;
    private final String most;

    Measure(String least, String most) {
        this.least = least;
        this.most = most;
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
