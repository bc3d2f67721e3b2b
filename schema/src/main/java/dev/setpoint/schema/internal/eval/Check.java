package dev.setpoint.schema.internal.eval;

import com.networknt.schema.path.NodePath;
import tools.jackson.databind.JsonNode;

/** What one of our own keywords does with a value. */
interface Check {
    void apply(Run run, JsonNode value, NodePath at);
}
