package dev.setpoint.generator.internal.model;

import dev.setpoint.schema.spi.model.SchemaModel;
import java.util.function.Supplier;
import tools.jackson.databind.JsonNode;

/**
 * A schema that was asked for.
 *
 * @param model may lack imported definitions that it does not reach, if another root has them
 * @param whole gives the compiled schema with all that it imports. It is worked out on each call, since hundreds of them
 *     would not fit in memory
 * @param sole whether it is the only one, whose root class then counts even if it is imported or inferred
 * @param chosenClass whether the user has named the root class
 */
public record Root(
        SchemaOrigin origin, SchemaModel model, Supplier<JsonNode> whole, boolean sole, boolean chosenClass) {
    public Root(SchemaOrigin origin, SchemaModel model, boolean sole, boolean chosenClass) {
        this(origin, model, model::json, sole, chosenClass);
    }
}
