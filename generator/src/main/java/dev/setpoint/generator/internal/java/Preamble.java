package dev.setpoint.generator.internal.java;

import dev.setpoint.generator.internal.model.Definition;
import dev.setpoint.generator.internal.model.EnumDef;

/** The comment and annotations that every generated type starts with. */
final class Preamble {
    private Preamble() {}

    static void write(SourceFile out, Definition type) {
        String name = Javadoc.code(type.declaration().name());
        String fallback = type.declaration().anonymous() ? "A value of " + name + "." : "The schema's " + name + ".";
        out.doc(new Javadoc().description(type.description(), fallback).deprecatedIf(type.isDeprecated()));
        deprecated(out, type.isDeprecated());
        boolean deprecations = type.references().stream().anyMatch(Definition::hasDeprecations);
        if (type.isSerializable() && !(type instanceof EnumDef)) {
            // Newer compilers warn of a field that is declared as a List, though the one in it is serializable.
            out.line(
                    "@%s(%s)",
                    out.name(SuppressWarnings.class), deprecations ? "{\"deprecation\", \"serial\"}" : "\"serial\"");
        } else if (deprecations) {
            allowDeprecated(out);
        }
        // On each type, since a package-info.java could collide with one of the user's.
        out.line(out.nullMarked());
    }

    static void deprecated(SourceFile out, boolean deprecated) {
        if (deprecated) {
            out.line("@" + out.name(Deprecated.class));
        }
    }

    static void allowDeprecated(SourceFile out) {
        out.line("@%s(\"deprecation\")", out.name(SuppressWarnings.class));
    }
}
