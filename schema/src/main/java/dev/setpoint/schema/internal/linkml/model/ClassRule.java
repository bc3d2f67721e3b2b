package dev.setpoint.schema.internal.linkml.model;

import dev.setpoint.schema.spi.model.Provenance;
import org.jspecify.annotations.Nullable;

/**
 * A rule, or the boolean operators of a class, which are a rule that always applies.
 *
 * @param declaredBy the name of the class that states it
 * @param openWorld whether the slots that the consequences name may be absent
 */
public record ClassRule(
        String declaredBy,
        @Nullable ClassExpression when,
        @Nullable ClassExpression then,
        @Nullable ClassExpression otherwise,
        boolean openWorld,
        boolean bidirectional,
        DeclaredAdvice advice,
        Provenance provenance) {}
