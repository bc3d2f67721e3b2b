package dev.setpoint.validator.internal.ankaios.template;

import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** What a tag works out: a path, a literal, or the call of a helper. */
sealed interface Expression {

    /**
     * A path to a value.
     *
     * @param up the number of leading {@code ../}
     * @param segments the keys and indexes, without {@code this}
     */
    record Reference(String written, Origin origin, int up, List<String> segments) implements Expression {}

    /** Where a path starts. */
    enum Origin {
        /** A block parameter, or else the current item. */
        CONTEXT,
        /** {@code @root.} */
        ROOT,
        /** A variable of a loop, such as {@code @index}. */
        LOOP
    }

    record Literal(JsonNode value) implements Expression {}

    record Call(String name, List<Expression> arguments, Map<String, Expression> named) implements Expression {}
}
