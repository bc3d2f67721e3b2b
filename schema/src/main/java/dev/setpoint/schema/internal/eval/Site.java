package dev.setpoint.schema.internal.eval;

import com.networknt.schema.Schema;
import com.networknt.schema.SchemaContext;
import com.networknt.schema.SchemaLocation;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.BooleanNode;

/** A keyword in a schema, at the time that networknt asks for its validator. */
record Site(String keyword, JsonNode value, SchemaLocation location, Schema schema, SchemaContext context) {

    Schema subschema() {
        return context.newSchema(location, value, schema);
    }

    Schema subschema(int index) {
        return context.newSchema(location.append(index), value.get(index), schema);
    }

    Schema subschema(String name) {
        return context.newSchema(location.append(name), value.get(name), schema);
    }

    /** Returns the subschema of a keyword beside this one; where there is none, the schema that allows anything. */
    Schema beside(String other) {
        JsonNode json = schema.getSchemaNode().path(other);
        return context.newSchema(
                schema.getSchemaLocation().append(other), json.isMissingNode() ? BooleanNode.TRUE : json, schema);
    }
}
