package dev.setpoint.cli;

import static dev.setpoint.cli.ExampleFleet.EXAMPLE;
import static dev.setpoint.cli.ExampleFleet.idOn;
import static dev.setpoint.cli.Run.setpoint;
import static org.assertj.core.api.Assertions.assertThat;

import dev.setpoint.planner.Renderer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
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

    @Test
    void aBaseRevisionStandsForTheOldStateAndItsDescriptions() throws IOException, InterruptedException {
        Path app = Files.copy(EXAMPLE.resolve("apps/flaw-finder-1.0.0.yaml"), folder.resolve("app.yaml"));
        commit();
        Files.copy(EXAMPLE.resolve("apps/flaw-finder-1.1.0.yaml"), app, StandardCopyOption.REPLACE_EXISTING);
        fleet.instantiate("new", "1.1.0", "--set", "keepImages=false");
        Path gone = folder.resolve(LINE_2);
        Files.delete(gone);

        Run run = setpoint("plan", "--base", "HEAD", after, "--application", app);

        assertThat(run.out())
                .as(run.err())
                .contains("(HEAD:" + LINE_2 + ")")
                .endsWith("0 to add, 3 to update, 1 to remove.\n");
        assertThat(setpoint("plan", "--base", "HEAD", gone).out()).endsWith("0 to add, 0 to update, 1 to remove.\n");
        assertThat(setpoint("plan", "--base", "HEAD", after, "--exclude", "new/line-2")
                        .out())
                .endsWith("3 to update, 0 to remove.\n");
        assertThat(setpoint("plan", "--base", "HEAD", fleet.instantiate("fresh", "1.0.0"))
                        .out())
                .contains("Plan: 4 to add");
        assertThat(Renderer.create().planSince("HEAD", after).orElseThrow().changes())
                .hasSize(4);
    }

    @Test
    void aBaseRevisionRefusesWhatItCannotCompare() throws IOException, InterruptedException {
        commit();
        fleet.edit(LINE_2, "pressing", "glazing");

        assertThat(setpoint("plan", "--base", "HEAD", after, "--application", EXAMPLE.resolve("apps"))
                        .err())
                .contains("keep the value at HEAD:" + LINE_2);
        assertThat(List.of(
                        setpoint("plan", "--base", "absent", after),
                        setpoint("plan", "--base", "HEAD", folder.resolve("absent")),
                        setpoint("plan", "--base", "HEAD", after, EXAMPLE),
                        setpoint("plan", "--base", "HEAD", "-"),
                        setpoint("plan", after)))
                .allSatisfy(run -> assertThat(run.status()).as(run.err()).isEqualTo(2));
    }

    @Test
    void aWarningThatOnlyTheBaseRevisionHasIsLeftOut() throws IOException, InterruptedException {
        fleet.edit(LINE_2, "value: 25", "value: 2.50");
        commit();
        assertThat(setpoint("plan", "--base", "HEAD", after).err()).containsOnlyOnce("value.ambiguous");

        fleet.edit(LINE_2, "value: 2.50", "value: 25");
        assertThat(setpoint("plan", "--base", "HEAD", after).err()).isEmpty();
    }

    @Test
    void aBundleAmongTheDeploymentsIsNamedAsTheCause() {
        setpoint("bundle", after, "--out", after.resolve("published"), "--per-device");

        assertThat(setpoint("plan", before, after).err()).contains("a bundle's copy");
        assertThat(setpoint("validate", "--together", after).out()).contains("a bundle's copy");
    }

    @Test
    void oneChangeToManyWorkloadsIsShownOnce() throws IOException {
        String state = """
                apiVersion: v1
                workloads:
                  left: {agent: a, runtime: podman, runtimeConfig: "image: web:1"}
                  right: {agent: b, runtime: podman, runtimeConfig: "image: web:1"}
                """;
        Path old = Files.writeString(folder.resolve("old.yaml"), state);
        String wanted = state.replace("web:1", "web:2");

        assertThat(Run.withInput(wanted, "plan", old, "-").out()).isEqualTo("""
                ~ update Workload left (-)
                ~ update Workload right (-)
                  on all:
                      ~ /runtimeConfig: "image: web:1" -> "image: web:2"

                Plan: 0 to add, 2 to update, 0 to remove.
                """);
        assertThat(Run.withInput(wanted, "plan", old, "-", "--format", "markdown")
                        .out())
                .containsOnlyOnce("web:2")
                .contains("update 2 units of the kind `Workload`", "| `right` |");
    }

    @Test
    void aDeploymentThatNamesNoApplicationIsOfNone() {
        String deployment = """
                apiVersion: application.margo.org/v1alpha1
                kind: ApplicationDeployment
                metadata: {name: web, id: 0b016462-340b-3445-b973-13ab21a0ab00}
                spec:
                  deploymentProfile:
                    type: helm.v3
                    components: [{name: web, properties: {repository: "oci://example.com/web", revision: 1.0.0}}]
                """;

        assertThat(Run.withInput(deployment, "plan", before, "-").out()).contains("ab00/web (-)\n");
    }

    private void commit() throws IOException, InterruptedException {
        for (String words : List.of(
                "init -q",
                "add .",
                "-c user.name=test -c user.email=test@example.com -c commit.gpgsign=false commit -qm first")) {
            assertThat(new ProcessBuilder(("git " + words).split(" "))
                            .directory(folder.toFile())
                            .start()
                            .waitFor())
                    .isZero();
        }
    }
}
