package dev.setpoint.schema.internal.linkml.model;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What is asked of a slot's value.
 *
 * @param range null if the expression only constrains a value whose range is given elsewhere
 * @param constraints those of the nearest definition first
 * @param rangeAdvice the advice for failures of the range's own constraints
 */
public record SlotExpression(
        @Nullable Range range,
        List<Constraint.Group> constraints,
        DeclaredAdvice rangeAdvice,
        Presence presence,
        Inlining inlining,
        Members members) {

    /** Returns an expression that asks for a range and nothing else. */
    public static SlotExpression of(Range range) {
        return new SlotExpression(
                range, List.of(), DeclaredAdvice.NONE, Presence.UNSTATED, Inlining.UNSTATED, Members.SINGLE);
    }

    /** Returns an expression that asks for some constraints and nothing else. */
    public static SlotExpression of(List<Constraint.Group> constraints) {
        return new SlotExpression(
                null, constraints, DeclaredAdvice.NONE, Presence.UNSTATED, Inlining.UNSTATED, Members.SINGLE);
    }

    /** Returns the values that the nearest {@code equals_string} or {@code equals_string_in} allows, if any. */
    public List<String> statedValues() {
        for (Constraint.Group group : constraints) {
            for (Constraint constraint : group.constraints()) {
                if (constraint instanceof Constraint.Equals equals) {
                    return List.of(equals.value().asString());
                }
                if (constraint instanceof Constraint.Among among) {
                    return among.values();
                }
            }
        }
        return List.of();
    }

    public Stream<Constraint> demands() {
        return constraints.stream().flatMap(group -> group.constraints().stream());
    }

    /** Returns the expression's boolean operators. */
    public Stream<Constraint.Combination> combinations() {
        return demands().filter(Constraint.Combination.class::isInstance).map(Constraint.Combination.class::cast);
    }

    /** How objects that have an identifier are written. */
    public enum Inlining {
        /** As in the enclosing expression, or else by reference. */
        UNSTATED,
        INLINED,
        AS_LIST;

        public Inlining within(Inlining outer) {
            return this == UNSTATED ? outer : this;
        }
    }

    /**
     * What is asked of the elements together.
     *
     * @param refusesList whether the slot says {@code inlined_as_list: false}
     */
    public record Members(
            boolean multivalued,
            boolean refusesList,
            Cardinality cardinality,
            boolean unique,
            List<SlotExpression> all,
            List<SlotExpression> some,
            @Nullable Array array,
            DeclaredAdvice advice) {
        static final Members SINGLE = new Members(
                false, false, Cardinality.UNBOUNDED, false, List.of(), List.of(), null, DeclaredAdvice.NONE);

        public boolean hasMinimum() {
            return cardinality.min() != null;
        }

        public boolean isConstrained() {
            return !cardinality.equals(Cardinality.UNBOUNDED) || unique || !all.isEmpty() || !some.isEmpty();
        }

        public boolean isCollection() {
            return multivalued || array != null;
        }
    }

    /** Nested lists, with bounds on their depth and on the lengths of the first axes. */
    public record Array(int minDepth, @Nullable Integer maxDepth, List<Cardinality> axes) {}
}
