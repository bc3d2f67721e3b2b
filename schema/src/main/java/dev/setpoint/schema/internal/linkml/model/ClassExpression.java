package dev.setpoint.schema.internal.linkml.model;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What is asked of an object.
 *
 * @param isA the name of a class that it must be an instance of
 * @param conditions by the name of the slot
 * @param advice counts if the expression is an operand
 */
public record ClassExpression(
        @Nullable String isA,
        Map<String, SlotExpression> conditions,
        List<Combination> combinations,
        DeclaredAdvice advice) {

    private static final ClassExpression ALWAYS = new ClassExpression(null, Map.of(), List.of(), DeclaredAdvice.NONE);

    public static final ClassExpression NEVER = new ClassExpression(
            null, Map.of(), List.of(new Combination(Operator.NONE_OF, List.of(ALWAYS))), DeclaredAdvice.NONE);

    public boolean isEmpty() {
        return isA == null && conditions.isEmpty() && combinations.isEmpty();
    }

    public record Combination(Operator operator, List<ClassExpression> operands) {}
}
