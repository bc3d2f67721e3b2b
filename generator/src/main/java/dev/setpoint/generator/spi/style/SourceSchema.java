package dev.setpoint.generator.spi.style;

import dev.setpoint.schema.spi.model.SchemaModel;
import tools.jackson.databind.JsonNode;

/** A schema that the generator was asked for, with all that it imports compiled in. */
public interface SourceSchema {

    /**
     * Where the class of a definition belongs.
     *
     * @param schema the name of the file that defines it, which is the same whichever root imports it
     * @param exists whether the class has been generated elsewhere
     */
    record Home(String schema, String packageName, boolean exists) {}

    String name();

    SchemaModel model();

    Home homeOf(JsonNode definition);
}
