package dev.setpoint.beans;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import dev.setpoint.generator.Generator;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** Beans of the package {@code p}, compiled in this process. */
record CompiledBeans(Path folder, ClassLoader loader) {
    static final ObjectMapper JSON = new ObjectMapper();
    static final ObjectMapper YAML = new YAMLMapper();

    /** One manager for all runs, so that the jars are opened once. */
    private static final StandardJavaFileManager FILES =
            ToolProvider.getSystemJavaCompiler().getStandardFileManager(null, null, StandardCharsets.UTF_8);

    static Generator.Builder generator(Path schemas, Path folder, Beans.Builder style) {
        return Generator.builder()
                .schemas(schemas)
                .packageName("p")
                .classes(folder)
                .style(style.build());
    }

    static CompiledBeans of(Generator.Builder generator, Path folder) throws IOException {
        generator.build().generate().orElseThrow();
        assertThat(compile(folder)).isEmpty();
        return in(folder);
    }

    static CompiledBeans in(Path folder) throws IOException {
        return new CompiledBeans(
                folder, new URLClassLoader(new URL[] {folder.toUri().toURL()}, CompiledBeans.class.getClassLoader()));
    }

    /** Compiles the sources of a folder in place, and returns the errors. */
    static List<String> compile(Path folder) throws IOException {
        List<File> sources;
        try (Stream<Path> files = Files.walk(folder)) {
            sources = files.filter(file -> file.toString().endsWith(".java"))
                    .map(Path::toFile)
                    .toList();
        }
        var diagnostics = new DiagnosticCollector<JavaFileObject>();
        if (!sources.isEmpty()) {
            List<String> options = List.of("-proc:none", "-d", folder.toString());
            ToolProvider.getSystemJavaCompiler()
                    .getTask(null, FILES, diagnostics, options, null, FILES.getJavaFileObjectsFromFiles(sources))
                    .call();
        }
        return diagnostics.getDiagnostics().stream()
                .filter(found -> found.getKind() == Diagnostic.Kind.ERROR)
                .map(Object::toString)
                .toList();
    }

    Class<?> type(String name) throws ClassNotFoundException {
        return loader.loadClass("p." + name);
    }

    String typeOf(String name, String getter) throws ReflectiveOperationException {
        return type(name)
                .getMethod(getter)
                .getGenericReturnType()
                .getTypeName()
                .replaceAll("\\b(java\\.\\w+|p)\\.", "");
    }

    /** Calls a chain of methods without parameters; a number takes an item of a list. */
    static Object call(Object target, Object... steps) throws ReflectiveOperationException {
        Object value = target;
        for (Object step : steps) {
            value = step instanceof Integer index
                    ? ((List<?>) value).get(index)
                    : value.getClass().getMethod((String) step).invoke(value);
        }
        return value;
    }

    static boolean isSameData(JsonNode one, JsonNode other) {
        return one.equals(
                (a, b) -> a.isNumber() && b.isNumber()
                        ? a.decimalValue().compareTo(b.decimalValue())
                        : a.equals(b) ? 0 : 1,
                other);
    }

    static void assertSameData(String written, String read) throws IOException {
        assertThat(isSameData(YAML.readTree(written), YAML.readTree(read)))
                .as("%s%nis%n%s", written, read)
                .isTrue();
    }
}
