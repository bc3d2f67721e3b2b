package dev.setpoint.schema.spi.load;

import dev.setpoint.schema.spi.model.SchemaModel;

/**
 * One version of one CustomResourceDefinition.
 *
 * @param model its schema alone, whose root definition is named after the kind
 */
public record ServedVersion(String group, String kind, String version, SchemaModel model) {

    String apiVersion() {
        return group + "/" + version;
    }

    /** Returns the name that tells it from the kind's other versions. */
    public String name() {
        return kind + "." + version;
    }
}
