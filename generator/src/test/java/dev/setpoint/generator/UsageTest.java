package dev.setpoint.generator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * Generates from {@code src/test/resources/schemas}, then compiles the classes in {@code usage} against the result and
 * runs each of their public methods as a test.
 */
class UsageTest {
    private static final Path RESOURCES = Path.of("src/test/resources");

    @TempDir
    Path work;

    @TestFactory
    List<DynamicTest> generatedCodeWorksAsUsersExpect() throws Exception {
        Path classes = work.resolve("classes");
        generator(RESOURCES.resolve("schemas"), "usage")
                .validators(work.resolve("validators"), classes)
                .constants(work.resolve("validators"), "usage.constants")
                .build()
                .generate()
                .orElseThrow();
        generator(RESOURCES.resolve("extension"), "usage.extension")
                .importExisting("schemas", "usage")
                .build()
                .generate()
                .orElseThrow();
        generator(RESOURCES.resolve("edition2"), "usage.edition2")
                .edition(2)
                .serializable(true)
                .build()
                .generate()
                .orElseThrow();
        generator(RESOURCES.resolve("edition2"), "usage.tolerant")
                .edition(2)
                .unknownKeys(UnknownKeys.KEEP)
                .rename("Order", "Purchase")
                .rename("Order.state", "status")
                .build()
                .generate()
                .orElseThrow();
        generator(wideSchema(), "usage.wide").build().generate().orElseThrow();
        Javac.model(work.resolve("java"), classes);
        Javac.user(classes, work.resolve("validators"), RESOURCES.resolve("usage"));

        ClassLoader loader = Javac.loader(classes);
        List<DynamicTest> tests = new ArrayList<>();
        try (Stream<Path> files = Files.list(RESOURCES.resolve("usage"))) {
            for (Path file : files.sorted().toList()) {
                String name = file.getFileName().toString().replace(".java", "");
                Class<?> usage =
                        loader.loadClass("usage." + name.replace("Usage", "").toLowerCase(Locale.ROOT) + "." + name);
                Stream.of(usage.getDeclaredMethods())
                        .filter(method -> Modifier.isPublic(method.getModifiers()))
                        .forEach(method -> tests.add(dynamicTest(name + "." + method.getName(), () -> run(method))));
            }
        }
        assertThat(tests).isNotEmpty();
        return tests;
    }

    private Generator.Builder generator(Path schemas, String packageName) {
        return Generator.builder().schemas(schemas).packageName(packageName).classes(work.resolve("java"));
    }

    private Path wideSchema() throws IOException {
        String slots = IntStream.range(0, 700)
                .mapToObj(i -> "slot" + i + ": {multivalued: " + (i % 2 == 1) + "}")
                .collect(Collectors.joining(", "));
        return Schemas.write(work.resolve("wide.yaml"), "classes: {Wide: {attributes: {" + slots + "}}}");
    }

    private static void run(Method test) throws Throwable {
        try {
            test.invoke(test.getDeclaringClass().getConstructor().newInstance());
        } catch (InvocationTargetException e) {
            throw e.getCause();
        }
    }
}
