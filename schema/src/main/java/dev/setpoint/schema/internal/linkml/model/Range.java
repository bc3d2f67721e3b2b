package dev.setpoint.schema.internal.linkml.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The kind of value that a slot holds. */
public sealed interface Range {
    record Any() implements Range {}

    /**
     * A type, with the constraints of its ancestors, nearest first.
     *
     * @param builtIn the built-in type at the root of its ancestry; null for a union of types
     * @param isAssumed whether the schema gives no range at all, so that text is expected but any value passes
     */
    record OfType(
            @Nullable String builtIn,
            boolean isAssumed,
            List<Constraint.Group> constraints,
            Documentation documentation)
            implements Range {

        public OfType assumed() {
            return new OfType(builtIn, true, constraints, documentation);
        }

        public OfType onlyWarningOf(List<Constraint> some) {
            List<Constraint.Group> groups = new ArrayList<>();
            for (Constraint.Group group : constraints) {
                Map<Boolean, List<Constraint>> parts =
                        group.constraints().stream().collect(Collectors.partitioningBy(some::contains));
                parts.forEach((warns, part) -> groups.add(
                        new Constraint.Group(part, group.advice().over(new DeclaredAdvice(null, null, null, warns)))));
            }
            return new OfType(builtIn, isAssumed, groups, documentation);
        }

        public @Nullable String jsonType() {
            return builtIn == null
                    ? null
                    : switch (builtIn) {
                        case "integer", "boolean" -> builtIn;
                        case "float", "double", "decimal" -> "number";
                        default -> "string";
                    };
        }
    }

    /**
     * An enum.
     *
     * @param name as the schema writes it
     * @param values the permissible values
     * @param open whether any string passes, because the values are not all known
     */
    record OfEnum(
            String name,
            String origin,
            Map<String, Documentation> values,
            boolean open,
            DeclaredAdvice advice,
            Documentation documentation)
            implements Range {}

    /** A class, by its name, since classes refer to each other in cycles. */
    record OfClass(String name) implements Range {}
}
