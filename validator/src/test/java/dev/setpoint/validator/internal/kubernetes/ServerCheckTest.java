package dev.setpoint.validator.internal.kubernetes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.setpoint.schema.Document;
import dev.setpoint.validator.Validator;
import java.util.Objects;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each mistake gives one finding, at the value that is wrong. The API server refuses every row that has a rule. */
class ServerCheckTest {
    private static final Validator VALIDATOR = Validator.builder().build();
    private static final String TEMPLATE =
            "selector: {matchLabels: {a: b}}, template: {metadata: {labels: {a: b}}, spec: {containers: [{name: c, image: i}]}}";
    private static final String TASK = "template: {spec: {restartPolicy: Never, containers: [{name: c, image: i}]}}";

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            ports: [{containerPort: 70000}]                         | value.range /ports/0/containerPort
            ports: [{containerPort: 80, protocol: tcp}]             | value.enum /ports/0/protocol
            ports: [{containerPort: 80, protocol: "", hostPort: 0}] |
            ports: [{containerPort: 1, hostPort: 9}, {containerPort: 2, hostPort: 9, protocol: TCP}] | value.duplicate /ports/1/hostPort
            ports: [{containerPrt: 80}]                             | field.unknown /ports/0/containerPrt
            imagePullPolicy: always                                 | value.enum /imagePullPolicy
            resources: {limits: {mem: 1Gi}}                         | resources.unknown /resources/limits/mem
            resources: {limits: {cpu: -1}}                          | value.pattern /resources/limits/cpu
            resources: {requests: {a.io/gpu: 1}}                    | resources.not-exact /resources/requests/a.io~1gpu
            resources: {requests: {a.io/gpu: 1}, limits: {a.io/gpu: 2}} | resources.not-exact /resources/requests/a.io~1gpu
            resources: {limits: {cpu: 1, hugepages-2Mi: 3Mi}}       | resources.not-exact /resources/limits/hugepages-2Mi
            resources: {claims: [{name: gpu}]}                      | resources.unknown-claim /resources/claims/0/name
            env: [{name: A, valueFrom: {secretKeyRef: {name: s}}}]  | field.missing /env/0/valueFrom/secretKeyRef
            livenessProbe: {tcpSocket: {port: "80"}}                | name.invalid /livenessProbe/tcpSocket/port
            livenessProbe: {httpget: {port: 80}}                    | field.unknown /livenessProbe/httpget
            lifecycle: {preStop: {sleep: {seconds: 31}}}            | field.conflict /lifecycle/preStop/sleep/seconds
            securityContext: {privileged: yes, allowPrivilegeEscalation: no} | field.conflict /securityContext/privileged
            """)
    void judgesAContainer(String fields, String expected) {
        assertThat(findings("v1", "Pod", "spec: {containers: [{name: c, image: i, " + fields + "}]}")
                        .replace("/spec/containers/0", ""))
                .isEqualTo(Objects.toString(expected, ""));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            apps/v1  | Deployment | status: {}                                                  | field.missing
            apps/v1  | Deployment | spec: {selector: {matchLabels: {a: c}}, template: {}}       | selector.mismatch /spec/selector/matchLabels/a
            apps/v1  | Deployment | spec: {TEMPLATE, strategy: {type: Recreate, rollingUpdate: {}}} | field.conflict /spec/strategy/rollingUpdate
            apps/v1  | Deployment | spec: {TEMPLATE, strategy: {rollingUpdate: {maxSurge: 0%, maxUnavailable: 0}}} | field.conflict /spec/strategy/rollingUpdate/maxUnavailable
            apps/v1  | DaemonSet  | spec: {TEMPLATE, updateStrategy: {rollingUpdate: {maxSurge: 1}}} | field.conflict /spec/updateStrategy/rollingUpdate/maxSurge
            batch/v1 | Job        | spec: {template: {spec: {containers: [{name: c}]}}}         | field.missing /spec/template/spec
            batch/v1 | Job        | spec: {TASK, selector: {matchLabels: {a: b}}}               | field.conflict /spec/selector
            batch/v1 | CronJob    | spec: {schedule: "*/5 1-3,7 ? JAN sun", jobTemplate: {spec: {TASK}}} |
            batch/v1 | CronJob    | spec: {schedule: "0 0 * * 7", jobTemplate: {spec: {TASK}}}  | schedule.invalid /spec/schedule
            batch/v1 | CronJob    | spec: {schedule: "0 22-2 * * *", jobTemplate: {spec: {TASK}}} | schedule.invalid /spec/schedule
            batch/v1 | CronJob    | spec: {schedule: "@daily", timeZone: Europe/Munich, jobTemplate: {spec: {TASK}}} | schedule.invalid /spec/timeZone
            v1       | Service    | spec: {selector: {a: b}}                                    | field.missing /spec
            v1       | Service    | spec: {type: Nodeport, ports: [{port: 80, nodePort: 30080}]} | value.enum /spec/type
            v1       | Service    | spec: {ports: [{name: a, port: 80}, {name: b, port: 80}]}   | value.duplicate /spec/ports/1/port
            v1       | ConfigMap  | data: {a/b: c}                                              | name.invalid /data/a~1b
            v1       | Secret     | type: kubernetes.io/tls, stringData: {tls.crt: a}           | secret.wrong-content /type
            """)
    void judgesAnObject(String apiVersion, String kind, String fields, String expected) {
        assertThat(findings(
                        apiVersion, kind, fields.replace("TEMPLATE", TEMPLATE).replace("TASK", TASK)))
                .isEqualTo(Objects.toString(expected, ""));
    }

    @Test
    void limitsTheSizeOfAConfigMap() {
        assertThat(findings("v1", "ConfigMap", "data: {a: " + "x".repeat(1 << 20) + "}"))
                .isEmpty();
        assertThat(findings("v1", "ConfigMap", "data: {a: " + "x".repeat(1 << 20) + ", b: x}"))
                .isEqualTo("config.too-large /metadata/name");
    }

    private static String findings(String apiVersion, String kind, String fields) {
        String object = "{apiVersion: %s, kind: %s, metadata: {name: a}, %s}".formatted(apiVersion, kind, fields);
        return VALIDATOR.validate(Document.of(object, "a.yaml")).findings().stream()
                .map(finding -> (finding.rule() + " " + finding.pointer()).strip())
                .collect(Collectors.joining(", "));
    }
}
