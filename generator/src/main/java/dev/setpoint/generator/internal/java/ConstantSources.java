package dev.setpoint.generator.internal.java;

import dev.setpoint.generator.internal.analysis.JavaNames;
import dev.setpoint.generator.internal.analysis.Packages;
import dev.setpoint.generator.internal.model.ClassDef;
import dev.setpoint.generator.internal.model.Definition;
import dev.setpoint.generator.internal.model.EnumDef;
import dev.setpoint.generator.internal.model.Model;
import dev.setpoint.generator.internal.model.Property;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import tools.jackson.databind.JsonNode;

/** Writes the field names of each class, and the values of each enum, as constants that the compiler inlines. */
final class ConstantSources {
    private final SourceFile out;
    private final Set<String> taken = new HashSet<>();

    private ConstantSources(SourceFile out) {
        this.out = out;
    }

    /** Returns the files, each in the given package plus the folder of its schema. */
    static Map<String, String> of(Model model, String basePackage) {
        Map<String, String> files = new TreeMap<>();
        for (Definition type : model.definitions()) {
            if (type instanceof ClassDef || type instanceof EnumDef) {
                JavaPackage home = new JavaPackage(Packages.below(basePackage, type.origin()), Set.of());
                String name = JavaNames.firstFree(
                        type.simpleName() + (type instanceof ClassDef ? "Fields" : "Values"),
                        "",
                        it -> !files.containsKey(home.pathOf(it + ".java")));
                files.put(home.pathOf(name + ".java"), new ConstantSources(new SourceFile(home)).write(type, name));
            }
        }
        return files;
    }

    private String write(Definition type, String name) {
        out.doc("The " + (type instanceof ClassDef ? "fields" : "values") + " of the schema's "
                + Javadoc.code(type.declaration().name()) + ", as documents write them.");
        out.line(out.nullMarked()).open("public final class %s", name);
        if (type instanceof ClassDef owner) {
            fields(owner);
        } else {
            values((EnumDef) type);
        }
        out.gap().line("private %s() {}", name).close();
        return out.finish(type.origin().name() + ", " + type.declaration().name());
    }

    private void fields(ClassDef type) {
        List<Property> slots =
                type.slots().stream().filter(slot -> !slot.isExtras()).toList();
        List<String> all = new ArrayList<>();
        List<String> required = new ArrayList<>();
        for (Property slot : slots) {
            String name = constant(JavaNames.constant(slot.key()), slot.key(), "The field %s.");
            all.add(name);
            if (slot.needsKey()) {
                required.add(name);
            }
        }
        for (int i = 0; i < slots.size(); i++) {
            String name = all.get(i) + "_VALUE";
            onlyValue(slots.get(i)).ifPresent(value -> constant(name, value, "The one value of its field, %s."));
        }
        list("all", all, "Returns every field, inherited ones included, in the schema's order.");
        list("required", required, "Returns the fields that must be written.");
    }

    private void values(EnumDef type) {
        List<String> all = type.constants().stream()
                .map(it -> constant(it.name(), it.text(), "The value %s."))
                .toList();
        list("all", all, "Returns every value, in the schema's order.");
    }

    private static Optional<String> onlyValue(Property slot) {
        if (slot.allowed().size() == 1) {
            return Optional.of(slot.allowed().get(0));
        }
        List<JsonNode> parts = new ArrayList<>(List.of(slot.schema()));
        slot.schema().path("allOf").forEach(parts::add);
        return parts.stream()
                .flatMap(part -> part.path("const").stringValueOpt().stream())
                .findFirst();
    }

    private String constant(String wanted, String text, String doc) {
        String name = JavaNames.firstFree(wanted, "_", taken::add);
        out.gap().doc(doc.formatted(Javadoc.code(text)));
        out.line("public static final %s %s = %s;", out.name(String.class), name, JavaLiterals.string(text));
        return name;
    }

    private void list(String name, List<String> constants, String doc) {
        String list = out.name(List.class);
        out.gap().doc(doc).open("public static %s<%s> %s()", list, out.name(String.class), name);
        out.list("return " + list + ".of(", constants, ");").close();
    }
}
