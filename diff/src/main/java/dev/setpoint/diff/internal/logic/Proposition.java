package dev.setpoint.diff.internal.logic;

import dev.setpoint.schema.spi.pattern.Term;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Set;
import tools.jackson.databind.JsonNode;

/** The outermost step of a formula. One that is about some kinds of value is true of all other kinds. */
sealed interface Proposition {
    default boolean isAbout(ValueKind kind) {
        return true;
    }

    record All(List<Formula> parts) implements Proposition {}

    record Not(Formula formula) implements Proposition {}

    /** A definition, which is read when it is first needed, since it may hold itself. */
    record Reference(Object name) implements Proposition {}

    /**
     * A constraint that cannot be stated exactly.
     *
     * @param identity tells it from others with the same bounds
     */
    record Between(Formula weaker, Formula stronger, Object identity) implements Proposition {}

    record Kinds(Set<ValueKind> kinds) implements Proposition {}

    /** The value is one of these scalars, which are keyed by their canonical text. */
    record Among(Map<String, JsonNode> values) implements Proposition {}

    record Least(BigDecimal bound, boolean exclusive) implements OfNumber {}

    record Multiple(BigDecimal step) implements OfNumber {}

    /** A text, list or object has at least this many characters, items or fields. */
    record Size(ValueKind of, long least) implements Proposition {
        @Override
        public boolean isAbout(ValueKind kind) {
            return kind == of;
        }
    }

    record Matches(Term.Group pattern) implements OfText {}

    record Formatted(String format) implements OfText {}

    /** The field is absent or meets the formula. */
    record Field(String name, Formula value) implements OfObject {}

    /** Each field whose key meets one formula has a value that meets the other. */
    record Fields(Formula keys, Formula value) implements OfObject {}

    /** Each item from one index, and before another, meets the formula. */
    record Items(int from, int until, Formula value) implements OfList {}

    /** No two items agree in these fields or, if none are named, in everything. */
    record Unique(List<String> keys) implements OfList {}

    sealed interface OfNumber extends Proposition {
        @Override
        default boolean isAbout(ValueKind kind) {
            return kind == ValueKind.INTEGER || kind == ValueKind.FRACTION;
        }
    }

    sealed interface OfText extends Proposition {
        @Override
        default boolean isAbout(ValueKind kind) {
            return kind == ValueKind.STRING;
        }
    }

    sealed interface OfObject extends Proposition {
        @Override
        default boolean isAbout(ValueKind kind) {
            return kind == ValueKind.OBJECT;
        }
    }

    sealed interface OfList extends Proposition {
        @Override
        default boolean isAbout(ValueKind kind) {
            return kind == ValueKind.ARRAY;
        }
    }
}
