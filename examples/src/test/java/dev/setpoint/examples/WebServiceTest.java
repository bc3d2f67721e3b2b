package dev.setpoint.examples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.setpoint.examples.inventory.WebService;
import dev.setpoint.model.component.Component;
import dev.setpoint.model.component.ComponentSpec;
import dev.setpoint.model.component.ImageReference;
import dev.setpoint.model.component.ManagedContainerSpec;
import dev.setpoint.model.kubernetes.ObjectMeta;
import dev.setpoint.planner.Plan;
import dev.setpoint.planner.component.Components;
import io.fabric8.kubernetes.api.model.ConfigMap;
import io.fabric8.kubernetes.api.model.Container;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.apps.Deployment;
import java.util.List;
import org.junit.jupiter.api.Test;

class WebServiceTest {
    private static final WebService WEB = new WebService("17.2", 2, "Restart it.");
    private static final Component PLAIN = Component.builder()
            .apiVersion("setpoint.dev/v1alpha1")
            .kind("Component")
            .metadata(ObjectMeta.builder().name("web").namespace("shop").build())
            .build();

    @Test
    void buildsItsConfigFromATemplate() {
        List<HasMetadata> objects = Components.build(WEB, PLAIN).orElseThrow();

        assertThat(objects)
                .extracting(HasMetadata::getKind)
                .containsExactly("ConfigMap", "Deployment", "Service", "ConfigMap");
        assertThat(((ConfigMap) objects.get(0)).getData())
                .containsEntry("puma.rb", "bind \"tcp://127.0.0.1:8080\"\nworkers 2\nthreads 4, 4\n");
    }

    @Test
    void customisingOneContainerLeavesTheOtherAlone() {
        ManagedContainerSpec puma = ManagedContainerSpec.builder()
                .name("puma")
                .imageReference(ImageReference.builder().tag("17.3").build())
                .build();
        Component customised = PLAIN.toBuilder()
                .spec(ComponentSpec.builder()
                        .managedContainerSpec(List.of(puma))
                        .build())
                .build();

        List<Container> before = containers(PLAIN);

        assertThat(containers(customised))
                .containsExactly(
                        before.get(0)
                                .edit()
                                .withImage("registry.example.com/web/puma:17.3")
                                .build(),
                        before.get(1));
    }

    @Test
    void changingItsConfigUpdatesTheDeployment() {
        assertThat(changesTo(new WebService("17.2", 4, "Restart it.")))
                .containsExactlyInAnyOrder("ConfigMap shop/web", "Deployment shop/web");
    }

    @Test
    void changingAnUnrelatedConfigMapDoesNot() {
        assertThat(changesTo(new WebService("17.2", 2, "Call someone."))).containsExactly("ConfigMap shop/web-runbook");
    }

    private static List<Container> containers(Component component) {
        Deployment deployment =
                (Deployment) Components.build(WEB, component).orElseThrow().get(1);
        return deployment.getSpec().getTemplate().getSpec().getContainers();
    }

    private static List<String> changesTo(WebService other) {
        Plan plan = Plan.between(
                Components.render(WEB, PLAIN).orElseThrow(),
                Components.render(other, PLAIN).orElseThrow());
        return plan.changes().stream()
                .map(change -> change.kind() + " " + change.name())
                .toList();
    }
}
