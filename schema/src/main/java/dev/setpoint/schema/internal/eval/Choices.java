package dev.setpoint.schema.internal.eval;

import dev.setpoint.schema.spi.write.JsonWriter;
import java.util.HashSet;
import java.util.Set;
import tools.jackson.databind.JsonNode;

/** The values of an {@code enum} or a {@code const}. */
final class Choices {
    private final Set<String> texts = new HashSet<>();
    private final Set<String> others = new HashSet<>();

    Choices(Iterable<JsonNode> values) {
        for (JsonNode value : values) {
            if (value.isString()) {
                texts.add(value.stringValue());
            } else {
                others.add(JsonWriter.canonical(value));
            }
        }
    }

    boolean admit(JsonNode value) {
        return value.isString()
                ? texts.contains(value.stringValue())
                : !others.isEmpty() && others.contains(JsonWriter.canonical(value));
    }
}
