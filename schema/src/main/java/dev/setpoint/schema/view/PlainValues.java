package dev.setpoint.schema.view;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Turns JSON into the JDK's own types, so that the views do not tie their users to one version of Jackson. */
final class PlainValues {
    private PlainValues() {}

    static @Nullable Object of(JsonNode json) {
        return switch (json.getNodeType()) {
            case STRING -> json.stringValue();
            case NUMBER -> json.numberValue();
            case BOOLEAN -> json.booleanValue();
            case ARRAY -> json.valueStream().map(PlainValues::of).toList();
            case OBJECT -> {
                Map<String, @Nullable Object> members = new LinkedHashMap<>();
                json.forEachEntry((key, value) -> members.put(key, of(value)));
                yield Collections.unmodifiableMap(members);
            }
            default -> null;
        };
    }
}
