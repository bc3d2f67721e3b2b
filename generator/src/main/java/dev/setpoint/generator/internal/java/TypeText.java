package dev.setpoint.generator.internal.java;

import dev.setpoint.generator.internal.model.ClassDef;
import dev.setpoint.generator.internal.model.Definition;
import dev.setpoint.generator.internal.model.JavaType;
import dev.setpoint.generator.internal.model.JavaType.Container;
import dev.setpoint.generator.internal.model.JavaType.Scalar;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Spells types, and the expressions that depend on a type alone, for one file. */
final class TypeText {
    private final SourceFile out;

    TypeText(SourceFile out) {
        this.out = out;
    }

    static Optional<String> primitive(JavaType type) {
        return Optional.ofNullable(Map.of(Scalar.BOOLEAN, "boolean", Scalar.LONG, "long", Scalar.DOUBLE, "double")
                .get(type));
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
            return out.name(scalar.className());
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

    /** Returns an expression that parses stored text to the dates or times of a type. */
    String parse(JavaType type, String value) {
        if (!Scalar.isTemporal(type.leaf())) {
            return value;
        }
        String method = switch ((Scalar) type.leaf()) {
            case DATE -> "date";
            case TIME -> "time";
            default -> "dateTime";
        };
        return convert(type, value, method);
    }

    /** Returns an expression that turns the dates or times of a type into the text that is stored. */
    String store(JavaType type, String value) {
        return Scalar.isTemporal(type.leaf()) ? convert(type, value, "text") : value;
    }

    private String convert(JavaType type, String value, String method) {
        if (!(type instanceof Container container)) {
            return "%s.%s(%s)".formatted(out.support(), method, value);
        }
        UnaryOperator<String> lambda = item -> item + " -> " + convert(container.element(), item, method);
        String function = container.element() instanceof Container
                ? lambda.apply(value.replaceAll("\\W", "") + "_item")
                : out.support() + "::" + method;
        return "%s.each(%s, %s)".formatted(out.support(), value, function);
    }

    private static boolean admitsNullInside(JavaType type) {
        return type == Scalar.ANY
                || (type instanceof Container container
                        && (container.nullable() || admitsNullInside(container.element())));
    }

    private String spell(JavaType type, boolean wildcards) {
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
