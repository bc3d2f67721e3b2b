package dev.setpoint.generator.internal.java;

import dev.setpoint.generator.internal.model.ClassDef;
import dev.setpoint.generator.internal.model.Definition;
import dev.setpoint.generator.internal.model.JavaType;
import dev.setpoint.generator.internal.model.JavaType.Container;
import dev.setpoint.generator.internal.model.JavaType.Foreign;
import dev.setpoint.generator.internal.model.JavaType.Scalar;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Spells types, and the expressions that depend on a type alone, for one file. */
final class TypeText {
    private final SourceFile out;

    TypeText(SourceFile out) {
        this.out = out;
    }

    static Optional<String> primitive(JavaType type) {
        return Optional.ofNullable(
                Map.of(Scalar.BOOLEAN, "boolean", Scalar.INT, "int", Scalar.LONG, "long", Scalar.DOUBLE, "double")
                        .get(type));
    }

    /** Whether a mapper cannot find the classes of a type by itself, so that it has to hand over plain data. */
    static boolean needsReader(JavaType type) {
        return type.leaf() instanceof ClassDef mixin && mixin.isBorrowed();
    }

    /** Returns what the methods for a parsed type's stored form end in. */
    static String storedSuffix(JavaType type) {
        return type.leaf().stored() == Scalar.STRING ? "Text" : "Value";
    }

    String of(JavaType type) {
        return spell(type, false);
    }

    String nullable(JavaType type) {
        return out.nullable(of(type));
    }

    /** Returns a type with wildcards, so that it also covers lists and maps of narrower elements. */
    String covariant(JavaType type) {
        return spell(type, true);
    }

    /** Returns the type of a parameter, which takes a list of subtypes wherever there can be one. */
    String parameter(JavaType type) {
        if (type instanceof Container container) {
            JavaType element = container.element();
            if (element == Scalar.ANY || (element instanceof ClassDef base && base.hasSubtypes())) {
                return covariant(type);
            }
        }
        return of(type);
    }

    String raw(JavaType type) {
        if (type instanceof Definition definition) {
            return out.name(definition);
        }
        if (type instanceof Scalar scalar) {
            return scalar == Scalar.BYTES ? scalar.className() : out.name(scalar.className());
        }
        if (type instanceof Foreign foreign) {
            return out.name(foreign.name());
        }
        return out.name(type.admitsObject() ? Map.class : List.class);
    }

    String builder(ClassDef type) {
        return out.name(type) + "." + SourceFile.nestedName("Builder", type);
    }

    /** Returns the type of a JSON object as a mapper reads it when it knows no better. */
    String plainObject() {
        return of(new JavaType.MapOf(Scalar.ANY, true));
    }

    /** Returns an expression for the {@link java.lang.reflect.Type}. */
    String reflected(JavaType type) {
        if (type instanceof ClassDef mixin && mixin.isBorrowed()) {
            return mixin.candidates().stream()
                    .map(candidate -> raw(candidate) + ".class")
                    .collect(Collectors.joining(", ", out.reader() + ".oneOf(", ")"));
        }
        return type instanceof Container container
                ? "%s.%s(%s)"
                        .formatted(
                                out.reader(), type.admitsObject() ? "mapOf" : "listOf", reflected(container.element()))
                : raw(type) + ".class";
    }

    /** Returns an expression for an unmodifiable copy of a value, or the value itself if it is immutable. */
    String copy(JavaType type, String value, String field) {
        if (!(type instanceof Container)) {
            return type == Scalar.ANY ? "%s.copy(%s)".formatted(out.support(), value) : value;
        }
        String name = admitsNullInside(type) ? "" : JavaLiterals.string(field) + ", ";
        return "%s.%s(%s%s)".formatted(out.support(), type.admitsObject() ? "map" : "list", name, value);
    }

    /** Returns an expression that makes the values of a parsed type from what is stored. */
    String parse(JavaType type, String value) {
        return type.leaf() instanceof Scalar scalar
                ? convert(type, value, out.support() + "::" + scalar.parser())
                : convert(type, value, raw(type.leaf()) + "::" + EnumSource.LENIENT_FACTORY);
    }

    /** Returns an expression that turns the values of a parsed type into what is stored. */
    String store(JavaType type, String value) {
        return convert(
                type, value, type.leaf() instanceof Scalar ? out.support() + "::text" : raw(type.leaf()) + "::value");
    }

    private String convert(JavaType type, String value, String function) {
        if (!(type instanceof Container container)) {
            return "%s.convert(%s, %s)".formatted(out.support(), value, function);
        }
        String item = value.replaceAll("\\W", "") + "_item";
        String each = container.element() instanceof Container
                ? item + " -> " + convert(container.element(), item, function)
                : function;
        return "%s.each(%s, %s)".formatted(out.support(), value, each);
    }

    private static boolean admitsNullInside(JavaType type) {
        return type == Scalar.ANY
                || (type instanceof Container container
                        && (container.nullable() || admitsNullInside(container.element())));
    }

    private String spell(JavaType type, boolean wildcards) {
        if (type instanceof Foreign foreign && !foreign.arguments().isEmpty()) {
            return foreign.arguments().stream().map(this::of).collect(Collectors.joining(", ", raw(type) + "<", ">"));
        }
        if (!(type instanceof Container container)) {
            return raw(type);
        }
        String element;
        if (wildcards && container.element() == Scalar.ANY) {
            element = "?";
        } else {
            String plain = spell(container.element(), wildcards);
            element = (wildcards ? "? extends " : "") + (container.nullable() ? out.nullable(plain) : plain);
        }
        return raw(type) + "<" + (type.admitsObject() ? out.name(String.class) + ", " : "") + element + ">";
    }
}
