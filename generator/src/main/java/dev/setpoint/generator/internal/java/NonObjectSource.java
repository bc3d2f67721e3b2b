package dev.setpoint.generator.internal.java;

import dev.setpoint.generator.internal.model.ClassDef;
import java.util.Optional;

/**
 * Writes what lets a class stand for a string, number, boolean or list too. Such a value is held by a nested subclass, since
 * Jackson decides by the class whether it writes an object.
 */
final class NonObjectSource {
    private NonObjectSource() {}

    static String nameIn(ClassDef type) {
        return SourceFile.nestedName("NonObject", type);
    }

    static void methods(SourceFile out, ClassDef type) {
        String self = out.name(type);
        String builder = SourceFile.nestedName("Builder", type);
        out.gap().doc("Wraps a string, number, boolean or list, which the schema admits in place of an object.");
        out.open("public static %s ofNonObject(%s value)", self, out.name(Object.class));
        out.line("return new %s(value);", nameIn(type)).close();

        out.gap().doc("Returns the value if it is no object. Then no field has a value, not even a required one.");
        if (type.superclasses().stream().anyMatch(ClassDef::takesNonObjects)) {
            out.override();
        }
        asNonObject(out, "empty()");

        out.gap().line(out.creator()).open("private static %s read(%s.Entry<%s> data)", self, out.reader(), builder);
        out.line("return data.content instanceof %s builder ? builder.build() : ofNonObject(data.content);", builder);
        out.close();
    }

    static void subclass(SourceFile out, ClassDef type) {
        String name = nameIn(type);
        String object = out.name(Object.class);
        String builder = SourceFile.nestedName("Builder", type);
        out.gap().open("static final class %s extends %s", name, out.name(type));
        if (type.isSerializable()) {
            TypeHeader.serialVersion(out);
        }
        out.line("@" + out.jackson("JsonValue")).line("private final %s non_object;", object);
        out.gap().open("private %s(%s value)", name, object);
        out.line("super(new %s());", builder);
        out.line("non_object = %s.nonObject(value);", out.support()).close();
        asNonObject(out.gap().override(), "of(non_object)");
        out.gap().override().open("public %s toBuilder()", builder);
        out.line("throw new %s(\"this value is no object\");", out.name(IllegalStateException.class))
                .close();
        UnionSource.valueMethods(out, name, "non_object");
        out.close();
    }

    private static void asNonObject(SourceFile out, String result) {
        String optional = out.name(Optional.class);
        out.open("public %s<%s> asNonObject()", optional, out.name(Object.class));
        out.line("return %s.%s;", optional, result).close();
    }
}
