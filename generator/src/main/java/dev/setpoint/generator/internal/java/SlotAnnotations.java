package dev.setpoint.generator.internal.java;

import dev.setpoint.generator.internal.analysis.JavaNames;
import dev.setpoint.generator.internal.model.JavaType;
import dev.setpoint.generator.internal.model.Property;

/** The annotations that tie a field or method to a key. */
final class SlotAnnotations {
    private SlotAnnotations() {}

    /** Returns the name of the builder's method that a mapper calls, where it does not set the field itself. */
    static String readerOf(Property slot) {
        String name = slot.members().name();
        // The generated reader tells the two kinds of method apart by the underscore.
        return slot.type() instanceof JavaType.Dict
                ? "read" + JavaNames.capitalize(name).replaceFirst("^_", "0")
                : "read_" + name;
    }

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
