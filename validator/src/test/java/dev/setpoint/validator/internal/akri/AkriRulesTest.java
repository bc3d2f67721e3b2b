package dev.setpoint.validator.internal.akri;

import static org.assertj.core.api.Assertions.assertThat;

import dev.setpoint.schema.Document;
import dev.setpoint.schema.Finding;
import dev.setpoint.schema.Report;
import dev.setpoint.validator.Validator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AkriRulesTest {
    private static final String SPLIT = "akri.setpoint.dev/v1alpha1";
    private static final String CONTAINER = "{name: c, image: i, resources: {limits: {'{{PLACEHOLDER}}': '1'}}}";
    private static final String BROKER = "{brokerPodSpec: {containers: [" + CONTAINER + "]}}";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            udev      | udevRules: ['KERNEL=="a"']            |
            udev      | udevRules: []                         |
            udev      | udevRules: [                          | 8:16: error handler.invalid-details
            udev      | permissions: rw                       | 8:5: error handler.invalid-details
            udev      | udevRule: []                          | 8:5: error handler.invalid-details
            udev      | {udevRules: [], permissions: x}       | 8:34: error handler.invalid-details
            udev      | {udevRules: [], recursive: true}      | 8:21: warning handler.invalid-details
            udev      | udevRules: ['ACTION=="add"']          | 8:17: warning handler.invalid-udev-rule
            udev      | ~~                                    | 7:21: warning handler.invalid-details
            onvif     | ~~                                    |
            onvif     | scopes: {action: Include}             | 8:5: warning handler.invalid-details
            onvif     | scopes: {items: [], action: include}  | 8:33: warning handler.invalid-details
            onvif     | [                                     | 8:5: warning handler.invalid-details
            opcua     | opcuaDiscoveryMethod: {standard: {}}  |
            opcua     | opcuaDiscoveryMethod: {}              | 8:5: warning handler.invalid-details
            debugEcho | descriptions: [1, no, 1.10]           |
            debugecho | descriptions: []                      | 6:25: warning handler.misspelt
            zigbee    | [                                     |
            """)
    void checksTheDetailsOfBuiltInHandlers(String handler, String details, String expected) {
        String document = """
                apiVersion: %s
                kind: DiscoveryConfiguration
                metadata:
                  name: a
                spec:
                  discoveryHandlerName: %s
                  discoveryDetails: |
                    %s
                """.formatted(SPLIT, handler, details);

        assertThat(Validator.builder()
                        .build()
                        .validate(Document.of(document, "a"))
                        .findings())
                .map(each ->
                        each.span().line() + ":" + each.span().column() + ": " + each.severity() + " " + each.rule())
                .containsExactlyElementsOf(Stream.ofNullable(expected).toList());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            KERNEL=="video[0-9]*"                    |
            ATTRS{a/b}!="x y" , ENV{A_B}=="",TAGS=="\\d" |
            KERNEL=="video[0-9]+" | has `+` in the value for `KERNEL`, which crashes Akri's handler
            ATTRS{product}=="Camera (USB)" | has `(` in the value for `ATTRS`, which crashes Akri's handler
            ENV{a:b}=="c" | has `:` in the key of `ENV`, which crashes Akri's handler
            KERNEL="a"                               | assigns to `KERNEL`, and Akri only compares
            TAG+="a"                                 | assigns to `TAG`, and Akri only compares
            KERNAL=="a"                              | tests `KERNAL`, which Akri does not support
            ATTR=="a"                                | has no key for `ATTR`
            KERNEL{a}=="b"                           | has a key for `KERNEL`, which takes none
            KERNEL==a                                | has no value in double quotes for `KERNEL`
            KERNEL=="a                               | has no value in double quotes for `KERNEL`
            KERNEL == "a"                            | has no `==` or `!=` right after `KERNEL`
            KERNEL=="a" TAG=="b"                     | has no comma after `KERNEL`
            KERNEL=="a",                             | lacks a field where a test should start
            """)
    void parsesUdevRules(String rule, String fault) {
        assertThat(UdevRule.check(rule).map(UdevRule.Fault::message)).isEqualTo(Optional.ofNullable(fault));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            brokerSpec: {brokerPodSpec: {containers: [{name: c, image: i}]}} | warning broker.no-placeholder /spec/brokerSpec/brokerPodSpec/containers
            brokerSpec: {brokerPodSpec: {containers: [{name: c, image: i, resource: {}}]}} | error field.unknown /spec/brokerSpec/brokerPodSpec/containers/0/resource
            brokerSpec: {brokerPodSpec: {containrs: []}}                     | error field.unknown /spec/brokerSpec/brokerPodSpec/containrs
            brokerSpec: {brokerPodSpec: {}}                                  | error pod.incomplete /spec/brokerSpec/brokerPodSpec
            brokerSpec: {brokerPodSpec: []}                                  | error value.type /spec/brokerSpec/brokerPodSpec
            brokerSpec: {brokerJobSpec: {templat: {}}}                       | error field.unknown /spec/brokerSpec/brokerJobSpec/templat
            brokerSpec: {brokerJobSpec: {template: {spec: {containers: [C]}}}} | error broker.restart-policy /spec/brokerSpec/brokerJobSpec/template/spec
            brokerSpec: {brokerPodSpec: {containers: [C], hostPID: yes, priority: 0644}} |
            instanceServiceSpec: {ports: [{port: 0}], type: null}            |
            configurationServiceSpec: {port: []}                             | error field.unknown /spec/configurationServiceSpec/port
            brokerProperties: {A: no}                                        | error value.ambiguous /spec/brokerProperties/A
            capacity: -1                                                     | error value.range /spec/capacity
            capacity: 0                                                      | warning capacity.zero /spec/capacity
            """)
    void checksAConfiguration(String fields, String expected) {
        assertThat(check(configuration("name: a", fields.replace("[C]", "[" + CONTAINER + "]"))))
                .containsExactlyElementsOf(Stream.ofNullable(expected).toList());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {name: a, value: ''}                                                 | 0 | 0
            {name: a}                                                            | 1 | 0
            {name: a, value: b, valueFrom: {secretKeyRef: {name: s, key: k}}}    | 1 | 0
            {name: a, valueFrom: {}}                                             | 1 | 0
            {name: a, valueFrom: {configMapKeyRef: {name: s}}}                   | 1 | 0
            {name: 1a, value: b}                                                 | 1 | 0
            {name: a, value: b}, {name: a, value: c}                             | 0 | 1
            """)
    void checksDiscoveryProperties(String properties, int errors, int warnings) {
        Report report =
                Validator.builder().build().validate(discovery("a", "discoveryProperties: [" + properties + "]"));

        assertThat(List.of(report.errors(), report.warnings())).as("%s", report).containsExactly(errors, warnings);
    }

    @Test
    void leavesRoomInNamesForWhatAkriAdds() {
        String broker = "brokerSpec: " + BROKER;
        Document onLongNode = instance("a".repeat(40), "capacity: 1, shared: true, nodes: [twelve-chars]");

        assertThat(check(configuration("name: " + "a".repeat(52), broker))).isEmpty();
        assertThat(check(configuration("name: " + "a".repeat(53), broker)))
                .containsExactly("error name.too-long /metadata/name");
        assertThat(check(configuration("name: " + "a".repeat(40), broker), onLongNode))
                .containsExactly("error name.too-long /metadata/name");
        assertThat(check(configuration("name: a.b", broker))).isEmpty();
        assertThat(check(configuration("name: a.b", broker + ", configurationServiceSpec: {clusterIP: None}")))
                .containsExactly("error name.dot-in-service /metadata/name");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            nodes: [e], deviceUsage: {a-8120fe-0: e, a-8120fe-1: 'C:v:e'} |
            nodes: [e], deviceUsage: {a-8120fe-2: ''}  | error slot.invalid /spec/deviceUsage/a-8120fe-2
            nodes: [e], deviceUsage: {slot: ''}        | error slot.invalid /spec/deviceUsage/slot
            nodes: [e], deviceUsage: {b-0: ''}         | warning instance.mismatch /spec/deviceUsage/b-0
            nodes: [e], deviceUsage: {a-8120fe-0: 'C:v:f'} | warning instance.mismatch /spec/deviceUsage/a-8120fe-0
            nodes: [e], deviceUsage: {a-8120fe-0: 'v:e'} | error slot.invalid /spec/deviceUsage/a-8120fe-0
            nodes: [e, f]                              | warning instance.mismatch /spec/nodes
            node: [e]                                  | error field.unknown /spec/node
            """)
    void checksAnInstance(String fields, String expected) {
        assertThat(check(instance("a", "capacity: 2, " + fields), discovery("a", "capacity: 2")))
                .containsExactlyElementsOf(Stream.ofNullable(expected).toList());
    }

    @Test
    void checksASetAsAWhole() {
        Document instance = instance("a", "capacity: 2, nodes: [e]");

        assertThat(check(configuration("name: a, namespace: x", ""), configuration("name: a, namespace: z", "")))
                .containsExactly("error configuration.duplicate /metadata/name");
        assertThat(check(discovery("b", ""), workload("name: w")))
                .containsExactly("error discovery.unknown /spec/discoverySelector");
        assertThat(check(discovery("A", ""), workload("name: w"))).containsExactly("error name.invalid /metadata/name");
        assertThat(check(instance, workload("name: w"))).isEmpty();
        assertThat(check(instance)).containsExactly("warning discovery.unknown /spec/configurationName");
        assertThat(check(instance, discovery("a", ""))).containsExactly("warning instance.mismatch /spec/capacity");
        assertThat(check(discovery("a", ""), workload("name: v"), workload("name: w")))
                .containsExactly("warning workload.competing /spec/discoverySelector");
        assertThat(check(discovery("a", ""), workload("name: w"), workload("name: w, namespace: x")))
                .isEmpty();
        assertThat(check(discovery("a", ""), workload("name: w"), workload("name: w")))
                .containsExactly("error configuration.duplicate /metadata/name");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "apiVersion: kustomize.config.k8s.io/v1alpha1, kind: Component, resources: []",
                "kind: Component, resources: []",
                "apiVersion: dapr.io/v1alpha1, kind: Component, metadata: {name: a}, spec: {type: state.redis}",
                "apiVersion: dapr.io/v1alpha1, kind: Configuration, metadata: {name: a}, spec: {tracing: {}}",
                "apiVersion: pkg.crossplane.io/v1, kind: Configuration, metadata: {name: a}, spec: {package: p}",
                "apiVersion: serving.knative.dev/v1, kind: Configuration, metadata: {name: a}, spec: {template: {}}",
                "apiVersion: ec2.aws.upbound.io/v1beta1, kind: Instance, metadata: {name: a}, spec: {}"
            })
    void skipsTheKindsOfOtherProjects(String fields) throws IOException {
        Files.writeString(folder.resolve("a.yaml"), "{" + fields + "}");

        assertThat(Validator.builder().build().validate(folder).skipped()).isOne();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            apiVersion: akri.sh/v1, kind: Configuration       | /apiVersion
            apiVersion: akri.io/v0, kind: Configuration       | /apiVersion
            apiVersion: v0, kind: Configuration               | /apiVersion
            apiVersion: akri.sh/v0, kind: Configuraton        | /kind
            apiVersion: akri.sh/v0, kind: Discovery           | /kind
            apiversion: akri.sh/v0, kind: Configuration       | /apiversion
            apiVersion: akri.sh/v0, Kind: Configuration       | /Kind
            kind: Configuration                               | ''
            apiVersion: akri.sh/v0                            | ''
            """)
    void aSlipInTheEnvelopeIsOneError(String envelope, String pointer) throws IOException {
        Files.writeString(
                folder.resolve("a.yaml"),
                "{" + envelope + ", metadata: {name: a}, spec: {discoveryHandler: {name: h}}}");

        Report report = Validator.builder().build().validate(folder);

        assertThat(report.errors()).as("%s", report).isOne();
        assertThat(report.findings()).map(Finding::pointer).containsExactly(pointer);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            DiscoveryConfiguration | discoveryHandler: {name: h}                                          | write `discoveryHandlerName`
            DiscoveryConfiguration | discoveryHandlerName: h, brokerProperties: {}                        | `extraInstancesProperties`
            DiscoveryConfiguration | discoveryHandlerName: h, discoveryDetails: {a: b}                    | YAML inside text
            WorkloadConfiguration  | discoverySelector: {matchLabels: {}}, workloadSpec: %s               | the name of one
            WorkloadConfiguration  | discoverySelector: a, brokerSpec: {}                                 | `workloadSpec`
            WorkloadConfiguration  | discoverySelector: a, workloadSpec: {containers: []}                 | under `brokerPodSpec`
            WorkloadConfiguration  | discoverySelector: a, workloadSpec: %s, capacity: 2                  | in the DiscoveryConfiguration
            """)
    void saysOnceWhereAFieldOfTheCombinedFormHasGone(String kind, String spec, String hint) {
        Document document = document(SPLIT, kind, "name: a", spec.replace("%s", BROKER));

        assertThat(Validator.builder().build().validate(document).findings())
                .singleElement()
                .satisfies(finding -> assertThat(finding.hint()).contains(hint));
    }

    private static List<String> check(Document... documents) {
        return Validator.builder().together(true).build().validate(List.of(documents)).findings().stream()
                .map(finding -> finding.severity() + " " + finding.rule() + " " + finding.pointer())
                .toList();
    }

    private static Document configuration(String metadata, String fields) {
        return document("akri.sh/v0", "Configuration", metadata, "discoveryHandler: {name: h}, " + fields);
    }

    private static Document discovery(String name, String fields) {
        return document(SPLIT, "DiscoveryConfiguration", "name: " + name, "discoveryHandlerName: h, " + fields);
    }

    private static Document workload(String metadata) {
        return document(SPLIT, "WorkloadConfiguration", metadata, "discoverySelector: a, workloadSpec: " + BROKER);
    }

    private static Document instance(String of, String fields) {
        String names = "configurationName: %s, cdiName: akri.sh/%1$s=8120fe, ".formatted(of);
        return document(SPLIT, "Instance", "name: " + of + "-8120fe", names + fields);
    }

    private static Document document(String apiVersion, String kind, String metadata, String spec) {
        return Document.of(
                "apiVersion: %s\nkind: %s\nmetadata: {%s}\nspec: {%s}".formatted(apiVersion, kind, metadata, spec),
                kind);
    }
}
