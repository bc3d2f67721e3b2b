package dev.setpoint.generator.internal.java;

import dev.setpoint.generator.internal.model.ClassDef;
import dev.setpoint.generator.internal.model.Definition;
import dev.setpoint.generator.internal.model.EnumDef;
import dev.setpoint.generator.internal.model.JavaType;
import dev.setpoint.generator.internal.model.Property;
import dev.setpoint.generator.internal.model.UnionDef;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Names the public members of generated types. If one of these is gone, some code that used it no longer compiles. */
public final class Signatures {
    private final Primitives primitives = new Primitives();
    private final SourceFile scratch = new SourceFile(new JavaPackage("", Set.of()));
    private final TypeText types = new TypeText(scratch);
    private final Map<ClassDef, Getters> getters = new HashMap<>();

    /** Returns what belongs to the type itself, each with the value that it stands for if it is a constant. */
    public Map<String, String> ofType(Definition type) {
        Map<String, String> members = new LinkedHashMap<>();
        Consumer<String> add = signature -> members.put(plain(signature), "");
        type.interfaces().forEach(other -> add.accept("implements " + types.of(other)));
        if (type instanceof ClassDef owner) {
            add.accept(owner.isInterface() ? "interface" : "class");
            owner.ancestors().forEach(ancestor -> add.accept("extends " + ancestor.simpleName()));
            Stream.of("builder()").filter(it -> owner.isConcrete()).forEach(add);
        } else if (type instanceof EnumDef values) {
            add.accept("of(" + types.of(values.valueType()) + ")");
            values.constants().forEach(constant -> members.put(constant.name(), constant.text()));
        } else if (type instanceof UnionDef union) {
            add.accept(
                    union.isSealed()
                            ? "interface"
                            : types.of(union.isWrapper() ? union.alternatives().get(0) : JavaType.Scalar.ANY)
                                    + " value()");
            union.alternatives().stream()
                    .filter(it -> !union.isSealed())
                    .forEach(it -> add.accept("of(" + types.of(it) + ")"));
        }
        return members;
    }

    public List<String> ofSlot(Property slot, ClassDef owner) {
        String returned = getters.computeIfAbsent(owner, same -> new Getters(scratch, owner, primitives))
                .returnType(slot);
        List<String> members = new ArrayList<>(List.of(returned + " " + Getters.nameOf(slot) + "()"));
        if (owner.isConcrete()) {
            JavaType declared = Setters.declaredType(slot, owner);
            members.add("Builder." + slot.members().name() + "(" + types.of(declared) + ")");
            if (declared instanceof JavaType.Container container) {
                members.add("Builder." + slot.members().adder() + "("
                        + (container instanceof JavaType.MapOf ? "String, " : "") + types.of(container.element())
                        + ")");
            }
        }
        return members.stream().map(Signatures::plain).toList();
    }

    private static String plain(String signature) {
        return signature.replace("@Nullable ", "");
    }
}
