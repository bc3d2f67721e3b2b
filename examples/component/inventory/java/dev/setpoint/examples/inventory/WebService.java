package dev.setpoint.examples.inventory;

import dev.setpoint.model.component.Component;
import dev.setpoint.planner.component.Inventory;
import io.fabric8.kubernetes.api.model.ConfigMap;
import io.fabric8.kubernetes.api.model.ConfigMapBuilder;
import io.fabric8.kubernetes.api.model.Container;
import io.fabric8.kubernetes.api.model.ContainerBuilder;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.ObjectMeta;
import io.fabric8.kubernetes.api.model.ObjectMetaBuilder;
import io.fabric8.kubernetes.api.model.PodTemplateSpec;
import io.fabric8.kubernetes.api.model.PodTemplateSpecBuilder;
import io.fabric8.kubernetes.api.model.Service;
import io.fabric8.kubernetes.api.model.ServiceBuilder;
import io.fabric8.kubernetes.api.model.apps.Deployment;
import io.fabric8.kubernetes.api.model.apps.DeploymentBuilder;
import java.util.List;
import java.util.Map;

/**
 * A web service: the application server {@code puma} behind the proxy {@code workhorse}.
 *
 * @param version the tag of both images
 * @param workers how many processes puma forks, which is part of its config
 * @param runbook a note for the people on call, which no Pod reads
 */
public record WebService(String version, int workers, String runbook) implements Inventory {
    private static final Template PUMA_CONFIG = Template.load("puma.rb.template");
    private static final int PUMA_PORT = 8080;
    private static final int WORKHORSE_PORT = 8181;

    @Override
    public List<ConfigMap> buildConfigMaps(Component component) {
        String text = PUMA_CONFIG.fill(Map.of("port", PUMA_PORT, "workers", workers, "threads", 4));
        return List.of(configMap(metadata(component, ""), "puma.rb", text));
    }

    @Override
    public List<HasMetadata> build(Component component, String configDigest) {
        ObjectMeta metadata = metadata(component, "");
        return List.of(
                deployment(metadata),
                service(metadata),
                configMap(metadata(component, "-runbook"), "runbook.md", runbook));
    }

    private Deployment deployment(ObjectMeta metadata) {
        return new DeploymentBuilder()
                .withMetadata(metadata)
                .withNewSpec()
                .withNewSelector()
                .withMatchLabels(metadata.getLabels())
                .endSelector()
                .withTemplate(pod(metadata))
                .endSpec()
                .build();
    }

    private PodTemplateSpec pod(ObjectMeta metadata) {
        return new PodTemplateSpecBuilder()
                .withNewMetadata()
                .withLabels(metadata.getLabels())
                .endMetadata()
                .withNewSpec()
                .withContainers(puma(), workhorse())
                .addNewVolume()
                .withName("config")
                .withNewConfigMap()
                .withName(metadata.getName())
                .endConfigMap()
                .endVolume()
                .endSpec()
                .build();
    }

    private Container puma() {
        return container("puma")
                .withArgs("--config", "/etc/puma/puma.rb")
                .addNewVolumeMount()
                .withName("config")
                .withMountPath("/etc/puma")
                .endVolumeMount()
                .build();
    }

    private Container workhorse() {
        return container("workhorse")
                .withArgs("-listenAddr", ":" + WORKHORSE_PORT, "-authBackend", "http://127.0.0.1:" + PUMA_PORT)
                .addNewPort()
                .withName("http")
                .withContainerPort(WORKHORSE_PORT)
                .endPort()
                .build();
    }

    private ContainerBuilder container(String name) {
        return new ContainerBuilder().withName(name).withImage("registry.example.com/web/" + name + ":" + version);
    }

    private static Service service(ObjectMeta metadata) {
        return new ServiceBuilder()
                .withMetadata(metadata)
                .withNewSpec()
                .withSelector(metadata.getLabels())
                .addNewPort()
                .withPort(80)
                .withNewTargetPort("http")
                .endPort()
                .endSpec()
                .build();
    }

    private static ConfigMap configMap(ObjectMeta metadata, String file, String text) {
        return new ConfigMapBuilder()
                .withMetadata(metadata)
                .addToData(file, text)
                .build();
    }

    private static ObjectMeta metadata(Component component, String suffix) {
        String name = component.getMetadata().getName();
        return new ObjectMetaBuilder()
                .withName(name + suffix)
                .withNamespace(component.getMetadata().getNamespace())
                .addToLabels("app", name)
                .build();
    }
}
