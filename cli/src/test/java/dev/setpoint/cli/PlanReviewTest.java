package dev.setpoint.cli;

import static dev.setpoint.cli.ExampleFleet.EXAMPLE;
import static dev.setpoint.cli.ExampleFleet.idOn;
import static dev.setpoint.cli.Run.setpoint;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlanReviewTest {
    private static final String LINE_2 = "new/line-2/flaw-finder.yaml";

    @TempDir
    Path folder;

    private ExampleFleet fleet;
    private Path before;
    private Path after;

    @BeforeEach
    void install() {
        fleet = new ExampleFleet(folder);
        before = fleet.instantiate("old", "1.0.0");
        after = fleet.instantiate("new", "1.0.0");
    }

    @Test
    void oneChangeOnManyDevicesIsShownOnce() throws IOException {
        fleet.instantiate("new", "1.1.0", "--set", "keepImages=false");
        fleet.edit(LINE_2, "value: 25", "value: 30");

        assertThat(setpoint("plan", before, after).out().replace(folder + "/", ""))
                .isEqualTo("""
                ~ update HelmRelease finder of flaw-finder on 4 devices
                  hall/camera-1 (new/hall/camera-1/flaw-finder.yaml)
                  hall/camera-2 (new/hall/camera-2/flaw-finder.yaml)
                  line-1 (new/line-1/flaw-finder.yaml)
                  line-2 (new/line-2/flaw-finder.yaml)
                  on all:
                      ~ /revision: "1.0.0" -> "1.1.0"
                      + /values/archive/enabled: false
                  on line-2:
                      ~ /values/camera/fps: 25 -> 30

                Plan: 0 to add, 4 to update, 0 to remove.
                """);
        assertThat(setpoint("plan", before, after, "--format", "markdown").out())
                .containsOnlyOnce("/revision")
                .contains(
                        "`finder` of `flaw-finder` on 4 devices",
                        "| `line-2` | `" + folder.resolve(LINE_2),
                        "Only on `line-2`:");
    }

    @Test
    void aValueCannotCloseItsMarkdownBlock() throws IOException {
        fleet.edit(LINE_2, "pressing", "\"a\\n```\\n# b\"");

        assertThat(setpoint("plan", before, after, "--format", "markdown").out())
                .contains("````diff\n", "\n+     ```\n")
                .endsWith("\n````\n");
    }

    @Test
    void theLetterCaseOfAnIdIsNoChange() throws IOException {
        fleet.edit(LINE_2, idOn("line-2"), idOn("line-2").toUpperCase(Locale.ROOT));

        assertThat(setpoint("plan", before, after).out()).isEqualTo("No changes.\n");
    }

    @Test
    void aDescriptionMakesAnImmutableValueAnError() throws IOException {
        fleet.edit(LINE_2, "pressing", "glazing");
        String refusal = "parameter `line` is immutable, but changes from `pressing` to `glazing`";
        Path apps = EXAMPLE.resolve("apps");
        String old = Files.readString(before.resolve("line-2/flaw-finder.yaml"));

        assertThat(setpoint("plan", before, after).status()).isZero();
        Run given = setpoint("plan", before, after, "--application", apps);
        assertThat(given.status()).isEqualTo(1);
        assertThat(given.out()).isEmpty();
        assertThat(given.err()).containsOnlyOnce(refusal).contains(LINE_2);
        assertThat(Run.withInput(old, "plan", "-", folder.resolve(LINE_2), "--application", apps)
                        .err())
                .contains(refusal);
        Files.copy(apps.resolve("flaw-finder-1.0.0.yaml"), after.resolve("app.yaml"));
        assertThat(setpoint("plan", before, after).err()).contains(refusal);
    }
}
