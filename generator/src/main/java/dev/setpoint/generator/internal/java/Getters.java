package dev.setpoint.generator.internal.java;

import dev.setpoint.generator.internal.analysis.JavaNames;
import dev.setpoint.generator.internal.model.ClassDef;
import dev.setpoint.generator.internal.model.JavaType;
import dev.setpoint.generator.internal.model.JavaType.Container;
import dev.setpoint.generator.internal.model.JavaType.Scalar;
import dev.setpoint.generator.internal.model.Property;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Writes the getters of a class. Each promises only what all subclasses keep. */
final class Getters {
    private final SourceFile out;
    private final TypeText types;
    private final ClassDef owner;
    private final List<ClassDef> ancestors;
    private final List<ClassDef> descendants;
    private final Primitives primitives;

    Getters(SourceFile out, ClassDef owner, Primitives primitives) {
        this.out = out;
        this.owner = owner;
        types = new TypeText(out);
        ancestors = owner.ancestors();
        descendants = owner.descendants();
        this.primitives = primitives;
    }

    static String nameOf(Property slot) {
        return "get" + JavaNames.capitalize(slot.members().name());
    }

    void write(Property slot) {
        String signature = "%s %s()".formatted(returnType(slot), nameOf(slot));
        boolean parsed = slot.type().isParsed();
        String asWritten = nameOf(slot) + TypeText.storedSuffix(slot.type());
        out.gap().doc(comment(slot));
        Preamble.deprecated(out, slot.isDeprecated());
        if (!ClassDef.counterparts(slot, ancestors).isEmpty()) {
            out.override();
        }
        if (!owner.isConcrete()) {
            out.line("%s%s;", owner.isInterface() ? "" : "public abstract ", signature);
            return;
        }
        out.open("public %s", signature);
        out.line("return %s;", parsed ? types.parse(slot.type(), asWritten + "()") : storedValue(slot))
                .close();
        if (parsed) {
            String text = types.of(slot.type().stored());
            out.gap()
                    .doc(new Javadoc()
                            .html("Returns " + Javadoc.code(slot.key()) + " as it was written.")
                            .deprecatedIf(slot.isDeprecated()));
            Preamble.deprecated(out, slot.isDeprecated());
            out.open("public %s %s()", isNeverNull(slot) ? text : out.nullable(text), asWritten);
            out.line("return %s;", storedValue(slot)).close();
        }
    }

    private Javadoc comment(Property slot) {
        String fallback = slot.isExtras()
                ? "Returns the keys that the schema does not declare, with their values."
                : "Returns " + Javadoc.code(slot.key()) + ".";
        Javadoc comment = new Javadoc().description(slot.description(), fallback);
        if (!slot.isRequired() && !slot.isSensitive() && hasDefault(slot)) {
            String shown = slot.defaultValue()
                    .map(it -> it.isString() ? it.asString() : it.toString())
                    .orElseThrow();
            comment.html("The default is " + Javadoc.code(shown) + ".");
            if (slot.notesNull() && !slot.nullHidesDefault()) {
                comment.html("It is returned for a null too, which {@code isNull} tells from an absent key.");
            }
        }
        JavaType leaf = slot.type().leaf();
        if (leaf == Scalar.DATE_TIME || leaf == Scalar.TIME) {
            comment.html("A time that was written without an offset is taken as UTC.");
        } else if (leaf == Scalar.DURATION) {
            comment.html("A year or a month counts at its average length.");
        }
        return comment.deprecatedIf(slot.isDeprecated());
    }

    private String storedValue(Property slot) {
        String field = slot.members().variable();
        if (slot.isRequired() || slot.isExtras()) {
            return field;
        }
        Optional<String> empty =
                Optional.of(slot.type()).filter(Container.class::isInstance).map(it -> types.raw(it) + ".of()");
        return defaultOf(slot, out)
                .map(value -> slot.nullHidesDefault()
                        ? "%s ? %s : %s".formatted(NullKeys.isNull(slot), empty.orElse("null"), value)
                        : value)
                .or(() -> empty)
                .map(otherwise -> "%1$s != null ? %1$s : %2$s".formatted(field, otherwise))
                .orElse(field);
    }

    String returnType(Property slot) {
        JavaType type = slot.type();
        Optional<String> primitive = primitives.of(slot, owner);
        if (primitive.isPresent()) {
            return primitive.get();
        }
        boolean narrowed = ClassDef.counterparts(slot, descendants).stream()
                .anyMatch(below -> !below.type().equals(type));
        String text = narrowed ? types.covariant(type) : types.of(type);
        return isNeverNull(slot) ? text : out.nullable(text);
    }

    private boolean isNeverNull(Property slot) {
        return hasValue(slot)
                && ClassDef.counterparts(slot, descendants).stream().allMatch(Getters::hasValue);
    }

    static boolean hasValue(Property slot) {
        return slot.isRequired() || slot.type() instanceof Container || (hasDefault(slot) && !slot.nullHidesDefault());
    }

    private static boolean hasDefault(Property slot) {
        // Spelt for a scratch file, so that asking adds no import to this one.
        return slot.defaultValue().isPresent()
                && defaultOf(slot, new SourceFile(new JavaPackage("", Set.of())))
                        .isPresent();
    }

    private static Optional<String> defaultOf(Property slot, SourceFile file) {
        return slot.defaultValue().flatMap(value -> new JavaLiterals(file).of(value, slot.type()));
    }
}
