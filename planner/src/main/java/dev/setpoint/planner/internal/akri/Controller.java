package dev.setpoint.planner.internal.akri;

import dev.setpoint.planner.internal.kubernetes.FixedFields;
import dev.setpoint.planner.internal.kubernetes.ObjectUnits;
import dev.setpoint.planner.internal.render.Rendering;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.akri.BrokerWorkload;
import dev.setpoint.validator.spi.kubernetes.KubernetesYaml;
import dev.setpoint.validator.spi.kubernetes.ObjectId;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Creates the Pods, Jobs and Services that Akri's controller would create for one workload. */
final class Controller {
    private static final String CONFIGURATION = "akri.sh/configuration";
    private static final String INSTANCE = "akri.sh/instance";
    private static final String TARGET_NODE = "akri.sh/target-node";
    private static final String WORKLOAD = "akri.setpoint.dev/workload-configuration";
    private static final String CONTROLLER = "controller";
    private static final String AKRI = "akri.sh";

    private final BrokerWorkload workload;
    private final boolean isLabelled;
    private final Rendering out;

    /**
     * Akri's labels do not tell two workloads of one discovery apart, so ours keeps each Service to its own brokers. A
     * workload that is named as its discovery goes without, as a Configuration does, unless its Services need it.
     */
    Controller(BrokerWorkload workload, boolean hasNeighbours, Rendering out) {
        boolean hasServices = workload.instanceService().hasValue()
                || workload.configurationService().hasValue();
        this.workload = workload;
        this.isLabelled = !workload.isNamedAsItsDiscovery() || (hasNeighbours && hasServices);
        this.out = out;
    }

    /** Returns how many Pods of a workload want a slot of the device at one time. */
    static long brokers(BrokerWorkload workload, Device device) {
        if (!workload.job().hasValue()) {
            return device.nodes().size();
        }
        long parallelism =
                KubernetesYaml.integer(workload.job().get("parallelism")).orElse(1);
        return Math.min(
                parallelism,
                KubernetesYaml.integer(workload.job().get("completions")).orElse(parallelism));
    }

    /** Akri creates a Service once there is a broker for it, so a device that no node sees has none. */
    void render(List<Device> devices) {
        boolean hasBrokers = false;
        for (Device device : devices) {
            if (workload.job().hasValue()) {
                addJob(device);
            } else if (device.nodes().isEmpty()) {
                continue;
            } else {
                nodesWithPods(device).forEach(node -> addPod(device, node));
            }
            String service = workload.instanceServiceName(device.instance());
            addService(service, workload.instanceService(), INSTANCE, device.instance());
            hasBrokers = true;
        }
        if (hasBrokers) {
            String discovery = workload.discovery().text();
            addService(workload.configurationServiceName(), workload.configurationService(), CONFIGURATION, discovery);
        }
    }

    /** The Pods of a device that is not shared would all have one name, so only the first could be created. */
    private static List<String> nodesWithPods(Device device) {
        return device.shared() ? device.nodes() : device.nodes().subList(0, 1);
    }

    private void addPod(Device device, String node) {
        ObjectNode spec = KubernetesYaml.toObject(workload.podSpec());
        rebuildResources(spec, device);
        spec.withObjectProperty("affinity")
                .withObjectProperty("nodeAffinity")
                .withObjectProperty("requiredDuringSchedulingIgnoredDuringExecution")
                .withArrayProperty("nodeSelectorTerms")
                .addObject()
                .putArray("matchFields")
                .addObject()
                .put("key", "metadata.name")
                .put("operator", "In")
                .putArray("values")
                .add(node);
        String name = workload.brokerName(device.instance(), device.shared(), node);
        add("v1", "Pod", name, brokerLabels(device).put(TARGET_NODE, node), spec, workload.podSpec());
    }

    private void addJob(Device device) {
        ObjectNode spec = KubernetesYaml.toObject(workload.job());
        ObjectNode template = spec.withObjectProperty("template");
        rebuildResources(template.withObjectProperty("spec"), device);
        template.withObjectProperty("metadata").withObjectProperty("labels").setAll(brokerLabels(device));
        add(
                "batch/v1",
                "Job",
                workload.brokerName(device.instance(), false, ""),
                brokerLabels(device),
                spec,
                workload.job());
    }

    private void addService(String name, Node written, String label, String value) {
        if (written.hasValue()) {
            ObjectNode spec = KubernetesYaml.toObject(written);
            spec.withObjectProperty("selector").put(CONTROLLER, AKRI).setAll(labels(label, value));
            add("v1", "Service", name, labels(label, value), spec, written);
        }
    }

    private void add(String apiVersion, String kind, String name, ObjectNode labels, ObjectNode spec, Node written) {
        ObjectNode object = ObjectUnits.newObject(apiVersion, new ObjectId(kind, workload.namespace(), name));
        object.withObjectProperty("metadata")
                .putObject("labels")
                .put("app", name)
                .put(CONTROLLER, AKRI)
                .setAll(labels);
        object.set("spec", spec);
        ObjectUnits.add(object, List.of(), FixedFields.ofCreatedByAkri(written), workload.name(), out);
    }

    private ObjectNode brokerLabels(Device device) {
        return labels(CONFIGURATION, workload.discovery().text()).put(INSTANCE, device.instance());
    }

    private ObjectNode labels(String label, String value) {
        ObjectNode labels = JsonNodeFactory.instance.objectNode().put(label, value);
        return isLabelled ? labels.put(WORKLOAD, workload.name().text()) : labels;
    }

    /** The controller writes each container's resources anew, with the device for the placeholder and without claims. */
    private static void rebuildResources(ObjectNode podSpec, Device device) {
        for (String list : List.of("containers", "initContainers")) {
            for (JsonNode container : podSpec.path(list)) {
                for (String part : List.of("limits", "requests")) {
                    if (container.path("resources").path(part) instanceof ObjectNode amounts
                            && amounts.has(BrokerWorkload.PLACEHOLDER)) {
                        amounts.set("akri.sh/" + device.instance(), amounts.remove(BrokerWorkload.PLACEHOLDER));
                    }
                }
                if (container.path("resources") instanceof ObjectNode resources) {
                    resources.remove("claims");
                }
            }
        }
    }
}
