package dev.setpoint.generator.internal.java;

import dev.setpoint.generator.internal.model.ClassDef;
import dev.setpoint.generator.internal.model.Definition;
import dev.setpoint.generator.internal.model.JavaType;
import dev.setpoint.generator.internal.model.UnionDef;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes the line that declares a class or a union: its modifiers, what it extends and what it permits. */
final class TypeHeader {
    private TypeHeader() {}

    static void open(SourceFile out, ClassDef type) {
        List<String> permitted = new ArrayList<>();
        if (type.isSealed() || !type.hasSubtypes()) {
            type.subtypes().forEach(below -> permitted.add(out.name(below)));
            if (type.takesNonObjects()) {
                permitted.add(out.name(type) + "." + NonObjectSource.nameIn(type));
            }
        }
        List<UnionDef> unions =
                type.unions().stream().filter(UnionDef::isSealed).toList();
        boolean belowSealed = !unions.isEmpty() || type.supertypes().stream().anyMatch(ClassDef::isSealed);
        String modifier = belowSealed ? "non-sealed " : "";
        if (!permitted.isEmpty()) {
            modifier = "sealed ";
        } else if (type.isConcrete() && !type.hasSubtypes()) {
            modifier = "final ";
        }
        String start = type.isInterface()
                ? "public interface " + type.simpleName()
                : "public " + (type.isConcrete() ? "" : "abstract ") + modifier + "class " + type.simpleName()
                        + type.superclass()
                                .map(parent -> " extends " + out.name(parent))
                                .orElse("");
        Stream<JavaType> interfaces =
                Stream.concat(type.supertypes().stream().filter(ClassDef::isInterface), unions.stream());
        open(out, type, start, type.isInterface(), interfaces, permitted);
    }

    static void open(SourceFile out, UnionDef union) {
        List<String> permitted = union.isSealed()
                ? union.alternatives().stream().map(new TypeText(out)::raw).toList()
                : List.of();
        String kind = union.isSealed() ? "sealed interface " : "final class ";
        open(out, union, "public " + kind + union.simpleName(), union.isSealed(), Stream.empty(), permitted);
    }

    static void serialVersion(SourceFile out) {
        out.line("private static final long serialVersionUID = 1L;").gap();
    }

    private static void open(
            SourceFile out,
            Definition type,
            String start,
            boolean isInterface,
            Stream<JavaType> own,
            List<String> permitted) {
        String interfaces = Stream.concat(own, type.interfaces().stream())
                .distinct()
                .map(new TypeText(out)::of)
                .collect(Collectors.joining(", "));
        String header =
                interfaces.isEmpty() ? start : start + (isInterface ? " extends " : " implements ") + interfaces;
        if (permitted.isEmpty()) {
            out.open("%s", header);
        } else {
            out.openList(header + " permits ", permitted);
        }
        if (type.isSerializable() && !isInterface) {
            serialVersion(out);
        }
    }
}
