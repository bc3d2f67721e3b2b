package dev.setpoint.generator.internal.java;

import dev.setpoint.generator.internal.model.Property;

/** The annotations that tie a field or method to a key. */
final class SlotAnnotations {
    private SlotAnnotations() {}

    static void forReading(SourceFile out, Property slot) {
        out.line("@%s(%s)", out.jackson("JsonProperty"), JavaLiterals.string(slot.key()));
    }

    static void forWriting(SourceFile out, Property slot) {
        forReading(out, slot);
        if (slot.presence() == Property.Presence.REQUIRED_KEY) {
            out.line("@%1$s(%1$s.Include.ALWAYS)", out.jackson("JsonInclude"));
        }
    }
}
