package dev.setpoint.schema.view;

import dev.setpoint.schema.spi.model.SchemaModel;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** An enum. */
public final class EnumView extends ElementView {

    EnumView(SchemaModel model, JsonNode schema, String name) {
        super(model, schema, name);
    }

    /** Returns the permissible values in their order, inherited ones included. */
    public List<EnumValueView> values() {
        if (model.isLinkml()) {
            return SchemaModel.facts(schema)
                    .path("values")
                    .propertyStream()
                    .map(value -> new EnumValueView(model, value.getValue(), value.getKey()))
                    .toList();
        }
        return schema.path("enum")
                .valueStream()
                .filter(JsonNode::isString)
                .map(value -> new EnumValueView(model, value, value.stringValue()))
                .toList();
    }

    /** Whether other values pass too, as in an enum that takes its values from an ontology. */
    public boolean isOpen() {
        return !schema.has("enum") && !schema.has("not");
    }
}
