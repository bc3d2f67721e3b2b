package dev.setpoint.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Looks at what the real Maven builds of {@code examples/maven} left behind. The invoker has judged their exit statuses. */
class MavenProjectsIT {
    static final Path BUILT = Shell.ROOT.resolve("examples/target/maven");

    @Test
    void linkmlGivesClassesSchemaAndPagesAndRunsTheExamples() throws IOException {
        assertThat(BUILT.resolve("linkml/target/classes"))
                .isDirectoryRecursivelyContaining("glob:**/plant/LineValidator.class")
                .isDirectoryRecursivelyContaining("glob:**/line.schema.json");
        assertThat(BUILT.resolve("linkml/target/generated-docs")).isDirectoryRecursivelyContaining("glob:**.md");
        assertThat(log("linkml"))
                .contains("Tests run: 1, Failures: 0", "[INFO] 2 documents checked: 0 errors, 0 warnings");
    }

    @Test
    void secondBuildRewritesNothing() throws IOException {
        Path target = BUILT.resolve("linkml/target");
        FileTime firstBuildsTests =
                Files.getLastModifiedTime(target.resolve("test-classes/com/example/plant/LineTest.class"));

        assertThat(log("linkml")).contains("Nothing to generate", "Nothing to compile");
        try (Stream<Path> files = Files.walk(target)) {
            assertThat(files.filter(file -> Files.isRegularFile(file)
                            && target.relativize(file).toString().startsWith("generated-")))
                    .isNotEmpty()
                    .allSatisfy(
                            file -> assertThat(Files.getLastModifiedTime(file)).isLessThan(firstBuildsTests));
        }
    }

    @Test
    void packageAloneGivesOnlyTheClasses() throws IOException {
        try (Stream<Path> files = Files.walk(BUILT.resolve("json-schema/target/classes"))) {
            assertThat(files.filter(Files::isRegularFile)
                            .map(file -> file.getFileName().toString()))
                    .contains("Sensor.class")
                    .allMatch(name -> name.endsWith(".class") && !name.contains("Validator"));
        }
    }

    @Test
    void schemaFromAJarReusesThatJarsClasses() {
        Path classes = BUILT.resolve("schema-from-jar/target/classes");

        assertThat(classes.resolve("com/example/rollout/ApprovedDeployment.class"))
                .exists();
        assertThat(classes.resolve("dev")).doesNotExist();
    }

    @Test
    void aNamedModuleImportsTheSchemaOfItsSibling() throws IOException {
        assertThat(log("modules")).contains("Tests run: 1, Failures: 0");
        assertThat(BUILT.resolve("modules/line/target/classes/com/example/line/Asset.class"))
                .doesNotExist();
    }

    @Test
    void brokenSchemaFailsAtItsLine() throws IOException {
        assertThat(log("broken-schema"))
                .containsPattern("\\[ERROR] .*pump.yaml:8:21: .*`flaot`")
                .contains("`float`", "The schemas have 1 error")
                .doesNotContain("\tat ");
    }

    @Test
    void aBreakingChangeOfSchemaFailsAtItsLine() throws IOException {
        assertThat(log("schema-diff"))
                .containsPattern("\\[ERROR] .*fan.yaml:11:31: the maximum of `Fan.speed` changes from 9000 to 5000")
                .contains("{\"speed\":5001}", "The schema has 1 breaking change");
    }

    @Test
    void validateRunsTheRulesOfTheBuiltInFormats() throws IOException {
        assertThat(log("fleet"))
                .contains(
                        "[INFO] 1 document checked: 0 errors, 0 warnings",
                        "[role.unsupported-type]",
                        "[deployment.duplicate-id]")
                .containsPattern("\\[ERROR] .*drafts.historian.yaml:22:24: .*\\[target.unknown-component]");
    }

    @Test
    void validateChecksAgainstAChart() throws IOException {
        assertThat(log("fleet")).contains("[chart.other-version]", "[chart.unread-pointer]");
    }

    @Test
    void aLimitIsAParameterAndTheHintNamesIt() throws IOException {
        assertThat(log("fleet")).contains("[limit.depth]", "raise the limit with `<maxDepth>`");
    }

    @Test
    void librariesWorkBesideEitherJackson() throws IOException {
        assertThat(log("model-only")).contains("Tests run: 1, Failures: 0");
        assertThat(log("jackson-2")).contains("Tests run: 1, Failures: 0");
    }

    private static String log(String project) throws IOException {
        return Files.readString(BUILT.resolve(project).resolve("build.log"));
    }
}
