package dev.setpoint.generator.internal.java;

import dev.setpoint.generator.internal.model.ClassDef;
import dev.setpoint.generator.internal.model.Property;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Writes what keeps a null apart from an absent key. A field is null for both, so each object has a set of its null keys. */
final class NullKeys {
    /** No slot's name has an underscore inside it. */
    static final String FIELD = "null_keys";

    /** A method holds 64 KB, which about 1,700 cases fill. */
    private static final int MOST_CASES = 500;

    private final SourceFile out;
    private final ClassDef type;
    private final boolean overrides;

    NullKeys(SourceFile out, ClassDef type) {
        this.out = out;
        this.type = type;
        overrides = type.superclasses().stream().anyMatch(ClassDef::keepsNulls);
    }

    /** Returns an expression for whether a slot without a value is null, and not absent. */
    static String isNull(Property slot) {
        return FIELD + ".contains(" + JavaLiterals.string(slot.key()) + ")";
    }

    /** Writes the statement of a builder that follows each change of a slot. */
    static void note(SourceFile out, Property slot, String isNull) {
        if (slot.notesNull()) {
            out.line(
                    "%1$s = %2$s.note(%1$s, %3$s, %4$s);",
                    FIELD, out.support(), JavaLiterals.string(slot.key()), isNull);
        }
    }

    void field() {
        out.gap().line("private final %s<%s> %s;", out.name(Set.class), out.name(String.class), FIELD);
    }

    void builderField() {
        out.gap().line("private %1$s<%2$s> %3$s = %1$s.of();", out.name(Set.class), out.name(String.class), FIELD);
    }

    void objectMethods() {
        String string = out.name(String.class);
        out.gap().doc("Whether the value under a key is null, as opposed to the key being absent.");
        if (overrides) {
            out.override();
        }
        out.open("public boolean isNull(%s key)", string);
        for (Property slot : type.slots()) {
            if (slot.presence() == Property.Presence.REQUIRED_KEY) {
                out.open("if (key.equals(%s))", JavaLiterals.string(slot.key()));
                out.line("return this.%s == null;", slot.members().variable()).close();
            }
        }
        String extras =
                type.extras().map(slot -> "this." + slot.members().variable()).orElse(out.name(Map.class) + ".of()");
        if (type.extras().isPresent()) {
            out.line("return %1$s.contains(key) || (%2$s.containsKey(key) && %2$s.get(key) == null);", FIELD, extras);
        } else {
            out.line("return %s.contains(key);", FIELD);
        }
        out.close();

        // Jackson drops a key that has the name of this method, so it has one that no schema is likely to use.
        out.gap().line("@" + out.jackson("JsonAnyGetter"));
        out.open("private %s<%s, %s> other$keys()", out.name(Map.class), string, out.nullable(out.name(Object.class)));
        out.line("return %s.withNulls(%s, %s);", out.support(), FIELD, extras).close();
    }

    void builderMethod(String builder) {
        out.gap()
                .doc(new Javadoc()
                        .html(
                                "Gives a field the value null. Passing null to the field's own method leaves its key out.")
                        .tag("@throws " + out.name(IllegalArgumentException.class)
                                + " if the key is not that of a field that admits null"));
        if (overrides) {
            out.override();
        }
        boolean taken =
                type.slots().stream().anyMatch(slot -> slot.members().name().equals("setNull"));
        out.open("public %s %s(%s key)", builder, taken ? "setNull_" : "setNull", out.name(String.class));
        switchOver(type.slots().stream().filter(Property::admitsNull).toList(), builder);
    }

    /** Writes the body of a method, and another method for the slots that do not fit into it. */
    private void switchOver(List<Property> slots, String builder) {
        String refusal =
                "throw %s.neverNull(%s, key);".formatted(out.support(), JavaLiterals.string(type.simpleName()));
        if (slots.isEmpty()) {
            out.line(refusal).close();
            return;
        }
        List<Property> rest = slots.subList(Math.min(MOST_CASES, slots.size()), slots.size());
        out.open("switch (key)");
        for (Property slot : slots.subList(0, slots.size() - rest.size())) {
            String reset = slot.notesNull()
                    ? SlotAnnotations.readerOf(slot) + "(null)"
                    : "this." + slot.members().variable() + " = null";
            out.line("case %s -> %s;", JavaLiterals.string(slot.key()), reset);
        }
        String next = "set_null_" + rest.size();
        out.line("default -> " + (rest.isEmpty() ? refusal : next + "(key);")).close();
        out.line("return this;").close();
        if (!rest.isEmpty()) {
            out.gap().open("private %s %s(%s key)", builder, next, out.name(String.class));
            switchOver(rest, builder);
        }
    }
}
