package dev.setpoint.generator.internal.java;

import dev.setpoint.generator.internal.model.Slot;

/** The annotations that tie a field or method to a key. */
final class SlotAnnotations {
    private SlotAnnotations() {}

    static void forReading(SourceFile out, Slot slot) {
        out.line("@%s(%s)", out.jackson("JsonProperty"), Literals.string(slot.key()));
    }

    static void forWriting(SourceFile out, Slot slot) {
        forReading(out, slot);
        if (slot.presence() == Slot.Presence.REQUIRED_KEY) {
            out.line("@%1$s(%1$s.Include.ALWAYS)", out.jackson("JsonInclude"));
        }
    }
}
