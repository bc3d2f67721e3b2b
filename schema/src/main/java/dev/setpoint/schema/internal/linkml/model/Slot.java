package dev.setpoint.schema.internal.linkml.model;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * A slot as one class has it.
 *
 * @param property its key in data
 */
public record Slot(
        String name,
        String property,
        SlotExpression expression,
        Set<Role> roles,
        @Nullable JsonNode defaultValue,
        Documentation documentation) {

    public enum Role {
        IDENTIFIER,
        KEY,
        DESIGNATOR,
        RECOMMENDED,
        SENSITIVE,
        /** It is annotated as the slot that a dict's simple form sets. */
        DICT_VALUE
    }

    public boolean is(Role role) {
        return roles.contains(role);
    }

    public boolean isRequired() {
        return expression.presence() == Presence.REQUIRED;
    }
}
