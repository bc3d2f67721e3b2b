package dev.setpoint.generator.internal.java;

import dev.setpoint.generator.internal.model.ClassDef;
import dev.setpoint.generator.internal.model.Property;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Writes a class or a mixin.
 *
 * <p>A concrete class holds every slot itself, inherited ones too. So a subclass can narrow a slot's type, or change
 * whether it is required, and an abstract class is nothing but getters.
 */
final class ClassSource {
    private final SourceFile out;
    private final TypeText types;
    private final ClassDef type;
    private final String builder;
    private final List<Property> slots;
    private final Optional<NullKeys> nulls;

    ClassSource(SourceFile out, ClassDef type) {
        this.out = out;
        this.type = type;
        types = new TypeText(out);
        builder = SourceFile.nestedName("Builder", type);
        slots = type.slots();
        nulls = Optional.of(type).filter(ClassDef::keepsNulls).map(it -> new NullKeys(out, it));
    }

    /** Returns the modifier of what only the generated subclasses use, which is API only if they force it to be. */
    static String accessForSubclasses(ClassDef type) {
        return type.descendants().stream().allMatch(below -> below.packageName().equals(type.packageName()))
                ? ""
                : "protected ";
    }

    void write(Primitives primitives) {
        Preamble.write(out, type);
        if (type.isConcrete()) {
            out.line("@%s.AnnotatedMembersOnly", out.support());
            List<String> keys = slots.stream()
                    .filter(slot -> !slot.isExtras())
                    .map(slot -> JavaLiterals.string(slot.key()))
                    .toList();
            if (keys.size() > 1) {
                out.list("@" + out.jackson("JsonPropertyOrder") + "({", keys, "})");
            }
        }
        TypeHeader.open(out, type);
        if (type.isConcrete()) {
            slots.forEach(this::field);
            nulls.ifPresent(NullKeys::field);
            constructors();
            builderFactories();
        } else if (!type.isInterface()) {
            out.gap()
                    .doc("For the generated subclasses.")
                    .line("%s%s() {}", accessForSubclasses(type), type.simpleName());
        }
        Getters getters = new Getters(out, type, primitives);
        slots.forEach(getters::write);
        MixinGetter.writeAll(out, type, primitives);
        if (type.isConcrete()) {
            nulls.ifPresent(NullKeys::objectMethods);
            valueMethods();
            slots.forEach(slot -> DictSource.of(out, slot).ifPresent(DictSource::writer));
        }
        if (type.takesNonObjects()) {
            NonObjectSource.methods(out, type);
        } else {
            new CreatorSource(out, type).write();
        }
        if (type.isConcrete()) {
            new BuilderSource(out, type).write();
        }
        if (type.takesNonObjects()) {
            NonObjectSource.subclass(out, type);
        }
        out.close();
    }

    private void field(Property slot) {
        out.gap();
        if (slot.isExtras() && nulls.isEmpty()) {
            out.line("@" + out.jackson("JsonAnyGetter"));
        } else if (!slot.isExtras() && DictSource.of(out, slot).isEmpty()) {
            SlotAnnotations.forWriting(out, slot);
        }
        String stored = types.of(slot.type().stored());
        boolean present = slot.isRequired() || slot.isExtras();
        out.line(
                "private final %s %s;",
                present ? stored : out.nullable(stored), slot.members().variable());
    }

    private void constructors() {
        out.gap().open("private %s(%s builder)", type.simpleName(), builder);
        for (Property slot : slots) {
            String variable = slot.members().variable();
            String copy = types.copy(slot.type(), "builder." + variable, slot.label());
            out.line("this.%s = %s;", variable, copy);
        }
        nulls.ifPresent(unused -> out.line("this.%1$s = builder.%1$s;", NullKeys.FIELD));
        out.close();
        if (type.hasSubtypes()) {
            out.gap().doc("For the generated subclasses, which hold every field themselves.");
            out.open("%s%s()", accessForSubclasses(type), type.simpleName())
                    .line("this(new %s());", builder)
                    .close();
        }
    }

    private void builderFactories() {
        List<String> presets = new ArrayList<>();
        for (Property slot : slots) {
            if (!slot.isExtras() && !slot.allowed().isEmpty() && (slot.isRequired() || type.isDesignatedBy(slot))) {
                new JavaLiterals(out)
                        .ofText(slot.allowed().get(0), slot.type())
                        .ifPresent(
                                value -> presets.add("builder." + slot.members().variable() + " = " + value + ";"));
            }
        }
        out.gap().doc(presets.isEmpty() ? "Returns an empty builder." : "Returns a builder with the fixed values set.");
        out.open("public static %s builder()", builder);
        returnBuilder(presets);

        out.gap().doc("Returns a builder that starts from the values of this object.");
        if (type.superclasses().stream().anyMatch(ClassDef::isConcrete)) {
            out.override();
        }
        out.open("public %s toBuilder()", builder);
        returnBuilder(
                variables().stream().map("builder.%1$s = this.%1$s;"::formatted).toList());
    }

    private List<String> variables() {
        return Stream.concat(
                        slots.stream().map(slot -> slot.members().variable()),
                        nulls.stream().map(unused -> NullKeys.FIELD))
                .toList();
    }

    private void returnBuilder(List<String> assignments) {
        if (assignments.isEmpty()) {
            out.line("return new %s();", builder);
        } else {
            out.line("%1$s builder = new %1$s();", builder);
            assignments.forEach(out::line);
            out.line("return builder;");
        }
        out.close();
    }

    private void valueMethods() {
        String object = out.name(Object.class);
        String arrays = out.name(Arrays.class);
        out.gap().override().open("public boolean equals(%s other)", out.nullable(object));
        out.line(
                "return other instanceof %s that && %s%s.equals(fields(), that.fields());",
                out.name(type),
                type.hasSubtypes() || type.takesNonObjects() ? "getClass() == that.getClass() && " : "",
                arrays);
        out.close();
        out.gap()
                .override()
                .open("public int hashCode()")
                .line("return %s.hashCode(fields());", arrays)
                .close();

        List<String> shown = new ArrayList<>(List.of(JavaLiterals.string(type.simpleName())));
        for (Property slot : slots) {
            String variable = slot.members().variable();
            shown.add(JavaLiterals.string(slot.label()) + ", "
                    + (slot.isSensitive()
                            ? out.support() + ".hidden(" + variable + ")"
                            : slot.isExtras() ? out.support() + ".unlessEmpty(" + variable + ")" : variable));
        }
        nulls.ifPresent(unused -> shown.add("\"(null)\", %s.unlessEmpty(%s)".formatted(out.support(), NullKeys.FIELD)));
        out.gap().override().open("public %s toString()", out.name(String.class));
        out.list("return " + out.support() + ".describe(", shown, ");").close();

        // One array, since a chain of comparisons over hundreds of slots overflows the compiler's stack.
        out.gap().open("private %s[] fields()", out.nullable(object));
        out.list("return new " + object + "[] {", variables(), "};").close();
    }
}
