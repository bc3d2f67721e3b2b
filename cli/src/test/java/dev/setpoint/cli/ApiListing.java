package dev.setpoint.cli;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** What a program can name in one module: a line for each type, and under it one for each member. */
final class ApiListing {
    private static final Set<String> OF_EVERY_OBJECT = Set.of("equals", "hashCode", "toString");
    private static final Set<String> OF_EVERY_ENUM = Set.of("values", "valueOf");
    private static final int SHOWN_MODIFIERS = Modifier.PROTECTED | Modifier.STATIC | Modifier.ABSTRACT;

    private ApiListing() {}

    /** Lists the module that holds this class. */
    static String of(Class<?> anchor) throws IOException, URISyntaxException {
        Path location = Path.of(
                anchor.getProtectionDomain().getCodeSource().getLocation().toURI());
        if (Files.isDirectory(location)) {
            return list(location);
        }
        try (FileSystem jar = FileSystems.newFileSystem(location)) {
            return list(jar.getPath("/"));
        }
    }

    private static String list(Path root) throws IOException {
        try (Stream<Path> files = Files.walk(root)) {
            return files.map(file -> root.relativize(file).toString().replaceAll("[/\\\\]", "."))
                    .filter(name -> name.endsWith(".class")
                            && !name.equals("module-info.class")
                            && !name.matches(".*\\.(internal|spi)\\..*"))
                    .<Class<?>>map(name -> load(name.replaceFirst("\\.class$", "")))
                    .filter(ApiListing::isVisible)
                    .sorted(Comparator.comparing(Class::getName))
                    .map(ApiListing::describe)
                    .collect(joining("\n"));
        }
    }

    private static Class<?> load(String name) {
        try {
            return Class.forName(name, false, ApiListing.class.getClassLoader());
        } catch (ClassNotFoundException e) {
            throw new AssertionError(e);
        }
    }

    private static boolean isVisible(Class<?> type) {
        return isVisible(type.getModifiers())
                && (type.getEnclosingClass() == null || isVisible(type.getEnclosingClass()));
    }

    private static boolean isVisible(int modifiers) {
        return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
    }

    private static String describe(Class<?> type) {
        String members = Stream.<Member[]>of(
                        type.getDeclaredFields(), type.getDeclaredConstructors(), type.getDeclaredMethods())
                .flatMap(kind -> Arrays.stream(kind)
                        .filter(ApiListing::isListed)
                        .sorted(Comparator.comparing(Member::getName).thenComparing(ApiListing::signature)))
                .map(member -> "  " + signature(member) + "\n")
                .collect(joining());
        String shortened = (supertypes(type) + "\n" + members)
                .replace(type.getPackageName() + ".", "")
                .replaceAll("\\bjava\\.(?:[a-z]+\\.)+", "");
        return (kind(type) + " " + type.getName() + variables(type.getTypeParameters()) + shortened).replace('$', '.');
    }

    private static boolean isListed(Member member) {
        return isVisible(member.getModifiers())
                && !member.isSynthetic()
                && !OF_EVERY_OBJECT.contains(member.getName())
                && !(member.getDeclaringClass().isEnum() && OF_EVERY_ENUM.contains(member.getName()));
    }

    private static String kind(Class<?> type) {
        if (type.isEnum()) {
            return "enum";
        }
        if (type.isRecord()) {
            return "record";
        }
        String sealed = type.isSealed() ? "sealed " : "";
        if (type.isInterface()) {
            return sealed + "interface";
        }
        return sealed + modifiers(type.getModifiers() & (Modifier.ABSTRACT | Modifier.FINAL)) + "class";
    }

    private static String supertypes(Class<?> type) {
        List<Type> parents = new ArrayList<>();
        if (type.getSuperclass() != null
                && type.getSuperclass() != Object.class
                && !type.isEnum()
                && !type.isRecord()) {
            parents.add(type.getGenericSuperclass());
        }
        parents.addAll(List.of(type.getGenericInterfaces()));
        return parents.isEmpty() ? "" : " : " + names(parents.toArray(Type[]::new));
    }

    private static String signature(Member member) {
        if (member instanceof Field field) {
            return field.isEnumConstant()
                    ? field.getName()
                    : modifiers(field.getModifiers() & SHOWN_MODIFIERS)
                            + field.getGenericType().getTypeName() + " " + field.getName();
        }
        Executable call = (Executable) member;
        String head = call instanceof Method method
                ? (variables(method.getTypeParameters()) + " "
                                + method.getGenericReturnType().getTypeName() + " " + method.getName())
                        .strip()
                : "new";
        String parameters = names(call.getGenericParameterTypes());
        String thrown = names(call.getGenericExceptionTypes());
        return modifiers(call.getModifiers() & SHOWN_MODIFIERS) + head + "("
                + (call.isVarArgs() ? parameters.replaceFirst("\\[]$", "...") : parameters) + ")"
                + (thrown.isEmpty() ? "" : " throws " + thrown);
    }

    private static String modifiers(int modifiers) {
        return modifiers == 0 ? "" : Modifier.toString(modifiers) + " ";
    }

    private static String variables(TypeVariable<?>[] variables) {
        return variables.length == 0 ? "" : "<" + names(variables) + ">";
    }

    private static String names(Type[] types) {
        return Arrays.stream(types).map(Type::getTypeName).collect(joining(", "));
    }
}
