package dev.setpoint.planner.internal.akri;

import static dev.setpoint.planner.internal.akri.AkriDocuments.BROKER;
import static dev.setpoint.planner.internal.akri.AkriDocuments.POD;
import static dev.setpoint.planner.internal.akri.AkriDocuments.SERVICES;
import static dev.setpoint.planner.internal.akri.AkriDocuments.SPLIT;
import static dev.setpoint.planner.internal.akri.AkriDocuments.configuration;
import static dev.setpoint.planner.internal.akri.AkriDocuments.data;
import static dev.setpoint.planner.internal.akri.AkriDocuments.devices;
import static dev.setpoint.planner.internal.akri.AkriDocuments.discovery;
import static dev.setpoint.planner.internal.akri.AkriDocuments.instance;
import static dev.setpoint.planner.internal.akri.AkriDocuments.workload;
import static org.assertj.core.api.Assertions.assertThat;

import dev.setpoint.planner.Plan;
import dev.setpoint.planner.Renderer;
import dev.setpoint.planner.State;
import dev.setpoint.planner.Unit;
import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Document;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class AkriRendererTest {
    private static final Document ON_ONE_NODE = devices("cam", "{id: foo0, shared: true, nodes: [e1]}");
    private static final Document ON_TWO_NODES = devices("cam", "{id: foo0, shared: true, nodes: [e2, e1]}");

    /** The hashes are those of Python's {@code hashlib.blake2b(digest_size=3)}. */
    @Test
    void hashesAsAkriDoes() {
        assertThat(Stream.of("foo0", "", "caméra", "x".repeat(128), "x".repeat(300))
                        .map(Agent::hash))
                .containsExactly("8120fe", "cec7ea", "bcb4de", "e81a81", "c5dfe9");
    }

    @Test
    void theAgentWritesAnInstanceWithNoWorkload() {
        Checked<State> state = render(
                discovery("capacity: 2, extraInstancesProperties: {B: extra}"),
                devices("cam", "{id: foo0, shared: true, nodes: [e2], properties: {A: a, B: b}}"),
                devices("cam", "{id: foo0, shared: true, nodes: [e1], properties: {A: a, B: b}}"));

        assertThat(names(state)).containsExactly("Instance cam-8120fe");
        assertThat(content(state, 0)).isEqualTo(data("""
                apiVersion: akri.setpoint.dev/v1alpha1
                kind: Instance
                metadata: {name: cam-8120fe}
                spec:
                  configurationName: cam
                  cdiName: akri.sh/cam=8120fe
                  capacity: 2
                  shared: true
                  nodes: [e1, e2]
                  deviceUsage: {}
                  brokerProperties: {A: a, B: extra}
                """));
    }

    @Test
    void eachNodeHasItsOwnUnsharedDevice() {
        Checked<State> state = render(
                configuration("name: c.a, namespace: ns", "brokerSpec: " + BROKER),
                devices("c.a", "{id: foo, nodes: ['0', e2]}"));

        assertThat(names(state))
                .containsExactly(
                        "Instance ns/c.a-8120fe",
                        "Instance ns/c.a-019905",
                        "Pod ns/c-a-8120fe-pod",
                        "Pod ns/c-a-019905-pod");
        assertThat(content(state, 0).get("apiVersion").asString()).isEqualTo("akri.sh/v0");
    }

    @Test
    void theControllerCreatesAPodAndServicesFromAGivenInstance() {
        String broker = """
                {brokerPodSpec: {
                  containers: [{name: c, image: i, args: ['{{PLACEHOLDER}}']}],
                  initContainers: [{name: d, image: i, resources: {limits: {'{{PLACEHOLDER}}': '1'}, claims: [{name: gpu}]}}],
                  affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{}]}}}}}""";

        Checked<State> state = render(workload("name: cam, namespace: ns", broker, SERVICES), instance(SPLIT, ""));

        assertThat(names(state))
                .containsExactly("Pod ns/cam-8120fe-pod", "Service ns/cam-8120fe-svc", "Service ns/cam-svc");
        assertThat(content(state, 0)).isEqualTo(data("""
                apiVersion: v1
                kind: Pod
                metadata:
                  name: cam-8120fe-pod
                  namespace: ns
                  labels: {app: cam-8120fe-pod, controller: akri.sh, akri.sh/configuration: cam,
                    akri.sh/instance: cam-8120fe, akri.sh/target-node: e1}
                spec:
                  containers: [{name: c, image: i, args: ['{{PLACEHOLDER}}']}]
                  initContainers: [{name: d, image: i, resources: {limits: {akri.sh/cam-8120fe: '1'}}}]
                  affinity:
                    nodeAffinity:
                      requiredDuringSchedulingIgnoredDuringExecution:
                        nodeSelectorTerms: [{}, {matchFields: [{key: metadata.name, operator: In, values: [e1]}]}]
                """));
        assertThat(content(state, 1).get("spec"))
                .isEqualTo(
                        data("{selector: {a: b, controller: akri.sh, akri.sh/instance: cam-8120fe}, clusterIP: None}"));
        assertThat(content(state, 2).get("spec"))
                .isEqualTo(data("{clusterIP: None, selector: {controller: akri.sh, akri.sh/configuration: cam}}"));
    }

    @Test
    void aJobIsNamedAfterTheGeneration() {
        String job = "{brokerJobSpec: {template: {metadata: null, spec: {restartPolicy: Never, " + POD + "}}}}";

        Checked<State> state = render(
                discovery("capacity: 2"),
                ON_TWO_NODES,
                workload("name: cam", job, ""),
                workload("name: flash, generation: 7", job, ""));

        assertThat(names(state))
                .containsExactly("Instance cam-8120fe", "Job cam-8120fe-1-job", "Job cam-8120fe-flash-7-job");
        assertThat(content(state, 1).at("/spec/template/metadata"))
                .isEqualTo(data("labels: {akri.sh/configuration: cam, akri.sh/instance: cam-8120fe}"));
    }

    @Test
    void eachServiceSelectsOnlyTheBrokersOfItsOwnWorkload() {
        Checked<State> state = render(
                discovery("capacity: 2"),
                ON_ONE_NODE,
                workload("name: cam", BROKER, "configurationServiceSpec: {ports: [{port: 80}]}"),
                workload("name: qa", BROKER, "configurationServiceSpec: {ports: [{port: 80}]}"));

        assertThat(names(state))
                .containsExactly(
                        "Instance cam-8120fe",
                        "Pod e1-cam-8120fe-pod",
                        "Service cam-svc",
                        "Pod e1-cam-8120fe-qa-pod",
                        "Service cam-qa-svc");
        for (int service : List.of(2, 4)) {
            assertThat(IntStream.of(1, 3)
                            .filter(pod -> content(state, pod)
                                    .at("/metadata/labels")
                                    .properties()
                                    .containsAll(content(state, service)
                                            .at("/spec/selector")
                                            .properties())))
                    .containsExactly(service - 1);
        }
    }

    @Test
    void aPlanWarnsThatARunningBrokerStaysAsItIs() {
        Checked<State> before = render(configuration("name: cam", "brokerSpec: " + BROKER), ON_ONE_NODE);
        Checked<State> larger = render(configuration("name: cam", "capacity: 2, brokerSpec: " + BROKER), ON_ONE_NODE);
        Checked<State> newer = render(
                configuration("name: cam", "brokerSpec: " + BROKER.replace("image: i", "image: j")), ON_ONE_NODE);

        assertThat(Plan.between(before, larger).warnings()).isEmpty();
        assertThat(Plan.between(before, newer).warnings()).singleElement().satisfies(warning -> {
            assertThat(warning.rule()).isEqualTo("plan.delete-first");
            assertThat(warning.pointer()).isEqualTo("/spec/brokerSpec/brokerPodSpec/containers/0/image");
            assertThat(warning.message()).contains("Pod `e1-cam-8120fe-pod`");
        });
    }

    @Test
    void warnsWhenBrokersOutnumberSlots() {
        Document first = workload("name: a, namespace: a", BROKER, "");
        Document second = workload("name: b, namespace: b", BROKER, "");

        assertThat(render(discovery("capacity: 4"), ON_TWO_NODES, first, second)
                        .report()
                        .findings())
                .isEmpty();
        assertThat(render(discovery("capacity: 3"), ON_TWO_NODES, first, second))
                .hasToString(
                        "DiscoveredDevices:4:52: warning: `cam-8120fe` has 3 slots for 4 brokers, so 1 will stay pending [slot.too-few]");
    }

    @Test
    void reportsWhatCannotBeRendered() {
        assertThat(render(discovery("")))
                .hasToString(
                        "DiscoveryConfiguration:3:18: warning: no devices are given for `cam`, so it renders to nothing [discovery.no-devices]");
        assertThat(render(discovery("capacity: 99999999999999999999"), ON_ONE_NODE))
                .hasToString(
                        "DiscoveryConfiguration:4:43: error: the Instances of this discovery would offer more than 1000000 slots [limit.slots]");
        assertThat(render(discovery(""), devices("cam", "{id: a, nodes: [e]}, {id: a, nodes: [e]}")))
                .hasToString(
                        "DiscoveredDevices:4:73: error: this device gives the same Instance as the one at DiscoveredDevices:4 [instance.duplicate]");
    }

    private static Checked<State> render(Document... documents) {
        return Renderer.create().render(List.of(documents));
    }

    private static List<String> names(Checked<State> state) {
        return state.orElseThrow().units().stream().map(Unit::toString).toList();
    }

    private static JsonNode content(Checked<State> state, int unit) {
        return data(Document.ofModel(state.orElseThrow().units().get(unit).content(), "unit"));
    }
}
