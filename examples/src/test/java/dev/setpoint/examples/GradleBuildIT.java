package dev.setpoint.examples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.setpoint.examples.Shell.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Builds the example with a real Gradle, against the plugin that this build made. */
@Tag("gradle")
class GradleBuildIT {
    @Test
    void aSecondRunDoesNothingAndAnImportedSchemaIsAnInput() throws IOException, InterruptedException {
        // Gradle's daemon still writes after it is told to stop, so JUnit could not remove a temporary folder.
        Path work = Files.createTempDirectory(Shell.ROOT.resolve("examples/target"), "gradle");
        Path home = work.resolve("home");
        Path project = work.resolve("project");
        Shell.copy(Shell.ROOT.resolve("examples/gradle"), project);
        String gradle =
                "gradle --gradle-user-home '%s' -Dmaven.repo.local='%s' -Dorg.gradle.jvmargs='-XX:TieredStopAtLevel=1 -XX:+UseSerialGC' "
                        .formatted(home, Shell.ROOT.resolve("examples/target/repository"));
        String build = gradle + "--console=plain --configuration-cache --build-cache build";
        Shell shell = Shell.in(project);
        try {
            Result first = shell.run(build);
            assertThat(first.status()).as(first.output()).isZero();
            assertThat(first.output()).contains(":setpointGenerate\n", ":compileJava\n", ":setpointValidate\n");

            assertThat(shell.run(build).output())
                    .contains(
                            "Reusing configuration cache",
                            ":setpointGenerate UP-TO-DATE",
                            ":setpointValidate UP-TO-DATE")
                    .doesNotContain("executed");
            assertThat(shell.run("rm -r build && " + build).output())
                    .contains(":setpointGenerate FROM-CACHE", ":setpointValidate FROM-CACHE");

            Path units = project.resolve("common/units.yaml");
            Files.writeString(units, Files.readString(units).replace("120", "60"));
            Result stricter = shell.run(build);
            assertThat(stricter.status()).isEqualTo(1);
            assertThat(stricter.output())
                    .contains(":setpointGenerate\n", "packing.yaml:2:8: error: ", "checked: 1 error");
        } finally {
            shell.run(gradle + "--stop");
        }
    }
}
