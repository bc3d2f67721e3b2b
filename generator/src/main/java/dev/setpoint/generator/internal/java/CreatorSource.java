package dev.setpoint.generator.internal.java;

import dev.setpoint.generator.internal.model.ClassDef;
import dev.setpoint.generator.internal.model.Property;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Writes the factory through which Jackson reads a class, and picks among its subclasses. */
final class CreatorSource {
    private static final String ANY_BUILDER = "AnyBuilder";
    private static final String BY_KEYS = "BuilderByKeys";

    private final SourceFile out;
    private final TypeText types;
    private final ClassDef type;

    CreatorSource(SourceFile out, ClassDef type) {
        this.out = out;
        this.type = type;
        types = new TypeText(out);
    }

    /** Returns the interface through which Jackson finds the builder of a class, if a designator chooses it. */
    static Optional<String> builderInterface(SourceFile out, ClassDef type) {
        return type.isToldByDesignator() ? Optional.of(interfaceOf(out, type)) : inheritedInterface(out, type);
    }

    void write() {
        String self = out.name(type);
        if (type.isExact() || type.isToldByDesignator()) {
            String builder = SourceFile.nestedName(type.isExact() ? "Builder" : ANY_BUILDER, type);
            out.gap().line(out.creator()).open("private static %s read(%s builder)", self, builder);
            out.line("return builder.build();").close();
            if (type.isToldByDesignator()) {
                anyBuilder(builder);
            }
        } else if (!type.candidates().isEmpty()) {
            out.gap().line(out.creator()).open("private static %s read(%s data)", self, types.plainObject());
            returnFirstFit();
        }
    }

    private void returnFirstFit() {
        List<String> builders = type.candidates().stream()
                .map(candidate -> types.builder(candidate) + ".class")
                .toList();
        out.list("return (%s) %s.firstFit(data, ".formatted(out.name(type), out.reader()), builders, ");")
                .close();
    }

    private static Optional<String> inheritedInterface(SourceFile out, ClassDef type) {
        return type.superclasses().stream()
                .filter(ClassDef::isToldByDesignator)
                .findFirst()
                .map(parent -> interfaceOf(out, parent));
    }

    private static String interfaceOf(SourceFile out, ClassDef type) {
        return out.name(type) + "." + SourceFile.nestedName(ANY_BUILDER, type);
    }

    /** The type annotations stand on the builders, because on a class that is written they add a tag to YAML. */
    private void anyBuilder(String name) {
        String info = out.jackson("JsonTypeInfo");
        String subTypes = out.jackson("JsonSubTypes");
        Property designator = type.designator().orElseThrow();
        String key = designator.key();
        String byKeys = SourceFile.nestedName(BY_KEYS, type);
        String fallback = !designator.isRequired() ? byKeys : type.isConcrete() ? types.builder(type) : "";
        out.gap().doc("The builder of whichever class " + Javadoc.code(key) + " names. It is here for Jackson.");
        out.list(
                "@" + info + "(",
                List.of(
                        "use = " + info + ".Id.NAME",
                        "include = " + info + ".As.EXISTING_PROPERTY",
                        "property = " + JavaLiterals.string(key),
                        "visible = true" + (fallback.isEmpty() ? "" : ", defaultImpl = " + fallback + ".class")),
                ")");
        List<String> entries = type.candidates().stream()
                .map(candidate -> "@%s.Type(value = %s.class, names = {%s})"
                        .formatted(
                                subTypes,
                                types.builder(candidate),
                                candidate.designatorValues().stream()
                                        .map(JavaLiterals::string)
                                        .collect(Collectors.joining(", "))))
                .toList();
        out.list("@" + subTypes + "({", entries, "})");
        String parent =
                inheritedInterface(out, type).map(it -> " extends " + it).orElse("");
        out.open("%sinterface %s%s", ClassSource.accessForSubclasses(type), name, parent)
                .doc("Returns the object.");
        if (!parent.isEmpty()) {
            out.override();
        }
        out.line("%s build();", out.name(type)).close();
        if (!designator.isRequired()) {
            builderByKeys(byKeys, name);
        }
    }

    private void builderByKeys(String name, String anyBuilder) {
        out.gap().doc("Takes the data that names no class.");
        out.line("@%1$s(use = %1$s.Id.NONE)", out.jackson("JsonTypeInfo"));
        out.open("private static final class %s implements %s", name, anyBuilder);
        out.line("private final %s data;", types.plainObject());
        out.gap().line(out.creator()).open("%s(%s data)", name, types.plainObject());
        out.line("this.data = data;").close();
        out.gap().override().open("public %s build()", out.name(type));
        returnFirstFit();
        out.close();
    }
}
