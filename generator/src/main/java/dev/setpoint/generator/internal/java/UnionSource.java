package dev.setpoint.generator.internal.java;

import dev.setpoint.generator.internal.analysis.JavaNames;
import dev.setpoint.generator.internal.model.ClassDef;
import dev.setpoint.generator.internal.model.Definition;
import dev.setpoint.generator.internal.model.EnumDef;
import dev.setpoint.generator.internal.model.JavaType;
import dev.setpoint.generator.internal.model.JavaType.Container;
import dev.setpoint.generator.internal.model.JavaType.Scalar;
import dev.setpoint.generator.internal.model.UnionDef;
import java.math.BigDecimal;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Writes a union: a final class with a factory and an accessor for each alternative, or else a sealed interface. */
final class UnionSource {
    private final SourceFile out;
    private final TypeText types;
    private final UnionDef union;
    private final String self;

    /**
     * Whether Jackson can pick the alternative by the first token. It has one delegate for both objects and exact
     * numbers, so a union with more than one of those reads plain data and picks for itself.
     */
    private final boolean byToken;

    UnionSource(SourceFile out, UnionDef union) {
        this.out = out;
        this.union = union;
        types = new TypeText(out);
        self = out.name(union);
        byToken = union.alternatives().stream().noneMatch(TypeText::needsReader)
                && (union.isWrapper() || !competeForToken(union.alternatives()));
    }

    private static boolean competeForToken(List<JavaType> alternatives) {
        long delegates = alternatives.stream()
                .filter(type -> type.admitsObject()
                        || Scalar.isNumber(type instanceof EnumDef values ? values.valueType() : type))
                .count();
        // What an enum or a typed list refuses may be left to a string, or to a class that takes anything.
        boolean hasFallback = alternatives.stream()
                .anyMatch(type -> type.isParsed() || (type instanceof ClassDef owner && owner.takesNonObjects()));
        return delegates > 1
                || alternatives.contains(Scalar.ANY)
                || (hasFallback
                        && alternatives.stream()
                                .anyMatch(type -> type instanceof EnumDef || type instanceof Container));
    }

    void write() {
        Preamble.write(out, union);
        TypeHeader.open(out, union);
        if (union.isSealed()) {
            plainCreator("(" + self + ") ", "");
        } else {
            members();
        }
        out.close();
    }

    private void members() {
        String object = types.of(union.isWrapper() ? union.alternatives().get(0) : Scalar.ANY);
        out.line("private final %s value;", object);
        out.gap().open("private %s(%s value)", union.simpleName(), object);
        out.line("this.value = %s.requireNonNull(value, \"value\");", out.name("java.util.Objects"))
                .close();
        union.alternatives().forEach(this::factory);
        Set<String> names = new HashSet<>();
        for (JavaType alternative : union.isWrapper() ? List.<JavaType>of() : union.alternatives()) {
            accessor(alternative, JavaNames.firstFree("as" + label(alternative), "", names::add));
        }
        out.gap()
                .doc(union.isWrapper() ? "Returns the value." : "Returns the value, whichever alternative it is.")
                .line("@" + out.jackson("JsonValue"));
        out.open("public %s value()", object).line("return value;").close();
        valueMethods(out, self, "value");
        if (byToken) {
            union.alternatives().forEach(this::tokenCreator);
        } else {
            plainCreator("new " + self + "(", ")");
        }
    }

    private void plainCreator(String before, String after) {
        List<String> candidates =
                union.alternatives().stream().map(types::reflected).toList();
        out.gap().line(out.creator()).open("private static %s read(%s data)", self, out.name(Object.class));
        String call = union.isWrapper() ? ".as(data, " : ".firstFit(data, ";
        out.list("return " + before + out.reader() + call, candidates, ")" + after + ";")
                .close();
    }

    private void factory(JavaType type) {
        out.gap().doc("Wraps " + noun(type) + ".");
        if (byToken && !needsConversion(type)) {
            out.line(out.creator());
        }
        out.open(
                "public static %s of(%s value)", self, TypeText.primitive(type).orElseGet(() -> types.parameter(type)));
        out.line("return new %s(%s);", self, types.copy(type, "value", union.simpleName()))
                .close();
        if (type == Scalar.DECIMAL || type == Scalar.BIG_INTEGER) {
            out.gap().doc("Wraps a whole number.").open("public static %s of(long value)", self);
            out.line("return of(%s.valueOf(value));", types.of(type)).close();
        }
    }

    private void accessor(JavaType type, String name) {
        out.gap().doc("Returns the value if it is " + noun(type) + ".");
        out.open("public %s<%s> %s()", out.name(Optional.class), types.of(type), name);
        out.line("return %s.as(value, %s.class);", out.support(), types.raw(type))
                .close();
    }

    /** Jackson tells creators apart by a few parameter types, so other scalars arrive as one of those. */
    private static boolean needsConversion(JavaType type) {
        return type instanceof EnumDef || (Scalar.isNumber(type) && type != Scalar.DECIMAL);
    }

    private void tokenCreator(JavaType type) {
        if (!needsConversion(type)) {
            return;
        }
        boolean text = type instanceof EnumDef values && values.valueType() == Scalar.STRING;
        String value = type instanceof EnumDef
                ? types.of(type) + (text ? ".of(value)" : ".of(value.longValueExact())")
                : switch ((Scalar) type) {
                    case INT -> "value.intValueExact()";
                    case LONG -> "value.longValueExact()";
                    case BIG_INTEGER -> "value.toBigIntegerExact()";
                    default -> "value.doubleValue()";
                };
        out.gap().line(out.creator());
        out.open("private static %s read(%s value)", self, out.name(text ? String.class : BigDecimal.class));
        out.line("return of(%s);", value).close();
    }

    /** Writes the methods of a class whose whole state is one field. */
    static void valueMethods(SourceFile out, String self, String field) {
        out.gap().override().open("public boolean equals(%s other)", out.nullable(out.name(Object.class)));
        out.line("return other instanceof %1$s that && %2$s.equals(that.%2$s);", self, field)
                .close();
        out.gap()
                .override()
                .open("public int hashCode()")
                .line("return %s.hashCode();", field)
                .close();
        out.gap().override().open("public %s toString()", out.name(String.class));
        out.line("return %s.show(%s);", out.support(), field).close();
    }

    private static String label(JavaType type) {
        if (type instanceof Definition definition) {
            return definition.simpleName();
        }
        if (type instanceof Container) {
            return type.admitsObject() ? "Map" : "List";
        }
        String name = type instanceof JavaType.Foreign foreign ? foreign.name() : ((Scalar) type).className();
        return name.substring(name.lastIndexOf('.') + 1);
    }

    private String noun(JavaType type) {
        if (type instanceof Definition || type instanceof JavaType.Foreign) {
            return "an instance of {@link " + types.raw(type) + "}";
        }
        if (type instanceof Container) {
            return type.admitsObject() ? "a map" : "a list";
        }
        return switch ((Scalar) type) {
            case STRING -> "a string";
            case BOOLEAN -> "a boolean";
            case ANY -> "plain data";
            default -> "a number";
        };
    }
}
