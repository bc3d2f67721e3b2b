package dev.setpoint.generator.internal.java;

import dev.setpoint.generator.internal.model.ClassDef;
import dev.setpoint.generator.internal.model.Slot;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Writes the factory through which Jackson reads a class, and picks among its subclasses. */
final class CreatorSource {
    private static final String ANY_BUILDER = "AnyBuilder";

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
        return isDesignated(type) ? Optional.of(interfaceOf(out, type)) : inheritedInterface(out, type);
    }

    void write() {
        String self = out.name(type);
        if (type.isExact() || isDesignated(type)) {
            String builder = SourceFile.nestedName(type.isExact() ? "Builder" : ANY_BUILDER, type);
            out.gap().line(out.creator()).open("private static %s read(%s builder)", self, builder);
            out.line("return builder.build();").close();
            if (isDesignated(type)) {
                anyBuilder(builder);
            }
        } else if (!type.candidates().isEmpty()) {
            List<String> builders = type.candidates().stream()
                    .map(candidate -> types.builder(candidate) + ".class")
                    .toList();
            out.gap().line(out.creator()).open("private static %s read(%s data)", self, types.plainObject());
            out.list("return (%s) %s.firstFit(data, ".formatted(self, out.reader()), builders, ");")
                    .close();
        }
    }

    /** Whether the value of a designator is sure to tell Jackson the class. */
    private static boolean isDesignated(ClassDef type) {
        Optional<Slot> designator = type.designator();
        if (designator.isEmpty()
                || type.isInterface()
                || type.isExact()
                || type.candidates().isEmpty()) {
            return false;
        }
        Set<String> seen = new HashSet<>();
        return (type.isConcrete() || designator.get().isRequired())
                && type.candidates().stream()
                        .map(ClassDef::designatorValues)
                        .allMatch(values -> !values.isEmpty() && values.stream().allMatch(seen::add));
    }

    private static Optional<String> inheritedInterface(SourceFile out, ClassDef type) {
        return type.superclasses().stream()
                .filter(CreatorSource::isDesignated)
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
        String key = type.designator().orElseThrow().key();
        out.gap().doc("The builder of whichever class " + Javadoc.code(key) + " names. It is here for Jackson.");
        out.list(
                "@" + info + "(",
                List.of(
                        "use = " + info + ".Id.NAME",
                        "include = " + info + ".As.EXISTING_PROPERTY",
                        "property = " + Literals.string(key),
                        "visible = true"
                                + (type.isConcrete() ? ", defaultImpl = " + types.builder(type) + ".class" : "")),
                ")");
        List<String> entries = type.candidates().stream()
                .map(candidate -> "@%s.Type(value = %s.class, names = {%s})"
                        .formatted(
                                subTypes,
                                types.builder(candidate),
                                candidate.designatorValues().stream()
                                        .map(Literals::string)
                                        .collect(Collectors.joining(", "))))
                .toList();
        out.list("@" + subTypes + "({", entries, "})");
        String parent =
                inheritedInterface(out, type).map(it -> " extends " + it).orElse("");
        out.open("protected interface %s%s", name, parent).doc("Returns the object.");
        if (!parent.isEmpty()) {
            out.override();
        }
        out.line("%s build();", out.name(type)).close();
    }
}
