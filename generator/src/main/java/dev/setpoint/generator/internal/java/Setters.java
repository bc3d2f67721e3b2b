package dev.setpoint.generator.internal.java;

import dev.setpoint.generator.internal.model.ClassDef;
import dev.setpoint.generator.internal.model.JavaType;
import dev.setpoint.generator.internal.model.JavaType.Container;
import dev.setpoint.generator.internal.model.JavaType.Dict;
import dev.setpoint.generator.internal.model.JavaType.Scalar;
import dev.setpoint.generator.internal.model.Property;
import java.util.List;

/**
 * Writes the public methods of a builder.
 *
 * <p>A builder that extends another has to override its methods with their own parameter types. Where the slot has been
 * narrowed, the method checks its argument when it is called.
 */
final class Setters {
    private final SourceFile out;
    private final TypeText types;
    private final String builder;
    private final ClassDef owner;

    Setters(SourceFile out, ClassDef owner) {
        this.out = out;
        types = new TypeText(out);
        builder = SourceFile.nestedName("Builder", owner);
        this.owner = owner;
    }

    /** Returns the type that a slot's setter takes, which is that of the first builder to have it. */
    static JavaType declaredType(Property slot, ClassDef owner) {
        return inherited(slot, owner).stream()
                .reduce(slot, (nearer, farther) -> farther)
                .type();
    }

    private static List<Property> inherited(Property slot, ClassDef owner) {
        return ClassDef.counterparts(
                slot, owner.superclasses().stream().filter(ClassDef::isConcrete).toList());
    }

    void write(Property slot) {
        boolean overrides = !inherited(slot, owner).isEmpty();
        JavaType declared = declaredType(slot, owner);
        String name = slot.members().name();
        String variable = slot.members().variable();
        String subject = slot.isExtras() ? "the keys that the schema does not declare" : Javadoc.code(slot.key());

        String parameter = types.parameter(declared);
        String value = accepted(slot, declared, slot.type(), variable);
        start(slot, "Sets " + subject + (slot.isRequired() ? ", which is required." : "."), overrides);
        body(
                slot,
                name,
                (slot.isRequired() || slot.isExtras() ? parameter : out.nullable(parameter)) + " " + variable,
                value);

        if (declared == Scalar.LONG || declared == Scalar.DOUBLE) {
            start(slot, "Sets " + subject + ".", overrides);
            out.open(
                    "public %s %s(%s %s)",
                    builder, name, TypeText.primitive(declared).orElseThrow(), variable);
            out.line("return %s(%s.valueOf(%s));", name, types.of(declared), variable)
                    .close();
        }
        if (slot.type().isParsed()) {
            JavaType text = slot.type().stored();
            start(slot, "Sets " + subject + " as it is to be written.", false);
            body(
                    slot,
                    name + TypeText.storedSuffix(slot.type()),
                    types.nullable(text) + " " + variable,
                    types.copy(text, variable, slot.label()));
        }
        if (declared instanceof Container container) {
            adder(slot, container, subject, overrides);
        }
    }

    private void adder(Property slot, Container declared, String subject, boolean overrides) {
        JavaType element = ((Container) slot.type()).element();
        String plain = types.parameter(declared.element());
        String parameter = (declared.nullable() ? out.nullable(plain) : plain) + " value";
        String value = accepted(slot, declared.element(), element, "value");
        String field = "this." + slot.members().variable();
        String expression;
        if (declared instanceof Dict dict) {
            expression = "put(%s, %s, %s)".formatted(field, DictSource.keyOf(out, dict, "value"), value);
        } else if (declared.admitsObject()) {
            parameter = out.name(String.class) + " key, " + parameter;
            expression = "put(%s, key, %s)".formatted(field, value);
        } else {
            expression = "add(%s, %s)".formatted(field, value);
        }
        start(slot, "Adds to " + subject + ".", overrides);
        body(slot, slot.members().adder(), parameter, out.support() + "." + expression);
    }

    /** Returns an expression that makes an argument of the declared type fit to be stored as the actual one. */
    private String accepted(Property slot, JavaType declared, JavaType actual, String argument) {
        if (!declared.equals(actual)) {
            return "%s.narrow(%s, %s, %s.class)"
                    .formatted(
                            out.support(),
                            JavaLiterals.string(slot.label()),
                            argument,
                            types.raw(actual.stored().leaf()));
        }
        return actual.isParsed() ? types.store(actual, argument) : types.copy(actual, argument, slot.label());
    }

    private void start(Property slot, String comment, boolean overrides) {
        out.gap().doc(new Javadoc().html(comment).deprecatedIf(slot.isDeprecated()));
        Preamble.deprecated(out, slot.isDeprecated());
        if (overrides) {
            out.override();
        }
    }

    private void body(Property slot, String name, String parameters, String value) {
        out.open("public %s %s(%s)", builder, name, parameters);
        out.line("this.%s = %s;", slot.members().variable(), value);
        NullKeys.note(out, slot, "false");
        out.line("return this;").close();
    }
}
