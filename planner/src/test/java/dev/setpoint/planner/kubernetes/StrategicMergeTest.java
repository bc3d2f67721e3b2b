package dev.setpoint.planner.kubernetes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.setpoint.schema.Document;
import dev.setpoint.schema.Report;
import dev.setpoint.validator.spi.kubernetes.ObjectKind;
import io.fabric8.kubernetes.api.model.Container;
import io.fabric8.kubernetes.api.model.PodSpec;
import io.fabric8.kubernetes.api.model.PodSpecBuilder;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Each expected result is one that kubectl 1.34.3 gives. */
class StrategicMergeTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a b c | x      |         | x a b c
            a b c | b x    |         | a b x c
            a b c | x b    |         | x a b c
            a b c | c a    |         | b c a
            a b c | c x a  |         | b c x a
            a b c | -a x   |         | x b c
            a b a | x      |         | x a a b
            a b a | -a     |         | b
            a b c | x      | a b c x | a b c x
            a b c |        | c a     | b c a
            a b c | x      | x       | x a b c
            a b c | -a x   | x       | b c x
            a b c | -a x y | x y     | b c x y
            """)
    void ordersElementsAsKubernetesDoes(String base, String patch, String order, String expected) {
        String changes = (patch == null ? "" : "containers: " + named(patch) + ",")
                + (order == null ? "" : "$setElementOrder/containers: " + named(order));

        assertThat(patch("Pod", "spec: {containers: " + named(base) + "}", "spec: {" + changes + "}"))
                .isEqualTo(data("spec: {containers: " + named(expected) + "}"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            nodeSelector: {a: b, c: d}        | nodeSelector: {a: null, e: f}                   | nodeSelector: {c: d, e: f}
            nodeSelector: {a: b}              | nodeSelector: {$patch: replace, e: f}           | nodeSelector: {e: f}
            nodeSelector: {a: b}              | nodeSelector: {$patch: delete}                  | nodeSelector: {}
            hostname: h                       | nodeSelector: {a: null, e: f}                   | hostname: h, nodeSelector: {e: f}
            tolerations: [{key: a}]           | tolerations: [{key: b}]                         | tolerations: [{key: b}]
            volumes: [{name: a}, {name: b}]   | volumes: [{$patch: replace}, {name: c}]         | volumes: [{name: c}]
            volumes: [{name: a, nfs: {}}]     | volumes: [{name: a, csi: {}}]                   | volumes: [{name: a, nfs: {}, csi: {}}]
            volumes: [{name: a, nfs: {}}]     | volumes: [{name: a, csi: {}, $retainKeys: [name, csi]}] | volumes: [{name: a, csi: {}}]
            volumes: []                       | volumes: [{name: a, nfs: null}]                 | volumes: [{name: a, nfs: null}]
            dnsConfig: {searches: [a, b, a]}  | dnsConfig: {$deleteFromPrimitiveList/searches: [a]} | dnsConfig: {searches: [b]}
            hostAliases: [{ip: a, hostnames: [h]}] | hostAliases: [{ip: a, hostnames: [i]}]     | hostAliases: [{ip: a, hostnames: [i]}]
            hostPID: false                    | hostPID: yes, priority: 0644                    | hostPID: true, priority: 420
            hostname: h                       | hostname: [1], unheardOf: 2                     | hostname: [1], unheardOf: 2
            """)
    void mergesFieldsOfAPod(String base, String patch, String expected) {
        assertThat(patch("Pod", "spec: {" + base + "}", "spec: {" + patch + "}"))
                .isEqualTo(data("spec: {" + expected + "}"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Service   | spec: {ports: [{port: 53, protocol: TCP}]} | spec: {ports: [{port: 53, protocol: UDP}]} | spec: {ports: [{port: 53, protocol: UDP}]}
            ConfigMap | metadata: {finalizers: [a, b, c]}          | metadata: {finalizers: [d, b]}             | metadata: {finalizers: [d, a, b, c]}
            Ingress   | metadata: {finalizers: [a]}                | metadata: {finalizers: [b]}                | metadata: {finalizers: [b, a]}
            Ingress   | spec: {rules: [{host: a}]}                 | spec: {rules: [{host: b}]}                 | spec: {rules: [{host: b}]}
            Job       | status: {conditions: [{type: a}]}          | status: {conditions: [{type: b}]}          | status: {conditions: [{type: b}, {type: a}]}
            PodDisruptionBudget | spec: {selector: {matchLabels: {a: b}}} | spec: {selector: {matchLabels: {c: d}}} | spec: {selector: {matchLabels: {c: d}}}
            """)
    void knowsTheRulesOfEachKind(String kind, String base, String patch, String expected) {
        assertThat(patch(kind, base, patch)).isEqualTo(data(expected));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            containers: [{image: x}]               | 1:21: error: this item has no `name`, the key by which its list is merged [patch.missing-merge-key]
            containers: [{name: a, $patch: merge}] | 1:39: error: `$patch` cannot be `merge` [patch.invalid-directive]
            containers: [a]                        | 1:21: error: `a` cannot be merged with the other items of this list [patch.unmergeable-list]
            $retainKeys: [containers], hostname: h | 1:35: error: the patch sets `hostname`, which its `$retainKeys` does not list [patch.invalid-directive]
            $retainKeys: containers                | 1:21: error: `$retainKeys` must be a list of the keys to keep, but is `containers` [patch.invalid-directive]
            afinity: {a: b}                        | 1:8: error: `afinity` cannot be merged, as Kubernetes has no mapping of that name here [field.unknown]
            os: {$patch: replace, name: linux}     | 1:21: warning: the base has no `os` to replace, so Kubernetes adds none [patch.replaces-nothing]
            containers: [{name: b}, {name: a}], $setElementOrder/containers: [{name: a}, {name: b}] | 1:32: error: this item is missing from `$setElementOrder/containers`, or stands elsewhere in it [patch.order-conflict]
            """)
    void pointsAtWhatIsWrongWithAPatch(String patch, String finding) {
        Document base = object("Pod", "spec: {containers: [{name: a}], afinity: {}}");

        assertThat(StrategicMerge.apply(base, Document.of("spec: {" + patch + "}", "patch")))
                .hasToString("patch:" + finding);
    }

    @Test
    void mergesTheListsOfAKindThatHasNoModel() {
        String base = "webhooks: [{name: a}, {name: b, matchConditions: [{name: c}], rules: [{scope: Cluster}]}]";
        String patch = "webhooks: [{name: b, matchConditions: [{name: d}], rules: []}]";

        assertThat(patch("ValidatingWebhookConfiguration", base, patch))
                .isEqualTo(
                        data("webhooks: [{name: a}, {name: b, matchConditions: [{name: d}, {name: c}], rules: []}]"));
    }

    @Test
    void refusesAKindWithoutMergeRules() {
        Document base = Document.of("apiVersion: serving.knative.dev/v1\nkind: Service", "base");

        assertThat(StrategicMerge.apply(base, Document.of("[]", "patch")).toString())
                .isEqualTo("""
                        base:2:7: error: there are no merge rules for `Service` of `serving.knative.dev/v1` [patch.unknown-kind]
                        patch:1:1: error: a strategic merge patch is a mapping, but this is a list [value.type]""");
    }

    @Test
    void keepsTheValuesOfASecretOutOfFindings() {
        Document patch = Document.of("stringData: {$retainKeys: [a], motd: hunter2}", "patch");

        Report report = StrategicMerge.apply(object("Secret", "stringData: {a: b}"), patch)
                .report();

        assertThat(report.findings())
                .singleElement()
                .satisfies(finding ->
                        assertThat(finding.excerpt().text()).isEqualTo("stringData: {$retainKeys: [***], motd: ***}"));
    }

    @Test
    void patchesAPartOfAnObjectInItsOwnClass() {
        PodSpec base = new PodSpecBuilder()
                .addNewContainer()
                .withName("web")
                .withImage("web:1")
                .endContainer()
                .build();

        PodSpec patched = StrategicMerge.apply(base, Document.of("containers: [{name: web, image: 'web:2'}]", "patch"))
                .orElseThrow();

        assertThat(patched.getContainers()).extracting(Container::getImage).containsExactly("web:2");
        assertThat(base.getContainers()).extracting(Container::getImage).containsExactly("web:1");
        assertThat(StrategicMerge.apply(base, Document.of("containers: [{name: web, imagee: x}]", "patch")))
                .hasToString("patch:1:26: error: `imagee` is not a field of Container [field.unknown]");
    }

    /** Turns {@code a -b} into items named so, of which the second is a deletion. */
    private static String named(String names) {
        return Arrays.stream(names.split(" "))
                .map(name -> name.startsWith("-")
                        ? "{name: '" + name.substring(1) + "', $patch: delete}"
                        : "{name: '" + name + "'}")
                .collect(Collectors.joining(", ", "[", "]"));
    }

    private static JsonNode patch(String kind, String base, String patch) {
        Document merged = StrategicMerge.apply(object(kind, base), Document.of(patch, "patch"))
                .orElseThrow();
        return merged.bind(ObjectNode.class).orElseThrow().without(List.of("apiVersion", "kind"));
    }

    private static Document object(String kind, String fields) {
        String apiVersion = ObjectKind.named(kind).orElseThrow().apiVersions().get(0);
        return Document.of("apiVersion: " + apiVersion + "\nkind: " + kind + "\n" + fields, "base");
    }

    private static JsonNode data(String yaml) {
        return Document.of(yaml, "expected").bind(JsonNode.class).orElseThrow();
    }
}
