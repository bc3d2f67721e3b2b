package dev.setpoint.cli;

import static dev.setpoint.cli.Run.setpoint;
import static dev.setpoint.cli.Run.withInput;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The commands on Akri's documents, on Components and on plain Kubernetes objects. */
class KubernetesCommandsTest {
    private static final Path EXAMPLES = Path.of(System.getProperty("setpoint.root"), "examples");
    private static final Path LINE = EXAMPLES.resolve("akri/line-3");
    private static final Path WEB = EXAMPLES.resolve("component/webservice");
    private static final Path POD = EXAMPLES.resolve("component/patch/pod.yaml");

    @TempDir
    Path folder;

    @Test
    void bothHalvesOfAkriRenderToFilesThatValidate() throws IOException {
        Run render = setpoint("render", LINE, "--out", folder, "--format", "json");

        assertThat(render.err()).isEmpty();
        assertThat(names(render, "units"))
                .containsExactly(
                        "Instance cameras-8120fe",
                        "Pod quality/edge-1-cameras-8120fe-inspection-pod",
                        "Pod quality/edge-2-cameras-8120fe-inspection-pod",
                        "Service quality/cameras-inspection-svc");
        try (Stream<Path> files = Files.list(folder.resolve("kubernetes"))) {
            assertThat(setpoint(Stream.concat(Stream.of("validate"), files).toArray()))
                    .isEqualTo(new Run(0, "4 documents checked: 0 errors, 0 warnings\n", ""));
        }
    }

    @Test
    void aLowerCapacityUpdatesOnlyTheInstanceAndWarnsOfTheBrokers() throws IOException {
        Run plan = setpoint("plan", LINE, edited(LINE, "capacity: 2", "capacity: 1"), "--format", "json");

        assertThat(plan.status()).isZero();
        assertThat(names(plan, "changes")).containsExactly("Instance cameras-8120fe");
        assertThat(plan.err()).contains("devices.yaml:7:11: warning: `cameras-8120fe` has 1 slot for 2 brokers");
    }

    @Test
    void combiningNamesWhatIsLostAndGivesValidDocuments() {
        Run combined = setpoint("convert", LINE, "--to", "combined");

        assertThat(combined.err()).contains("inspection.yaml:5:3: warning: `name` is lost");
        assertThat(withInput(combined.out(), "validate", "-", "--together", "--strict")
                        .status())
                .isZero();
        Run split = withInput(combined.out(), "convert", "-", "--to", "split");
        assertThat(withInput(split.out(), "convert", "-", "--to", "combined"))
                .isEqualTo(new Run(0, combined.out(), ""));
    }

    @Test
    void aChangeOfConfigRollsTheWorkloadThatReadsIt() throws IOException {
        JsonNode changes = json(setpoint("plan", WEB, edited(WEB, "workers 2", "workers 4"), "--format", "json"));

        assertThat(changes.findValues("fields"))
                .map(JsonNode::toString)
                .containsExactly(
                        "[\"/data/puma.rb\"]", "[\"/spec/template/metadata/annotations/setpoint.dev~1config-digest\"]");
    }

    @Test
    void aComponentThatDoesNotFitWritesNothing() throws IOException {
        Path state = edited(WEB, "name: puma\n      imageReference", "name: pumma\n      imageReference");
        Path out = folder.resolve("out");

        Run render = setpoint("render", state, "--out", out);

        assertThat(render.status()).isEqualTo(1);
        assertThat(render.out()).isEmpty();
        assertThat(render.err()).contains("component.yaml:11:13: error:", "only `puma` and `workhorse`");
        assertThat(out).doesNotExist();
    }

    @Test
    void aPlanNamesTheKeysOfASecretAndNeverItsValues() throws IOException {
        String secret = "{apiVersion: v1, kind: Secret, metadata: {name: db}, stringData: {motd: %s}}";
        Path before = Files.writeString(folder.resolve("before.yaml"), secret.formatted("hunter2"));

        assertThat(withInput(secret.formatted("hunter3"), "plan", before, "-").out())
                .contains("~ /stringData/motd: (secret, changed)")
                .doesNotContain("hunter");
    }

    @Test
    void patchPrintsTheResultAlone() {
        Run run = setpoint("patch", POD, POD.resolveSibling("patch.yaml"), "--format", "json");

        assertThat(run.err()).isEmpty();
        assertThat(json(run).at("/spec/containers/0/env"))
                .hasToString("[{\"name\":\"THREADS\",\"value\":\"8\"},{\"name\":\"WORKERS\",\"value\":\"2\"}]");
    }

    @Test
    void patchTakesABaseWrittenAsJson() throws IOException {
        Path base = Files.writeString(folder.resolve("pod.JSON"), """
                {"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "web"}}
                """);

        Run run = withInput("metadata: {labels: {tier: edge}}", "patch", base, "-", "--format", "json");

        assertThat(json(run).at("/metadata")).hasToString("{\"name\":\"web\",\"labels\":{\"tier\":\"edge\"}}");
    }

    @Test
    void aRefusedPatchGivesItsFindingsWhereTheFormatPutsThem() {
        String patch = "spec: {containers: [{image: nginx}]}";

        Run text = withInput(patch, "patch", POD, "-");
        Run json = withInput(patch, "patch", POD, "-", "--format", "json");

        assertThat(List.of(text.status(), json.status())).containsOnly(1);
        assertThat(text.out() + json.err()).isEmpty();
        assertThat(text.err()).contains(":1:21: error: this item has no `name`");
        assertThat(json(json).at("/findings/0/pointer").asString()).isEqualTo("/spec/containers/0");
    }

    @Test
    void patchCannotRunWithoutItsBase() {
        assertThat(setpoint("patch", folder.resolve("absent.yaml"), POD).status())
                .isEqualTo(2);
    }

    /** Copies a folder of examples, with some text replaced. */
    private Path edited(Path state, String from, String to) throws IOException {
        Path copy = Files.createDirectory(folder.resolve("edited"));
        try (Stream<Path> files = Files.list(state)) {
            for (Path file : files.toList()) {
                Files.writeString(
                        copy.resolve(file.getFileName()), Files.readString(file).replace(from, to));
            }
        }
        return copy;
    }

    @Test
    void aBaseThatDoesNotParseIsNotAlsoMissing() throws IOException {
        Run render = setpoint("render", edited(WEB, "kind: Deployment", "kind: [Deployment"), "--format", "json");

        assertThat(json(render).findValuesAsString("rule")).containsExactly("syntax.invalid");
    }

    @Test
    void aDiscoveryThatDoesNotParseIsNotAlsoMissing() throws IOException {
        Run validate =
                setpoint("validate", edited(LINE, "capacity: 2", "capacity: [2"), "--together", "--format", "json");

        assertThat(json(validate).findValuesAsString("rule")).containsExactly("syntax.invalid");
    }

    @Test
    void objectsThatAreLeftOutOfAStateAreCounted() throws IOException {
        Files.copy(POD, folder.resolve("pod.yaml"));
        Files.writeString(
                folder.resolve("other.yaml"), "{apiVersion: example.com/v1, kind: Probe, metadata: {name: a}}");

        assertThat(setpoint("render", folder).err())
                .isEqualTo("setpoint: skipped 1 document that this command does not take\n");
    }

    @Test
    void convertingKeepsTheTextOfADeviceList() throws IOException {
        Run split = setpoint("convert", edited(LINE, "192.0.2.17", "no"), "--to", "split");

        assertThat(split.out()).contains("ONVIF_DEVICE_IP_ADDRESS: \"no\"");
    }

    private static List<String> names(Run run, String list) {
        return json(run)
                .get(list)
                .valueStream()
                .map(entry ->
                        entry.get("kind").asString() + " " + entry.get("name").asString())
                .toList();
    }

    private static JsonNode json(Run run) {
        return JsonMapper.shared().readTree(run.out());
    }
}
