package dev.setpoint.cli;

import static dev.setpoint.cli.ExampleFleet.idOn;
import static dev.setpoint.cli.Run.setpoint;
import static org.assertj.core.api.Assertions.assertThat;

import dev.setpoint.planner.status.FleetStatus;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.json.JsonMapper;

class StatusCommandTest {
    private static final String GONE = "00000000-0000-4000-8000-000000000001";
    private static final List<String> DEVICES = List.of("hall/camera-1", "hall/camera-2", "line-1", "line-2");

    @TempDir
    Path folder;

    private ExampleFleet fleet;

    @BeforeEach
    void publish() {
        fleet = new ExampleFleet(folder);
        fleet.instantiate("fleet", "1.0.0");
        fleet.publish();
    }

    @Test
    void eachDeploymentHasTheFirstStateThatApplies() throws IOException {
        fleet.instantiate("fleet", "1.1.0", "--only", "line-*", "--set", "keepImages=false");
        fleet.publish();
        fleet.report("line-1", idOn("line-1").toUpperCase(Locale.ROOT), 1, "installing", "");
        fleet.report("line-2", idOn("line-2"), 1, "failed", "no such image");
        fleet.report("line-2", GONE, 1, "failed", "");
        fleet.report("line-1", GONE, 2, "removed", "");
        fleet.report("hall/camera-1", idOn("hall/camera-1"), 1, "pending", "");

        assertThat(states(folder))
                .containsExactly(
                        "hall/camera-1 flaw-finder progressing",
                        "hall/camera-2 flaw-finder silent",
                        "line-1 flaw-finder behind",
                        "line-2  unwanted",
                        "line-2 flaw-finder failed");
        assertThat(setpoint("status", folder).out()).contains("finder: no such image; adopted manifest 1 of 2");
        FleetStatus status = FleetStatus.of(folder).orElseThrow();
        assertThat(JsonMapper.shared().writeValueAsString(status)).isEqualToIgnoringWhitespace(status.toJson());
    }

    @Test
    void strictFailsUnlessAllAreCurrent() throws IOException {
        assertThat(setpoint("status", folder).status()).isZero();
        assertThat(setpoint("status", folder, "--strict").status()).isEqualTo(1);
        for (String device : DEVICES) {
            fleet.report(device, idOn(device), 1, "installed", "");
        }
        assertThat(setpoint("status", folder, "--strict").status()).isZero();
        assertThat(setpoint("status", Files.createDirectory(folder.resolve("empty")), "--strict")
                        .status())
                .isEqualTo(1);
    }

    @Test
    void aDeviceIsMeasuredByWhatWasPublishedAndByItsNewestReport() throws IOException {
        fleet.edit("fleet/line-2/flaw-finder.yaml", "value: 25", "value: 26");
        fleet.publish();
        fleet.report("line-2", idOn("line-2"), 1, "failed", "");
        fleet.report("line-2", idOn("line-2"), 2, "installed", "");
        fleet.instantiate("fleet", "1.1.0", "--only", "line-2", "--set", "keepImages=false");

        assertThat(setpoint("status", folder).out())
                .containsPattern("line-2 +flaw-finder +1.0.0 +current +the file has changes");
    }

    @Test
    void aReportFromAnotherDeviceIsUnwantedThere() throws IOException {
        fleet.report("line-2", idOn("line-1"), 1, "installed", "");

        assertThat(states(folder)).contains("line-1 flaw-finder silent", "line-2 flaw-finder unwanted");
    }

    @Test
    void twoDeploymentsWithOneIdAndAReportCutShortAreErrors() throws IOException {
        fleet.edit("fleet/line-2/flaw-finder.yaml", idOn("line-2"), idOn("line-1"));
        Files.writeString(folder.resolve("report.json"), "{\"deploymentId\": \"");

        Run run = setpoint("status", folder);

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains("[deployment.duplicate-id]", "report.json:1:");
    }

    @Test
    void aDevicesMessageStaysText() throws IOException {
        fleet.report("line-1", idOn("line-1"), 1, "failed", "</script><img src=x>|\\n[a](b) @all \\u001b[2J");

        assertThat(setpoint("status", folder, "--format", "markdown").out())
                .contains("finder: &lt;/script&gt;&lt;img src=x&gt;\\|\\\\n\\[a\\](b) @&#8288;all");
        assertThat(setpoint("status", folder, "--format", "html").out()).doesNotContain("<img");
        assertThat(setpoint("status", folder).out()).doesNotContain("\u001b");
    }

    @Test
    void anAnkaiosCompleteStateIsSetAgainstItsWorkloadStates() throws IOException {
        // printf 'image: web:1.2' | sha256sum
        Path state = Files.writeString(folder.resolve("state.yaml"), """
                desiredState:
                  apiVersion: v1
                  workloads:
                    a: {agent: one, runtime: podman, runtimeConfig: "image: web:1.2"}
                    b: {agent: one, runtime: podman, runtimeConfig: "image: web:1.3"}
                    c: {agent: one, runtime: podman, runtimeConfig: "image: web:1.2"}
                    d: {agent: one, runtime: podman, runtimeConfig: "image: web:1.2"}
                    e: {agent: two, runtime: podman, runtimeConfig: "image: web:1.2"}
                    f: {agent: two, runtime: podman, runtimeConfig: "image: web:1.2"}
                workloadStates:
                  one:
                    a: {ID: {state: Running, subState: Ok, additionalInfo: ''}}
                    b: {ID: {state: Running, subState: Ok}}
                    c: {ID: {state: Pending, subState: StartingFailed, additionalInfo: no such image}}
                    d: {old: {state: Stopping, subState: Stopping}, ID: {state: Pending, subState: Starting}}
                    f: {ID: {state: Running, subState: Ok}}
                  two:
                    e: {ID: {state: AgentDisconnected}}
                """.replace(
                        "ID", "96193d1169336960f28f12b410a349efb365f13ced906a5cc29d696924e36ce8"));

        assertThat(states(state))
                .containsExactly(
                        "one a current",
                        "one b behind",
                        "one c failed",
                        "one d progressing",
                        "one f unwanted",
                        "two e silent",
                        "two f silent");
        assertThat(setpoint("status", state).out())
                .containsPattern("c +1.2 +failed +reported as Pending\\(StartingFailed\\); no such image");
    }

    @Test
    void anAnkaiosStateInWhichAllIsOutdatedIsBehind() throws IOException {
        Path state = Files.writeString(folder.resolve("state.yaml"), """
                desiredState:
                  apiVersion: v1
                  workloads: {a: {agent: one, runtime: podman, runtimeConfig: "image: web:1.3"}}
                workloadStates:
                  one: {a: {96193d1169336960f28f12b410a349efb365f13ced906a5cc29d696924e36ce8: {state: Running}}}
                """);

        assertThat(states(state)).containsExactly("one a behind");
    }

    private static List<String> states(Path path) {
        Run run = setpoint("status", path, "--format", "json");
        assertThat(run.status()).as(run.out()).isZero();
        return JsonMapper.shared()
                .readTree(run.out())
                .get("deployments")
                .valueStream()
                .map(entry -> entry.get("device").asString("") + " "
                        + entry.get("application").asString("") + " "
                        + entry.get("state").asString())
                .toList();
    }
}
