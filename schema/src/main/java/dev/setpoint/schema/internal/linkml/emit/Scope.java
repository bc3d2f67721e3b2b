package dev.setpoint.schema.internal.linkml.emit;

import dev.setpoint.schema.internal.linkml.model.LinkedClass;
import dev.setpoint.schema.internal.linkml.model.Range;
import dev.setpoint.schema.internal.linkml.model.Slot;
import dev.setpoint.schema.internal.linkml.model.SlotExpression;
import org.jspecify.annotations.Nullable;

/**
 * What the expressions around a value have settled about it.
 *
 * @param inDict whether the value is an entry of a dict, whose key supplies its identifier
 */
record Scope(@Nullable Range range, SlotExpression.Inlining inlining, boolean inDict) {
    static final Scope TOP = new Scope(null, SlotExpression.Inlining.UNSTATED, false);

    Scope enter(SlotExpression expression) {
        return new Scope(
                expression.range() != null ? expression.range() : range,
                expression.inlining().within(inlining),
                inDict);
    }

    Scope elementOf(Form form) {
        return new Scope(range, inlining, form == Form.DICT);
    }

    /** Whether the value is an identifier that stands for an object of this class. */
    boolean refersTo(LinkedClass target) {
        Slot identifier = target.identifier();
        return !inDict
                && inlining == SlotExpression.Inlining.UNSTATED
                && identifier != null
                && identifier.is(Slot.Role.IDENTIFIER);
    }
}
