package dev.setpoint.schema.internal.eval;

import dev.setpoint.schema.spi.write.JsonWriter;
import java.util.HashSet;
import java.util.Set;
import tools.jackson.databind.JsonNode;

/** A set of values, such as those of an {@code enum}. It keeps them as text, since texts of one hash code are still found quickly. */
public final class Choices {
    private final Set<String> texts = new HashSet<>();
    private final Set<String> others = new HashSet<>();

    Choices() {}

    Choices(Iterable<JsonNode> values) {
        values.forEach(this::add);
    }

    /** Returns whether the value is new. */
    boolean add(JsonNode value) {
        return value.isString() ? texts.add(value.stringValue()) : others.add(JsonWriter.canonical(value));
    }

    boolean admit(JsonNode value) {
        return value.isString()
                ? texts.contains(value.stringValue())
                : !others.isEmpty() && others.contains(JsonWriter.canonical(value));
    }

    public boolean hasText(String text) {
        return texts.contains(text);
    }

    /** Whether a value that is not text is written so. */
    public boolean hasUnquoted(String written) {
        return others.contains(written);
    }
}
