package dev.setpoint.generator.internal.java;

import dev.setpoint.generator.internal.model.ClassDef;
import dev.setpoint.generator.internal.model.EnumDef;
import dev.setpoint.generator.internal.model.JavaType;
import dev.setpoint.generator.internal.model.JavaType.Container;
import dev.setpoint.generator.internal.model.JavaType.Scalar;
import dev.setpoint.generator.internal.model.Property;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Writes the builder of a concrete class, which is also what Jackson fills when it reads one. */
final class BuilderSource {
    private final SourceFile out;
    private final TypeText types;
    private final ClassDef type;
    private final String name;
    private final List<Property> slots;
    private final Optional<ClassDef> parent;

    BuilderSource(SourceFile out, ClassDef type) {
        this.out = out;
        this.type = type;
        types = new TypeText(out);
        name = SourceFile.nestedName("Builder", type);
        slots = type.slots();
        parent = type.superclasses().stream().filter(ClassDef::isConcrete).findFirst();
    }

    void write() {
        Optional<String> chosenThrough = CreatorSource.builderInterface(out, type);
        out.gap().doc("Builds {@link " + out.name(type) + "} objects. A builder is not thread-safe.");
        out.line("@%s.AnnotatedMembersOnly", out.support());
        if (chosenThrough.isPresent()) {
            out.line("@%1$s(use = %1$s.Id.NONE)", out.jackson("JsonTypeInfo"));
        }
        out.open(
                "public static %sclass %s%s%s",
                type.hasSubtypes() ? "" : "final ",
                name,
                parent.map(it -> " extends " + types.builder(it)).orElse(""),
                chosenThrough.map(it -> " implements " + it).orElse(""));
        slots.forEach(this::field);
        Optional<NullKeys> nulls =
                Optional.of(type).filter(ClassDef::keepsNulls).map(it -> new NullKeys(out, it));
        nulls.ifPresent(NullKeys::builderField);
        out.gap();
        if (type.hasSubtypes()) {
            out.doc("For the builders of the generated subclasses.");
        }
        out.line("%s%s() {}", type.hasSubtypes() ? ClassSource.accessForSubclasses(type) : "private ", name);
        Setters setters = new Setters(out, type);
        slots.forEach(setters::write);
        nulls.ifPresent(it -> it.builderMethod(name));
        build(parent.isPresent() || chosenThrough.isPresent());
        slots.forEach(this::reader);
        otherKeys();
        out.close();
    }

    private void field(Property slot) {
        String stored = types.of(slot.type().stored());
        out.gap();
        if (slot.isExtras()) {
            out.line("private %s %s = %s.of();", stored, slot.members().variable(), out.name(Map.class));
            return;
        }
        if (!hasReader(slot)) {
            annotate(slot);
        }
        out.line("private %s %s;", out.nullable(stored), slot.members().variable());
    }

    /** Jackson prefers a method to a field, even the private method of a parent's builder, so only a method can hide one. */
    private boolean hasReader(Property slot) {
        return needsReader(slot)
                || ClassDef.counterparts(slot, type.superclasses()).stream().anyMatch(BuilderSource::needsReader);
    }

    private static boolean needsReader(Property slot) {
        return !slot.isExtras()
                && (slot.notesNull() || slot.type() instanceof JavaType.Dict || TypeText.needsReader(slot.type()));
    }

    private void reader(Property slot) {
        if (slot.type() instanceof JavaType.Dict) {
            DictSource.of(out, slot).ifPresent(DictSource::reader);
        } else if (hasReader(slot)) {
            boolean plain = TypeText.needsReader(slot.type());
            out.gap();
            annotate(slot);
            out.open(
                    "private void %s(%s value)",
                    SlotAnnotations.readerOf(slot),
                    types.nullable(plain ? Scalar.ANY : slot.type().stored()));
            out.line("this.%s = %s;", slot.members().variable(), plain ? bound(slot.type()) : "value");
            NullKeys.note(out, slot, "value == null");
            out.close();
        }
    }

    private void annotate(Property slot) {
        SlotAnnotations.forReading(out, slot);
        if (type.isDesignatedBy(slot) && !slot.allowed().isEmpty()) {
            out.list("@" + out.support() + ".Designator({", allowed(slot), "})");
        } else if (!type.unions().isEmpty() && !knownValues(slot).isEmpty()) {
            out.list("@" + out.support() + ".Known({", knownValues(slot), "})");
        }
    }

    /** Returns the values of a slot that takes others too. They still say which class of a union is meant. */
    private static List<String> knownValues(Property slot) {
        if (slot.type() instanceof EnumDef values && values.isParsed()) {
            return values.constants().stream()
                    .map(it -> JavaLiterals.string(it.text()))
                    .toList();
        }
        return slot.isTolerant() ? allowed(slot) : List.of();
    }

    private String bound(JavaType target) {
        return "%s.as(value, %s)".formatted(out.reader(), types.reflected(target));
    }

    private void build(boolean overrides) {
        List<String> required = slots.stream()
                .filter(slot -> slot.needsKey() && slot.presence() != Property.Presence.REQUIRED_KEY)
                .map(slot -> JavaLiterals.string(slot.key()) + ", "
                        + (slot.notesNull() ? NullKeys.isNull(slot) + " ? \"\" : " : "")
                        + slot.members().variable())
                .toList();
        Javadoc comment = new Javadoc().html("Returns the object.");
        if (!required.isEmpty()) {
            comment.tag("@throws " + out.name(IllegalStateException.class)
                    + " naming the required fields that are missing");
        }
        out.gap().doc(comment);
        if (overrides) {
            out.override();
        }
        out.open("public %s build()", out.name(type));
        if (!required.isEmpty()) {
            out.list(out.support() + ".require(", withClassName(required), ");");
        }
        slots.forEach(this::check);
        out.line("return new %s(this);", out.name(type)).close();
    }

    private void check(Property slot) {
        List<String> allowed = allowed(slot);
        String variable = slot.members().variable();
        if (slot.isExtras()) {
            List<String> declared = slots.stream()
                    .filter(other -> !other.isExtras())
                    .map(other -> JavaLiterals.string(other.key()))
                    .toList();
            if (!declared.isEmpty()) {
                out.list("%s.checkUndeclared(%s, ".formatted(out.support(), variable), declared, ");");
            }
            if (!allowed.isEmpty()) {
                List<String> arguments = new ArrayList<>(withClassName(allowed));
                arguments.add(1, variable);
                out.list(out.support() + ".checkExtras(", arguments, ");");
            }
        } else if (!allowed.isEmpty() && !slot.isTolerant()) {
            List<String> arguments = new ArrayList<>(withClassName(allowed));
            arguments.add(1, JavaLiterals.string(slot.key()) + ", " + variable);
            out.list(out.support() + ".expect(", arguments, ");");
        }
        DictSource.of(out, slot).ifPresent(DictSource::check);
    }

    /** Without this method, Jackson 2 refuses an unknown key and Jackson 3 drops it. */
    private void otherKeys() {
        Optional<Property> extras = type.extras();
        JavaType values =
                extras.map(slot -> ((Container) slot.type()).element()).orElse(Scalar.ANY);
        // Jackson takes one such method for a builder and its parents, so all of theirs need the same signature.
        boolean typed =
                values == Scalar.ANY || (parent.isEmpty() && !type.hasSubtypes() && !TypeText.needsReader(values));
        out.gap().line("@" + out.jackson("JsonAnySetter"));
        out.open(
                "private void readOther(%s key, %s value)",
                out.name(String.class), types.nullable(typed ? values : Scalar.ANY));
        if (extras.isEmpty() && type.linkml().isObject()) {
            out.line("%s.refuseUnlessJsonLd(%s, key);", out.support(), JavaLiterals.string(type.simpleName()));
        } else if (extras.isEmpty()) {
            out.line("throw %s.unknownField(%s, key);", out.support(), JavaLiterals.string(type.simpleName()));
        } else {
            String value = typed ? "value" : bound(values);
            out.line(
                    "this.%1$s = %2$s.put(this.%1$s, key, %3$s);",
                    extras.get().members().variable(), out.support(), value);
        }
        out.close();
    }

    private static List<String> allowed(Property slot) {
        return slot.allowed().stream().map(JavaLiterals::string).toList();
    }

    private List<String> withClassName(List<String> arguments) {
        List<String> all = new ArrayList<>(List.of(JavaLiterals.string(type.simpleName())));
        all.addAll(arguments);
        return all;
    }
}
