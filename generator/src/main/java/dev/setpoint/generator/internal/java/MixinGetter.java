package dev.setpoint.generator.internal.java;

import dev.setpoint.generator.internal.analysis.JavaNames;
import dev.setpoint.generator.internal.model.ClassDef;
import dev.setpoint.generator.internal.model.EnumDef;
import dev.setpoint.generator.internal.model.JavaType;
import dev.setpoint.generator.internal.model.JavaType.Container;
import dev.setpoint.generator.internal.model.JavaType.Scalar;
import dev.setpoint.generator.internal.model.Property;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A getter that a mixin declares by an annotation such as {@code get_id: id | metadata.id}. It adds no slot: each class
 * answers from the first of the paths that it has, so classes that keep one fact in different places can be read alike.
 */
final class MixinGetter {
    private static final String PREFIX = "get_";

    private final String method;
    private final List<String> paths;
    private final Map<ClassDef, List<Property>> routes = new LinkedHashMap<>();
    private final boolean everywhere;

    private MixinGetter(ClassDef mixin, String name, String alternatives) {
        method = "get" + JavaNames.capitalize(name);
        paths = List.of(alternatives.strip().split("\\s*\\|\\s*"));
        for (ClassDef type : mixin.candidates()) {
            ownSlotIn(type)
                    .map(List::of)
                    .or(() -> paths.stream()
                            .flatMap(path -> follow(type, path).stream())
                            .findFirst())
                    .ifPresent(route -> routes.put(type, route));
        }
        everywhere = routes.size() == mixin.candidates().size();
    }

    /** Declares a mixin's getters, or implements those of a class's mixins. */
    static void writeAll(SourceFile out, ClassDef type, Primitives primitives) {
        if (type.isInterface()) {
            allOf(type, primitives).forEach(getter -> getter.declare(out));
        } else if (type.isConcrete()) {
            Map<String, MixinGetter> inherited = new LinkedHashMap<>();
            type.ancestors().stream()
                    .filter(ClassDef::isInterface)
                    .flatMap(mixin -> allOf(mixin, primitives))
                    .forEach(getter -> inherited.putIfAbsent(getter.method, getter));
            inherited.values().forEach(getter -> getter.implement(out, type));
        }
    }

    /** Leaves out what Java could not say: a getter that the mixin has already, or that a class has with a primitive type. */
    private static Stream<MixinGetter> allOf(ClassDef mixin, Primitives primitives) {
        return mixin.declaration().schema().path("x-linkml-annotations").properties().stream()
                .filter(annotation -> annotation.getKey().matches(PREFIX + "(?![cC]lass$)[a-zA-Z][a-zA-Z0-9]*"))
                .map(annotation -> new MixinGetter(
                        mixin,
                        annotation.getKey().substring(PREFIX.length()),
                        annotation.getValue().asString("")))
                .filter(getter ->
                        !getter.routes.isEmpty() && getter.ownSlotIn(mixin).isEmpty())
                .filter(getter -> mixin.candidates().stream()
                        .noneMatch(type -> getter.ownSlotIn(type)
                                .flatMap(slot -> primitives.of(slot, type))
                                .isPresent()));
    }

    private void declare(SourceFile out) {
        String places = paths.stream().map(Javadoc::code).collect(Collectors.joining(" or "));
        out.gap().doc("Returns " + places + (everywhere ? "." : ", or null for a class that has no such field."));
        // A class that another schema adds later may lack the paths too.
        if (isNeverNull()) {
            out.line("%s %s();", returnType(out), method);
        } else {
            out.open("default %s %s()", returnType(out), method)
                    .line("return null;")
                    .close();
        }
    }

    private void implement(SourceFile out, ClassDef type) {
        List<Property> route = routes.get(type);
        if (route == null || ownSlotIn(type).isPresent()) {
            return;
        }
        List<String> calls = new ArrayList<>();
        List<String> absent = new ArrayList<>();
        for (Property step : route) {
            calls.add(Getters.nameOf(step) + "()");
            if (mayLack(step) && (calls.size() < route.size() || givesText())) {
                absent.add(String.join(".", calls) + " == null");
            }
        }
        String value = String.join(".", calls) + (givesText() ? ".value()" : "");
        out.gap().override().open("public %s %s()", returnType(out), method);
        out.line("return %s;", absent.isEmpty() ? value : String.join(" || ", absent) + " ? null : " + value)
                .close();
    }

    private String returnType(SourceFile out) {
        TypeText types = new TypeText(out);
        JavaType type = givesText() ? Scalar.STRING : common(ends());
        boolean narrowed = ends().size() > 1 || (type.leaf() instanceof ClassDef base && base.hasSubtypes());
        String text = narrowed ? types.covariant(type) : types.of(type);
        return isNeverNull() ? text : out.nullable(text);
    }

    private boolean isNeverNull() {
        return everywhere && routes.values().stream().flatMap(List::stream).noneMatch(MixinGetter::mayLack);
    }

    /** Enums of different classes have nothing in common but their text. */
    private boolean givesText() {
        return ends().size() > 1
                && ends().stream().allMatch(end -> end instanceof EnumDef values && values.valueType() == Scalar.STRING)
                && routes.keySet().stream().noneMatch(type -> ownSlotIn(type).isPresent());
    }

    private List<JavaType> ends() {
        return routes.values().stream()
                .map(route -> route.get(route.size() - 1).type())
                .distinct()
                .toList();
    }

    private Optional<Property> ownSlotIn(ClassDef type) {
        return type.slots().stream()
                .filter(slot -> Getters.nameOf(slot).equals(method))
                .findFirst();
    }

    private static boolean mayLack(Property step) {
        return !Getters.hasValue(step) || step.isTolerant();
    }

    private static Optional<List<Property>> follow(ClassDef start, String path) {
        List<Property> route = new ArrayList<>();
        JavaType at = start;
        for (String key : path.split("\\.", -1)) {
            Optional<Property> step = at instanceof ClassDef owner ? owner.slot(key) : Optional.empty();
            if (step.isEmpty()) {
                return Optional.empty();
            }
            route.add(step.get());
            at = step.get().type();
        }
        return Optional.of(route);
    }

    /** Returns the nearest type that all of these are. */
    private static JavaType common(List<JavaType> types) {
        JavaType first = types.get(0);
        Stream<JavaType> wider = first.leaf() instanceof ClassDef leaf
                ? leaf.ancestors().stream().map(first::withLeaf)
                : Stream.empty();
        Stream<JavaType> widest = first instanceof Container ? Stream.of(first.withLeaf(Scalar.ANY)) : Stream.empty();
        return Stream.concat(Stream.of(first), Stream.concat(wider, widest))
                .filter(candidate -> types.stream().allMatch(type -> type.isSubtypeOf(candidate)))
                .findFirst()
                .orElse(Scalar.ANY);
    }
}
