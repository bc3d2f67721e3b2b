package dev.setpoint.diff;

import static org.assertj.core.api.Assertions.assertThat;

import dev.setpoint.generator.Generated;
import dev.setpoint.generator.Generator;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** Lists the public members of a schema's classes, as javac has compiled them. */
final class CompiledMembers {
    private CompiledMembers() {}

    /** Returns nothing if the generator refuses the schema. */
    static Optional<Set<String>> of(Path schema, Path work) throws IOException, ClassNotFoundException {
        Optional<Generated> generated = Generator.builder()
                .schemas(schema)
                .packageName("m")
                .classes(work)
                .build()
                .generate()
                .value();
        if (generated.isEmpty()) {
            return Optional.empty();
        }
        List<String> arguments =
                new ArrayList<>(List.of("-proc:none", "-nowarn", "-cp", System.getProperty("java.class.path")));
        generated.get().files().forEach(file -> arguments.add(file.toString()));
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments.toArray(String[]::new)))
                .isZero();
        Set<String> members = new TreeSet<>();
        try (URLClassLoader loader = new URLClassLoader(new URL[] {work.toUri().toURL()})) {
            for (Path file : generated.get().files()) {
                add(loader.loadClass("m." + file.getFileName().toString().replace(".java", "")), members);
            }
        }
        return Optional.of(members);
    }

    private static void add(Class<?> type, Set<String> members) {
        if (!Modifier.isPublic(type.getModifiers())
                || type.getName().matches(".*(Model(Support|Reader)|AnyBuilder).*")) {
            return;
        }
        String name = type.getName() + (type.isInterface() ? " interface " : " ");
        members.add(name);
        supertypes(type).forEach(parent -> members.add(name + "is a " + parent.getName()));
        Stream.of(type.getFields()).forEach(field -> members.add(name + field.getName()));
        // A parameter that gains a wildcard takes all that it took, so it is listed both ways.
        Stream.of(type.getDeclaredMethods())
                .filter(it -> Modifier.isPublic(it.getModifiers()) && !it.isBridge())
                .forEach(method -> {
                    String parameters = Arrays.toString(method.getGenericParameterTypes());
                    Stream.of(parameters, parameters.replace("? extends ", "").replace("?", "java.lang.Object"))
                            .forEach(each ->
                                    members.add(name + method.getGenericReturnType() + " " + method.getName() + each));
                });
        Stream.of(type.getDeclaredClasses()).forEach(nested -> add(nested, members));
    }

    private static Stream<Class<?>> supertypes(Class<?> type) {
        return Stream.concat(Stream.<Class<?>>ofNullable(type.getSuperclass()), Stream.of(type.getInterfaces()))
                .flatMap(parent -> Stream.concat(Stream.of(parent), supertypes(parent)))
                .filter(parent -> !parent.getName().contains("Builder"));
    }
}
