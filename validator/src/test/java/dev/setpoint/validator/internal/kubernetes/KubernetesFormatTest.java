package dev.setpoint.validator.internal.kubernetes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.setpoint.schema.Document;
import dev.setpoint.schema.Report;
import dev.setpoint.validator.Validator;
import dev.setpoint.validator.spi.kubernetes.ObjectKind;
import io.fabric8.kubernetes.api.model.Container;
import io.fabric8.kubernetes.api.model.Pod;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class KubernetesFormatTest {
    private static final Validator VALIDATOR = Validator.builder().build();

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            imagePulPolicy: Always        | 7: `imagePulPolicy` is not a field of Container [field.unknown]; the closest field is `imagePullPolicy`
            ~resources: {}, limits: {}~   | 22: `limits` is not a field of Container [field.unknown]; it is a field under `resources`; check its indentation
            args: --once                  | 13: `args` must be a list, but is the text `--once` [value.type]; start each item with `- `
            args: [8080]                  | 14: an item of `args` must be text, but is the number `8080` [value.type]; put it in quotes
            args: [null]                  | 14: an item of `args` must be text, but is nothing [value.type]; remove the empty item
            env: [{name: A, value: no}]   | 30: `value` must be text, but is the boolean `no` [value.type]; put it in quotes
            tty: "true"                   | 12: `tty` must be `true` or `false`, but is the text `true` [value.type]; remove the quotes
            ports: [{containerPort: 1.5}] | 31: `containerPort` must be a 32-bit integer, but is the number `1.5` [value.type]; write a 32-bit integer
            ports: [{containerPort: 2147483648}] | 31: `containerPort` must be a 32-bit integer, but is the number `2147483648` [value.type]; write a 32-bit integer
            resources: {limits: {memory: 1GB}} | 36: `1GB` is not a quantity [quantity.malformed]; write a number with a suffix such as `m`, `k`, `M`, `Mi` or `Gi`, or with none
            resources: {limits: {cpu: 500m}, requests: {cpu: 1}} | 56: the request for `cpu`, `1`, is above its limit, `500m` [resources.request-above-limit]; lower the request or raise the limit
            env: [{name: A, value: a, valueFrom: {}}] | 33: the variable `A` has `value` and `valueFrom`, and Kubernetes takes only one [value.union]; keep one; where the other comes from a base, remove it with `value: null`
            startupProbe: {exec: {command: [a]}, grpc: {}} | 44: the probe has `exec` and `grpc`, and Kubernetes takes only one [value.union]; keep one; where the other comes from a base, remove it with `exec: null`
            """)
    void locatesAFaultInAContainer(String fields, String expected) {
        assertThat(VALIDATOR.validate(podWith(fields)).findings())
                .singleElement()
                .satisfies(finding -> assertThat("%d:%d: %s [%s]; %s"
                                .formatted(
                                        finding.span().line(),
                                        finding.span().column(),
                                        finding.message(),
                                        finding.rule(),
                                        finding.hint()))
                        .isEqualTo("7:" + expected));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "tty: yes, stdin: null, unheardOf: null",
                "ports: [{containerPort: 0x50}, {containerPort: 1_000}, {containerPort: 80.0}]",
                "startupProbe: {tcpSocket: {port: http}}, livenessProbe: {tcpSocket: {port: 80}}",
                "resources: {limits: {cpu: 1.5, memory: 1e3, ephemeral-storage: 1Ei, kubernetes.io/b: '.5'}, requests: {cpu: 1500m, memory: 1k, ephemeral-storage: 1E, kubernetes.io/b: '+5n'}}",
                "env: [{name: A, value: '', valueFrom: {fieldRef: {fieldPath: metadata.name}}}]"
            })
    void takesWhatKubernetesTakes(String fields) {
        assertThat(VALIDATOR.validate(podWith(fields)).findings()).isEmpty();
    }

    @Test
    void hasTheModelOfEveryKind() {
        for (String name : ObjectKind.names()) {
            String apiVersion =
                    ObjectKind.named(name).orElseThrow().apiVersions().get(0);
            String object = "{apiVersion: %s, kind: %s,\nmetadata: {name: a, lables: {}}}".formatted(apiVersion, name);

            assertThat(VALIDATOR.validate(Document.of(object, name)).findings())
                    .map(Object::toString)
                    .contains(name + ":2:21: error: `lables` is not a field of ObjectMeta [field.unknown]");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            apiVersion: apps/v1, kind: Deploymnet, metadata: {name: a}            | 1:29: error: this object's `kind` cannot be `Deploymnet` [value.enum]
            apiVersion: extensions/v1beta1, kind: Deployment, metadata: {name: a} | 1:14: error: this object's `apiVersion` cannot be `extensions/v1beta1` [value.enum]
            apiversion: v1, kind: Service, metadata: {name: a}                    | 1:2: error: `apiversion` is not a field of Service [field.unknown]
            kind: Service, metadata: {name: a}                                    | 1:1: error: the object has no `apiVersion` [field.missing]
            apiVersion: v1, kind: Service, metadata: {}, spec: {clusterIP: None}  | 1:33: error: the Service has no `metadata.name` [field.missing]
            """)
    void findsTheSlipInAnEnvelope(String object, String finding) {
        assertThat(VALIDATOR.validate(Document.of("{" + object + "}", "a"))).hasToString("a:" + finding);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "data: {motd: hunter2}",
                "stringdata: {motd: hunter2}",
                "stringData: hunter2",
                "data: {motd: [hunter2]}",
                "stringData: {a: 1, motd: hunter2}"
            })
    void neverShowsTheValuesOfASecret(String fields) {
        Report report =
                VALIDATOR.validate(Document.of("apiVersion: v1\nkind: Secret\nmetadata: {name: a}\n" + fields, "a"));

        assertThat(report.findings()).singleElement().satisfies(finding -> {
            assertThat(finding.message() + finding.hint()).doesNotContain("hunter2");
            assertThat(finding.excerpt().text()).contains("***").doesNotContain("hunter2");
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"  stringData: {motd: hunter2}", "  motd: hunter2", "  labels:\n    data: {motd: hunter2}"})
    void neverShowsValuesThatSlippedIntoTheMetadataOfASecret(String lines) {
        Report report =
                VALIDATOR.validate(Document.of("apiVersion: v1\nkind: Secret\nmetadata:\n  name: a\n" + lines, "a"));

        assertThat(report.findings())
                .singleElement()
                .satisfies(finding ->
                        assertThat(finding.excerpt().text()).contains("***").doesNotContain("hunter2"));
    }

    @Test
    void checksTheBinaryDataOfAConfigMap() {
        String configMap = """
                apiVersion: v1
                kind: ConfigMap
                metadata: {name: a}
                data: {a: text}
                binaryData: {a: AA==, b: text!}
                """;

        assertThat(VALIDATOR.validate(Document.of(configMap, "a")).findings())
                .map(finding -> finding.rule() + " " + finding.pointer())
                .containsExactly("config.key-in-both /binaryData/a", "value.not-base64 /binaryData/b");
    }

    @Test
    void bindsScalarsAsKubectlReadsThem() {
        Document document = podWith("tty: yes, securityContext: {runAsUser: 0644}");

        Container container = VALIDATOR
                .read(document, Pod.class)
                .orElseThrow()
                .getSpec()
                .getContainers()
                .get(0);

        assertThat(container.getTty()).isTrue();
        assertThat(container.getSecurityContext().getRunAsUser()).isEqualTo(420);
    }

    @Test
    void checksEachObjectOfAList() {
        Document list = Document.of("""
                apiVersion: v1
                items:
                - apiVersion: v1
                  kind: ConfigMap
                  metadata: {name: a}
                  dta: {}
                - apiVersion: akri.sh/v0
                  kind: Configuration
                  metadata: {name: b, name: c}
                  spec: {discoveryHandler: {name: custom}, capacity: many}
                kind: List
                metadata: {resourceVersion: ""}
                """, "export.yaml");

        Report report = VALIDATOR.validate(list);

        assertThat(report.documents()).isEqualTo(2);
        assertThat(report.findings())
                .map(finding -> finding.span().line() + " " + finding.rule() + " " + finding.pointer())
                .containsExactly(
                        "6 field.unknown /items/0/dta",
                        "9 key.repeated /items/1/metadata/name",
                        "10 value.type /items/1/spec/capacity");
        assertThat(VALIDATOR.read(list).report().findings())
                .anyMatch(found -> found.rule().equals("document.several"));
    }

    private static Document podWith(String fields) {
        return Document.of("""
                apiVersion: v1
                kind: Pod
                metadata: {name: a}
                spec:
                  containers:
                    - {name: a, image: a,
                      %s}
                """.formatted(fields), "pod.yaml");
    }
}
