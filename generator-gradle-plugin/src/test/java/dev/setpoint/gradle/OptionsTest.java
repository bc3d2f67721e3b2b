package dev.setpoint.gradle;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Keeps the listing in {@code api/} equal to what build scripts can depend on, and the options equal to Maven's. */
class OptionsTest {
    private static final Path API = Path.of(System.getProperty("setpoint.root"), "api");

    @Test
    void theListingFollowsTheCode() throws IOException {
        String listing = describe("setpointGenerate", GenerateTask.class, GenerateOptions.class) + "\n"
                + describe("setpointValidate", ValidateTask.class, ValidateOptions.class);
        Path file = API.resolve("gradle-plugin.txt");
        if (Boolean.getBoolean("setpoint.rewrite")) {
            Files.writeString(file, listing);
        }

        assertThat(file)
                .as("`mvn test -Pgradle -Dsetpoint.rewrite` writes it again")
                .hasContent(listing);
    }

    @Test
    void theTasksHaveTheParametersOfTheMavenGoals() throws IOException {
        assertThat(options(GenerateOptions.class).map(OptionsTest::nameOf))
                .containsExactlyInAnyOrderElementsOf(
                        Stream.concat(parameters("generate"), Stream.of("importInto", "importExisting"))
                                .toList());
        assertThat(options(ValidateOptions.class).map(OptionsTest::nameOf))
                .containsExactlyInAnyOrderElementsOf(parameters("validate").toList());
    }

    /** Leaves out the two that Gradle has in another form. */
    private static Stream<String> parameters(String goal) throws IOException {
        return Files.readAllLines(API.resolve("maven-plugin.txt")).stream()
                .dropWhile(line -> !line.startsWith(goal + " "))
                .skip(1)
                .takeWhile(line -> !line.isEmpty())
                .map(line -> line.substring(2, line.indexOf(':')))
                .filter(name -> !name.equals("skip") && !name.equals("imports"));
    }

    private static String describe(String task, Class<?> type, Class<?> options) {
        return options(options)
                .map(getter -> "  " + nameOf(getter) + ": "
                        + getter.getGenericReturnType().getTypeName().replaceAll("[a-z]+\\.", "") + "\n")
                .collect(joining("", task + " (type " + type.getName() + ")\n", ""));
    }

    private static Stream<Method> options(Class<?> options) {
        return Stream.of(options.getMethods()).sorted(Comparator.comparing(OptionsTest::nameOf));
    }

    private static String nameOf(Method getter) {
        return Character.toLowerCase(getter.getName().charAt(3))
                + getter.getName().substring(4);
    }
}
