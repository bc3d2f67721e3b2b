package dev.setpoint.schema.view;

import dev.setpoint.schema.spi.model.SchemaModel;
import tools.jackson.databind.JsonNode;

/** A permissible value of an enum. Its name is its text. */
public final class EnumValueView extends ElementView {

    EnumValueView(SchemaModel model, JsonNode schema, String text) {
        super(model, schema, text);
    }
}
