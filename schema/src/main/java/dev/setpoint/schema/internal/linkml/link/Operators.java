package dev.setpoint.schema.internal.linkml.link;

import dev.setpoint.schema.internal.linkml.model.Operator;
import dev.setpoint.schema.internal.linkml.syntax.Key;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;

/** The keys that the boolean operators are written with. */
final class Operators {
    static final Map<Operator, Key> KEYS = Collections.unmodifiableMap(new EnumMap<>(Map.of(
            Operator.ANY_OF, Key.ANY_OF,
            Operator.ALL_OF, Key.ALL_OF,
            Operator.EXACTLY_ONE_OF, Key.EXACTLY_ONE_OF,
            Operator.NONE_OF, Key.NONE_OF)));

    private Operators() {}

    /** Whether the operands are alternatives, and not demands that add up. */
    static boolean isChoice(Operator operator) {
        return operator == Operator.ANY_OF || operator == Operator.EXACTLY_ONE_OF;
    }
}
