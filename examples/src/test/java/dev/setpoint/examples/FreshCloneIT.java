package dev.setpoint.examples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.setpoint.examples.Shell.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Builds a copy of the project through {@code ./setpoint}, edits the LinkML alone, and builds it again. */
@Tag("ci")
class FreshCloneIT {
    private static final String SCHEMA = "schema/src/main/linkml/margo/pr1/desired-state.yaml";
    private static final String CLASS =
            "model/target/generated-sources/setpoint/dev/setpoint/model/margo/pr1/DeploymentMetadata.java";

    @Test
    void theSchemaIsTheOneSourceOfClassesAndVerdicts(@TempDir Path folder) throws IOException, InterruptedException {
        Path clone = folder.resolve("a clone");
        Shell.copy(Shell.ROOT, clone);
        Path sample =
                Files.copy(clone.resolve("examples/maven/fleet/sites/historian.yaml"), folder.resolve("sample.yaml"));
        replace(sample, "  namespace: plant\n", "  namespace: plant\n  owner: operations\n");
        Shell shell = Shell.in(folder);
        String validate = "'a clone/setpoint' validate sample.yaml";

        Result before = shell.run(validate + " 2>build.log");
        assertThat(before.output())
                .as(Files.readString(folder.resolve("build.log")))
                .startsWith("sample.yaml:6:3: error: `owner`")
                .contains("1 error,");
        assertThat(clone.resolve(CLASS)).content().doesNotContain("getOwner");
        assertThat(shell.run(validate)).as("a second run builds nothing").isEqualTo(before);

        replace(
                clone.resolve(SCHEMA),
                "      namespace:\n",
                "      owner:\n      namespace:\n        pattern: ^site-\n");

        Result after = shell.run(validate + " 2>build.log");
        assertThat(after.output()).startsWith("sample.yaml:5:14: error: ").contains("^site-", "1 error,");
        assertThat(clone.resolve(CLASS)).content().contains("public @Nullable String getOwner()");
    }

    private static void replace(Path file, String old, String replacement) throws IOException {
        String text = Files.readString(file);
        assertThat(text).containsOnlyOnce(old);
        Files.writeString(file, text.replace(old, replacement));
    }
}
