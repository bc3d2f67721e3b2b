package dev.setpoint.planner.component;

import static org.assertj.core.api.Assertions.assertThat;

import dev.setpoint.model.component.Component;
import dev.setpoint.schema.Document;
import dev.setpoint.validator.spi.kubernetes.ObjectKind;
import io.fabric8.kubernetes.api.model.ConfigMap;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.Secret;
import io.fabric8.kubernetes.api.model.SecretBuilder;
import io.fabric8.kubernetes.api.model.apps.Deployment;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ComponentsTest {
    private static final Document COMPONENT = Document.of(
            "{apiVersion: setpoint.dev/v1alpha1, kind: Component, metadata: {name: web}, spec: {replicas: 2}}",
            "web.yaml");

    @Test
    void annotatesEachWorkloadWithTheDigestThatBuildWasGiven() {
        Recorder inventory =
                new Recorder(secret().addToStringData("k", "a").build(), deployment("web"), deployment("jobs"));

        List<HasMetadata> objects = Components.build(inventory, COMPONENT).orElseThrow();

        assertThat(inventory.steps).hasSize(3).startsWith("configMaps", "secrets");
        assertThat(objects.subList(1, 3))
                .map(Deployment.class::cast)
                .allSatisfy(each -> assertThat(
                                each.getSpec().getTemplate().getMetadata().getAnnotations())
                        .isEqualTo(Map.of("setpoint.dev/config-digest", inventory.steps.get(2))))
                .map(each -> each.getSpec().getReplicas())
                .containsExactly(2, null);
        assertThat(inventory.objects).containsExactly(deployment("web"), deployment("jobs"));
    }

    @Test
    void theDigestFollowsTheValuesOfASecretHoweverTheyAreWritten() {
        String digest = digestOf(secret().addToStringData("k", "a").build());

        assertThat(digestOf(secret().addToData("k", "YQ==").build())).isEqualTo(digest);
        assertThat(digestOf(secret().addToStringData("k", "b").build())).isNotEqualTo(digest);
    }

    @Test
    void reportsWhatTheInventoryBuildsWrong() {
        Recorder twice = new Recorder(secret().build(), deployment("web"), secret().build());
        Recorder misnamed = new Recorder(secret().build(), deployment("a"), deployment("b"));

        assertThat(Components.render(twice, COMPONENT))
                .hasToString(
                        "inventory/Secret/s:4:9: error: the Inventory has already built the Secret `s` [unit.duplicate]");
        assertThat(Components.render(misnamed, COMPONENT))
                .hasToString(
                        "web.yaml:1:71: error: there is no Deployment, StatefulSet, DaemonSet or Job `web` [workload.unknown]");
    }

    @Test
    void runsNoStepForAFaultyComponent() {
        Recorder inventory = new Recorder(secret().build());

        assertThat(Components.build(inventory, Document.of("kind: Pod", "web.yaml")))
                .hasToString("web.yaml:1:7: error: this is not a Component [document.unrecognised]");
        assertThat(inventory.steps).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Deployment  | observedGeneration: 2, replicas: 2, updatedReplicas: 2, availableReplicas: 2 | READY |
            Deployment  | observedGeneration: 1, replicas: 2, updatedReplicas: 2, availableReplicas: 2 | PROGRESSING | has a change that its controller has yet to see
            Deployment  | observedGeneration: 2, replicas: 2, updatedReplicas: 1                       | PROGRESSING | has 1 of 2 Pods updated
            Deployment  | observedGeneration: 2, replicas: 3, updatedReplicas: 2, availableReplicas: 2 | PROGRESSING | still has old Pods
            Deployment  | observedGeneration: 2, replicas: 2, updatedReplicas: 2                       | PROGRESSING | has 0 of 2 Pods available
            Deployment  | observedGeneration: 2, conditions: [{type: Progressing, status: 'False', reason: ProgressDeadlineExceeded}] | FAILED | has failed: ProgressDeadlineExceeded
            StatefulSet | observedGeneration: 2, updatedReplicas: 2, readyReplicas: 2                  | READY |
            StatefulSet | observedGeneration: 2, updatedReplicas: 2, readyReplicas: 1                  | PROGRESSING | has 1 of 2 Pods ready
            DaemonSet   | observedGeneration: 2, desiredNumberScheduled: 3, updatedNumberScheduled: 3, numberAvailable: 2 | PROGRESSING | has 2 of 3 Pods available
            Job         | active: 1                                                                    | PROGRESSING | is not complete
            Job         | conditions: [{type: Complete, status: 'True'}]                               | READY |
            Job         | conditions: [{type: Failed, status: 'True', reason: BackoffLimitExceeded}]   | FAILED | has failed: BackoffLimitExceeded
            """)
    void tellsTheStatusOfARollout(String kind, String status, ComponentStatus.Phase phase, String reason) {
        HasMetadata desired = object(kind, "metadata: {name: web}, spec: {replicas: 2}");
        HasMetadata observed = object(
                kind,
                "metadata: {name: web, namespace: shop, generation: 2}, spec: {replicas: 2}, status: {" + status + "}");

        ComponentStatus result = ComponentStatus.of(List.of(desired), List.of(observed));

        assertThat(result.phase()).isEqualTo(phase);
        assertThat(result.reasons()).isEqualTo(reason == null ? List.of() : List.of(kind + " `web` " + reason));
    }

    @Test
    void aFinishedRolloutOfOldConfigIsNotReady() {
        List<HasMetadata> old = Components.build(new Recorder(secret().build(), deployment("web")), COMPONENT)
                .orElseThrow();
        List<HasMetadata> desired = Components.build(
                        new Recorder(secret().addToStringData("k", "a").build(), deployment("web")), COMPONENT)
                .orElseThrow();
        Deployment running = ((Deployment) old.get(1))
                .edit()
                .withNewStatus()
                .withReplicas(2)
                .withUpdatedReplicas(2)
                .withReadyReplicas(2)
                .withAvailableReplicas(2)
                .endStatus()
                .build();

        assertThat(ComponentStatus.of(old, List.of(running, old.get(0))))
                .isEqualTo(new ComponentStatus(ComponentStatus.Phase.READY, 2, 2, List.of()));
        assertThat(ComponentStatus.of(desired, List.of(running)))
                .isEqualTo(new ComponentStatus(
                        ComponentStatus.Phase.PENDING,
                        2,
                        2,
                        List.of("Secret `s` does not exist", "Deployment `web` has other config than is desired")));
    }

    private static String digestOf(Secret secret) {
        Recorder inventory = new Recorder(secret, deployment("any-name"));
        Components.build(inventory, COMPONENT).orElseThrow();
        return inventory.steps.get(2);
    }

    private static SecretBuilder secret() {
        return new SecretBuilder().withNewMetadata().withName("s").endMetadata();
    }

    private static HasMetadata deployment(String name) {
        return object(
                "Deployment",
                "metadata: {name: " + name + "}, spec: {selector: {matchLabels: {a: b}},"
                        + " template: {metadata: {labels: {a: b}}, spec: {containers: [{name: c, image: i}]}}}");
    }

    private static HasMetadata object(String kind, String fields) {
        return (HasMetadata) Document.of("{" + fields + "}", kind)
                .bind(ObjectKind.named(kind).orElseThrow().modelClass())
                .orElseThrow();
    }

    /** Notes the steps that are run, the last of them by the digest that it is given. */
    private record Recorder(Secret secret, List<HasMetadata> objects, List<String> steps) implements Inventory {
        Recorder(Secret secret, HasMetadata... objects) {
            this(secret, List.of(objects), new ArrayList<>());
        }

        @Override
        public List<ConfigMap> buildConfigMaps(Component component) {
            steps.add("configMaps");
            return List.of();
        }

        @Override
        public List<Secret> buildSecrets(Component component) {
            steps.add("secrets");
            return List.of(secret);
        }

        @Override
        public List<HasMetadata> build(Component component, String configDigest) {
            steps.add(configDigest);
            return objects;
        }
    }
}
