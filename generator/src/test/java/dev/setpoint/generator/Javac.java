package dev.setpoint.generator;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonCreator;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/** Compiles in this process, and fails on any warning. */
final class Javac {
    private Javac() {}

    /** Compiles generated classes as ASCII, against the two annotation jars alone, with doclint. */
    static void model(Path sources, Path classes) throws IOException {
        String jars = Stream.of(JsonCreator.class, Nullable.class)
                .map(Javac::jarOf)
                .collect(Collectors.joining(File.pathSeparator));
        compile(List.of(sources), classes, jars, "-Xdoclint:all,-missing");
    }

    /** Compiles code that uses generated classes, against all that the tests have. */
    static void user(Path classes, Path... sources) throws IOException {
        compile(List.of(sources), classes, System.getProperty("java.class.path"));
    }

    static URLClassLoader loader(Path classes) throws IOException {
        return new URLClassLoader(new URL[] {classes.toUri().toURL()}, Javac.class.getClassLoader());
    }

    private static void compile(List<Path> sources, Path classes, String classPath, String... more) throws IOException {
        List<String> options = new ArrayList<>(List.of("-Xlint:all,-path", "-proc:none", "--release", "17"));
        options.addAll(List.of("-d", classes.toString(), "-cp", classes + File.pathSeparator + classPath));
        options.addAll(List.of(more));
        Files.createDirectories(classes);
        var compiler = ToolProvider.getSystemJavaCompiler();
        var diagnostics = new DiagnosticCollector<JavaFileObject>();
        List<Path> paths = new ArrayList<>();
        for (Path root : sources) {
            try (Stream<Path> all = Files.walk(root)) {
                all.filter(file -> file.toString().endsWith(".java")).forEach(paths::add);
            }
        }
        try (var files = compiler.getStandardFileManager(diagnostics, null, StandardCharsets.US_ASCII)) {
            var units = files.getJavaFileObjectsFromPaths(paths);
            compiler.getTask(null, files, diagnostics, options, null, units).call();
        }
        assertThat(diagnostics.getDiagnostics().stream().map(Object::toString).collect(Collectors.joining("\n")))
                .isEmpty();
    }

    private static String jarOf(Class<?> type) {
        try {
            return Path.of(type.getProtectionDomain()
                            .getCodeSource()
                            .getLocation()
                            .toURI())
                    .toString();
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }
}
