package dev.setpoint.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Replays the seeds of every fuzzer in every module, which include each input that has ever shown a fault. */
class FuzzSeedsTest {
    private static final String SOURCES = "src/test/java";

    static List<Path> modules() throws IOException {
        List<Path> modules = new ArrayList<>();
        for (Path module : filesIn(Committed.ROOT)) {
            if (Files.isDirectory(module.resolve(SOURCES)) && !fuzzersOf(module).isEmpty()) {
                modules.add(module);
            }
        }
        return modules;
    }

    @ParameterizedTest
    @MethodSource("modules")
    void everyFuzzerPassesItsSeeds(Path module) throws Exception {
        try (URLClassLoader loader = withTestsOf(module)) {
            for (String name : fuzzersOf(module)) {
                Class<?> fuzzer = loader.loadClass(name);
                Method target = fuzzer.getMethod("fuzzerTestOneInput", byte[].class);
                Path seeds = module.resolve("src/test/resources/fuzz").resolve(fuzzer.getSimpleName());
                assertThat(seeds).isNotEmptyDirectory();
                for (Path seed : filesIn(seeds)) {
                    Object input = Files.readAllBytes(seed);
                    assertThatNoException().as("%s", seed).isThrownBy(() -> target.invoke(null, input));
                }
            }
        }
    }

    /** A fuzzer shares a package with what it tests, so one loader must load both. */
    private static URLClassLoader withTestsOf(Path module) throws IOException {
        List<URL> path = new ArrayList<>(
                List.of(module.resolve("target/test-classes").toUri().toURL()));
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator)) {
            path.add(Path.of(entry).toUri().toURL());
        }
        return new URLClassLoader(path.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
    }

    private static List<String> fuzzersOf(Path module) throws IOException {
        Path sources = module.resolve(SOURCES);
        try (Stream<Path> files = Files.walk(sources)) {
            return files.map(file -> sources.relativize(file).toString())
                    .filter(file -> file.endsWith("Fuzzer.java"))
                    .map(file -> file.replace(".java", "").replace(File.separatorChar, '.'))
                    .toList();
        }
    }

    private static List<Path> filesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.sorted().toList();
        }
    }
}
