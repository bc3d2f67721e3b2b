package dev.setpoint.planner.internal.component;

import static org.assertj.core.api.Assertions.assertThat;

import dev.setpoint.planner.OutputFile;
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
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;

class ComponentRendererTest {
    private static final String BASE = """
            apiVersion: apps/v1
            kind: Deployment
            metadata: {name: web, namespace: shop}
            spec:
              selector: {matchLabels: {app: web}}
              template:
                metadata: {labels: {app: web}}
                spec:
                  serviceAccount: old
                  nodeSelector: {disk: ssd}
                  initContainers: [{name: migrate, image: 'r.io/migrate:1'}]
                  containers:
                    - name: puma
                      image: r.io:5000/web/puma:1
                      env: [{name: A, value: a}, {name: B, value: b}]
                      resources: {requests: {memory: 1Gi}}
                      ports: [{name: http, containerPort: 8080, hostPort: 80}]
                    - {name: workhorse, image: workhorse}
                  volumes: [{name: cache, emptyDir: {}}]
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            nodeSelector: {disk: null, pool: web}       | /spec/nodeSelector       | {pool: web}
            nodeSelector: null                          | /spec/nodeSelector       |
            podAnnotations: {a: b}                      | /metadata/annotations/a  | b
            podSecurityContext: {runAsUser: 1}          | /spec/securityContext    | {runAsUser: 1}
            podDnsConfig: {searches: [a]}               | /spec/dnsConfig          | {searches: [a]}
            serviceAccount: new                         | /spec/serviceAccountName | new
            serviceAccount: new                         | /spec/serviceAccount     | new
            additionalContainers: [{name: s, image: s, tty: null}] | /spec/containers/2 | {name: s, image: s}
            initContainers: [{name: s, image: s}]       | /spec/initContainers/0/name | s
            ~initContainers: [{name: s, image: s}], $setElementOrder/initContainers: [{name: migrate}, {name: s}]~ | /spec/initContainers/1/name | s
            volumes: [{name: cache, emptyDir: null, csi: {driver: d}}] | /spec/volumes | [{name: cache, csi: {driver: d}}]
            volumes: [{name: cache, $retainKeys: [name, csi], csi: {driver: d}}] | /spec/volumes | [{name: cache, csi: {driver: d}}]
            volumes: [{name: x, $retainKeys: [name, secret], secret: {secretName: s, defaultMode: 0440}}] | /spec/volumes/0 | {name: x, secret: {secretName: s, defaultMode: 288}}
            """)
    void appliesPodFields(String fields, String pointer, String expected) {
        assertThat(template("workloadSpec: {" + fields + "}").at(pointer))
                .isEqualTo(expected == null ? JsonNodeFactory.instance.missingNode() : data(expected));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            {name: puma, image: other}                            | containers/0/image | other
            {name: puma, imageReference: {tag: '2'}}              | containers/0/image | r.io:5000/web/puma:2
            {name: puma, imageReference: {registry: m.io/proxy}}  | containers/0/image | m.io/proxy/web/puma:1
            {name: puma, imageReference: {repository: p, tag: ''}} | containers/0/image | r.io:5000/p
            {name: workhorse, imageReference: {registry: m.io}}   | containers/1/image | m.io/workhorse
            {name: migrate, imageReference: {tag: '2'}}           | initContainers/0/image | r.io/migrate:2
            {name: workhorse, image: w}, {name: puma, image: p}   | containers/1       | {name: workhorse, image: w}
            {name: puma, env: [{name: A, $patch: delete}, {name: C}]} | containers/0/env | [{name: C}, {name: B, value: b}]
            {name: puma, env: [{name: A, value: null, valueFrom: {secretKeyRef: {name: s, key: k}}}]} | containers/0/env/0 | {name: A, valueFrom: {secretKeyRef: {name: s, key: k}}}
            """)
    void appliesManagedContainers(String entries, String pointer, String expected) {
        assertThat(template("managedContainerSpec: [" + entries + "]").at("/spec/" + pointer))
                .isEqualTo(data(expected));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            managedContainerSpec: [{name: pumma}] | 38 /spec/managedContainerSpec/0/name: the Deployment `shop/web` has no container `pumma`, only `puma`, `workhorse` and `migrate`
            workloadSpec: {volumes: [{name: cache, nfs: {}}]} | 47 /spec/workloadSpec/volumes/0/nfs: the volume `cache` has `emptyDir` and `nfs`, and Kubernetes takes only one
            managedContainerSpec: [{name: puma, env: [{name: B, valueFrom: {}}]}] | 60 /spec/managedContainerSpec/0/env/0/valueFrom: the variable `B` has `value` and `valueFrom`, and Kubernetes takes only one
            managedContainerSpec: [{name: puma, resources: {limits: {memory: 1G}}}] | 73 /spec/managedContainerSpec/0/resources/limits/memory: the request for `memory`, `1Gi`, is above its limit, `1G`
            managedContainerSpec: [{name: puma, volumeMounts: [{mountPath: /c, name: cach}]}] | 81 /spec/managedContainerSpec/0/volumeMounts/0/name: the Pod has no volume named `cach`
            workloadSpec: {additionalContainers: [{name: puma}]} | 53 /spec/workloadSpec/additionalContainers/0/name: the Deployment `shop/web` already has a container named `puma`
            workloadSpec: {additionalContainers: [{name: s}]} | 46 /spec/workloadSpec/additionalContainers/0: the container `s` has no `image`
            workloadSpec: {additionalContainers: [{name: s, image: s}, {name: s, image: t}]} | 74 /spec/workloadSpec/additionalContainers/1/name: the Pod already has a container named `s`
            workloadSpec: {initContainers: [{name: puma, image: p}]} | 47 /spec/workloadSpec/initContainers/0/name: the Pod already has a container named `puma`
            managedContainerSpec: [{name: puma, ports: [{containerPort: 81, name: http}]}] | 78 /spec/managedContainerSpec/0/ports/0/name: `http` is already the `name` of another item of `ports`
            managedContainerSpec: [{name: puma, resources: {requests: {a.io/gpu: 1}}}] | 67 /spec/managedContainerSpec/0/resources/requests/a.io~1gpu: `a.io/gpu` has a request but no limit
            workloadSpec: {hostNetwork: true} | 36 /spec/workloadSpec/hostNetwork: with `hostNetwork`, the `hostPort` must be the `containerPort`, `8080`
            workloadSpec: {volumes: [{name: x, nfs: {$patch: replace}}]} | 57 /spec/workloadSpec/volumes/0/nfs/$patch: `$patch` has nothing to act on, since the base lacks the item that it is in
            """)
    void reportsAFaultyResultInTheComponent(String spec, String expected) {
        assertThat(render(BASE, component(spec)).report().findings())
                .singleElement()
                .satisfies(finding -> assertThat("%s:%d:%d %s: %s"
                                .formatted(
                                        finding.file(),
                                        finding.span().line(),
                                        finding.span().column(),
                                        finding.pointer(),
                                        finding.message()))
                        .isEqualTo("1.yaml:4:" + expected));
    }

    @Test
    void judgesTheMergedWorkloadAndBlamesTheBaseOnlyForItsOwnFaults() {
        String unfinished = BASE.replace("serviceAccount: old", "serviceAccountName: CHANGE_ME");

        assertThat(render(unfinished, component("workloadSpec: {serviceAccount: web}")))
                .hasToString("no findings");
        assertThat(render(unfinished, component("replicas: 2")).toString())
                .startsWith("0.yaml:9:27: error: `serviceAccountName` must be");
        assertThat(render(BASE.replace("  selector: {matchLabels: {app: web}}\n", ""), component("replicas: 2")))
                .hasToString("0.yaml:4:1: error: `spec` lacks the required field `selector` [field.missing]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Deployment | app: web   | app: shop     | 5:33: warning: `kubectl apply` refuses to change `spec.selector` of the Deployment `shop/web` [plan.delete-first]
            Deployment | puma:1     | puma:2        |
            Job        | puma:1     | puma:2        | 14:18: warning: `kubectl apply` refuses to change `spec.template` of the Job `shop/web` [plan.delete-first]
            Job        | Limit: 1   | Limit: 2      |
            """)
    void aPlanWarnsOfWhatCannotBeUpdated(String kind, String from, String to, String warning) {
        String before = kind.equals("Job")
                ? BASE.replace("apps/v1", "batch/v1")
                        .replace("Deployment", kind)
                        .replace("selector: {matchLabels: {app: web}}", "backoffLimit: 1")
                        .replace("serviceAccount: old", "restartPolicy: Never")
                : BASE;

        Plan plan = Plan.between(render(before), render(before.replace(from, to)));

        assertThat(plan.changes()).hasSize(1);
        assertThat(plan.warnings())
                .map(Object::toString)
                .isEqualTo(warning == null ? List.of() : List.of("0.yaml:" + warning));
    }

    @Test
    void warnsOfATagThatADigestOverrules() {
        String pinned = BASE.replace("puma:1", "puma:1@sha256:" + "ab".repeat(32));

        assertThat(render(pinned, component("managedContainerSpec: [{name: puma, imageReference: {tag: '2'}}]")))
                .hasToString(
                        "1.yaml:4:44: warning: the image keeps the base's digest, which decides what runs whatever its tag is [image.digest-kept]");
        assertThat(render(
                        pinned,
                        component("managedContainerSpec: [{name: puma, imageReference: {tag: '2', digest: ''}}]")))
                .hasToString("no findings");
    }

    @Test
    void findsTheOneWorkloadOfItsName() {
        String replicas = component("replicas: 0");

        assertThat(workload(render(BASE.replace("Deployment", "StatefulSet"), replicas))
                        .at("/spec/replicas"))
                .isEqualTo(data("0"));
        assertThat(render(BASE.replace("Deployment", "DaemonSet"), replicas))
                .hasToString("1.yaml:4:8: error: the DaemonSet `shop/web` has no replicas [replicas.unsupported]");
        assertThat(render(BASE, replicas.replace("web}", "web, namespace: other}")))
                .hasToString(
                        "1.yaml:3:18: error: there is no Deployment, StatefulSet, DaemonSet or Job `other/web` [workload.unknown]");
        assertThat(render(BASE, BASE.replace("shop", "other"), replicas))
                .hasToString(
                        "2.yaml:3:18: error: the Component fits both the Deployment `shop/web` and the Deployment `other/web` [workload.ambiguous]");
        assertThat(render(BASE, replicas, replicas))
                .hasToString(
                        "2.yaml:3:18: error: the Deployment `shop/web` already has a Component, at 1.yaml:1 [workload.ambiguous]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ConfigMap | workloadSpec: {volumes: [{name: v, configMap: {name: c}}]}
            ConfigMap | workloadSpec: {volumes: [{name: v, projected: {sources: [{configMap: {name: c}}]}}]}
            ConfigMap | managedContainerSpec: [{name: migrate, envFrom: [{configMapRef: {name: c}}]}]
            ConfigMap | managedContainerSpec: [{name: puma, env: [{name: C, valueFrom: {configMapKeyRef: {name: c, key: k}}}]}]
            Secret    | workloadSpec: {volumes: [{name: v, secret: {secretName: c}}]}
            Secret    | workloadSpec: {volumes: [{name: v, projected: {sources: [{secret: {name: c}}]}}]}
            Secret    | managedContainerSpec: [{name: puma, envFrom: [{secretRef: {name: c}}]}]
            Secret    | managedContainerSpec: [{name: puma, env: [{name: C, valueFrom: {secretKeyRef: {name: c, key: k}}}]}]
            """)
    void theDigestCoversWhatTheWorkloadRefersTo(String kind, String spec) {
        String otherKind = kind.equals("Secret") ? "ConfigMap" : "Secret";
        String config = config(kind, "name: c, namespace: shop", "data: {k: YQ==}");
        JsonNode before = workload(render(BASE, component(spec), config));

        assertThat(workload(render(BASE, component(spec), config.replace("YQ==", "Yg=="))))
                .isNotEqualTo(before);
        assertThat(workload(render(
                        BASE,
                        component(spec),
                        config.replace("name: c", "name: c, labels: {a: b}"),
                        config(kind, "name: d, namespace: shop", "data: {k: Yg==}"),
                        config(kind, "name: c, namespace: other", "data: {k: Yg==}"),
                        config(otherKind, "name: c, namespace: shop", "data: {k: Yg==}"))))
                .isEqualTo(before);
    }

    @Test
    void aPlanShowsNoValueOfASecretAndItsFileIsPrivate() {
        String secret = config(
                "Secret",
                "name: c, annotations: {kubectl.kubernetes.io/last-applied-configuration: hunter1}",
                "stringData: {motd: hunter1}");
        State before = render(secret).orElseThrow();
        Plan plan = Plan.between(
                before, render(secret.replace("hunter1", "hunter2")).orElseThrow());

        assertThat(plan.toString() + plan.toJson() + plan.changes() + before.units())
                .contains("motd")
                .doesNotContain("hunter");
        assertThat(before.files()).singleElement().satisfies(file -> {
            assertThat(file.path()).isEqualTo("kubernetes/secret_c.yaml");
            assertThat(file.mode()).hasValue(0600);
        });
    }

    @Test
    void noNameLeadsOutOfTheFolderOrToAnotherObjectsFile() {
        State state = render(Stream.of(
                                "name: ..x.",
                                "name: a_b",
                                "name: b, namespace: a",
                                "name: A_b",
                                "name: " + "a".repeat(253))
                        .map(metadata ->
                                "{apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: {" + metadata + "}}")
                        .toArray(String[]::new))
                .orElseThrow();

        assertThat(state.files())
                .map(OutputFile::path)
                .doesNotHaveDuplicates()
                .allMatch(path -> path.matches("kubernetes/[^/]{1,255}"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            managedContainerSpec: [{name: puma, image: {tag: a}}]             | under `imageReference`
            workloadSpec: {securityContext: {}}                               | `podSecurityContext`
            workloadSpec: {additionalContainers: [{name: log, image: Log}]}   | write `registry/repository:tag`
            """)
    void oneFindingNamesTheFix(String spec, String hint) {
        assertThat(render(BASE, component(spec)).report().findings())
                .singleElement()
                .satisfies(finding -> assertThat(finding.hint()).contains(hint));
    }

    @Test
    void aWorkloadWithoutANameIsNotAlsoMissedByItsComponent() {
        assertThat(render(BASE.replace("name: web, ", ""), component(""))
                        .report()
                        .findings())
                .singleElement()
                .satisfies(finding -> assertThat(finding.rule()).isEqualTo("field.missing"));
    }

    private static JsonNode template(String spec) {
        return workload(render(BASE, component(spec))).at("/spec/template");
    }

    private static JsonNode workload(Checked<State> state) {
        List<Unit> units = state.orElseThrow().units();
        return Document.ofModel(units.get(units.size() - 1).content(), "unit")
                .bind(JsonNode.class)
                .orElseThrow();
    }

    private static Checked<State> render(String... files) {
        return Renderer.create()
                .render(IntStream.range(0, files.length)
                        .mapToObj(i -> Document.of(files[i], i + ".yaml"))
                        .toList());
    }

    private static String component(String spec) {
        return "apiVersion: setpoint.dev/v1alpha1\nkind: Component\nmetadata: {name: web}\nspec: {" + spec + "}";
    }

    private static String config(String kind, String metadata, String data) {
        return "apiVersion: v1\nkind: " + kind + "\nmetadata: {" + metadata + "}\n" + data;
    }

    private static JsonNode data(String yaml) {
        return Document.of(yaml, "expected").bind(JsonNode.class).orElseThrow();
    }
}
