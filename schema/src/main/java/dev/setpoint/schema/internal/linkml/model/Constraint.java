package dev.setpoint.schema.internal.linkml.model;

import dev.setpoint.schema.spi.tree.Located;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A demand on one value, which is one element if the slot is multivalued. */
public sealed interface Constraint {
    /** The pattern, in ECMAScript's syntax, occurs in the value. */
    record Matches(String pattern) implements Constraint {
        // Linking a record's own methods takes the JVM longer than comparing all the patterns of a schema.
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Matches it && pattern.equals(it.pattern);
        }

        @Override
        public int hashCode() {
            return pattern.hashCode();
        }
    }

    record AtLeast(BigDecimal bound) implements Constraint {}

    record AtMost(BigDecimal bound) implements Constraint {}

    record Equals(JsonNode value) implements Constraint {}

    record Among(List<String> values) implements Constraint {}

    record Combination(Operator operator, List<SlotExpression> operands) implements Constraint {}

    /** From {@code range_expression}. */
    record Satisfies(ClassExpression expression, Located place) implements Constraint {}

    /** The constraints that one element states, which share its advice. */
    record Group(List<Constraint> constraints, DeclaredAdvice advice) {
        public Group advisedBy(DeclaredAdvice nearer) {
            return new Group(constraints, nearer.over(advice));
        }
    }
}
