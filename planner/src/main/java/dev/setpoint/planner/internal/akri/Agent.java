package dev.setpoint.planner.internal.akri;

import com.rfksystems.blake2b.Blake2b;
import dev.setpoint.planner.internal.kubernetes.ObjectUnits;
import dev.setpoint.planner.internal.render.Rendering;
import dev.setpoint.planner.internal.unit.UpdateCheck;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.NodeValues;
import dev.setpoint.validator.spi.akri.AkriKind;
import dev.setpoint.validator.spi.akri.Discovery;
import dev.setpoint.validator.spi.format.Subject;
import dev.setpoint.validator.spi.kubernetes.KubernetesYaml;
import dev.setpoint.validator.spi.kubernetes.ObjectId;
import dev.setpoint.validator.spi.names.akri.DiscoveredDeviceFields;
import dev.setpoint.validator.spi.names.akri.DiscoveredDevicesFields;
import dev.setpoint.validator.spi.names.akri.DiscoveredDevicesSpecFields;
import dev.setpoint.validator.spi.names.akri.InstanceFields;
import dev.setpoint.validator.spi.names.akri.InstanceSpecFields;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Writes the Instances that Akri's agent would write for the devices of one discovery. */
final class Agent {
    private static final RuleId TOO_MANY_SLOTS = RuleId.of("limit.slots");
    static final RuleId REPEATED = RuleId.of("instance.duplicate");
    private static final long MOST_SLOTS = 1_000_000;
    private static final int HASH_BYTES = 3;

    private final Discovery discovery;
    private final long slots;
    private final Map<String, Sighting> sightings = new LinkedHashMap<>();

    Agent(Discovery discovery) {
        this.discovery = discovery;
        this.slots = discovery.slots().orElse(Long.MAX_VALUE);
    }

    /** Returns the end of an Instance's name. For a device that is not shared, the text is its id and then its node. */
    static String hash(String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        // The length is a parameter of BLAKE2b, so this is not the start of a longer hash.
        Blake2b blake2b = new Blake2b(null, HASH_BYTES, null, null);
        blake2b.update(bytes, 0, bytes.length);
        byte[] hash = new byte[HASH_BYTES];
        blake2b.digest(hash, 0);
        return HexFormat.of().formatHex(hash);
    }

    void discover(Subject deviceList) {
        for (Node device : deviceList
                .root()
                .at(DiscoveredDevicesFields.SPEC, DiscoveredDevicesSpecFields.DEVICES)
                .items()) {
            List<String> nodes = device.get(DiscoveredDeviceFields.NODES).items().stream()
                    .map(Node::text)
                    .toList();
            if (KubernetesYaml.isTrue(device.get(DiscoveredDeviceFields.SHARED))) {
                record(new Sighting(deviceList, device, true, new LinkedHashSet<>(nodes)), "");
            } else {
                nodes.forEach(node -> record(new Sighting(deviceList, device, false, Set.of(node)), node));
            }
        }
    }

    List<Device> render(Rendering out) {
        if (!sightings.isEmpty() && slots > MOST_SLOTS / sightings.size()) {
            discovery
                    .subject()
                    .findings()
                    .error(
                            TOO_MANY_SLOTS,
                            discovery.capacity(),
                            "the Instances of this discovery would offer more than " + MOST_SLOTS + " slots",
                            "lower `capacity`");
            return List.of();
        }
        List<Device> devices = new ArrayList<>();
        sightings.forEach((hash, sighting) -> {
            Device device = new Device(
                    discovery.name().text() + "-" + hash,
                    sighting.shared,
                    sighting.nodes.stream().sorted().toList(),
                    slots,
                    sighting.subject,
                    sighting.id());
            ObjectUnits.add(
                    instance(device, hash, sighting.device.get(DiscoveredDeviceFields.PROPERTIES)),
                    List.of(),
                    UpdateCheck.NONE,
                    device.origin(),
                    out);
            devices.add(device);
        });
        return devices;
    }

    /** Agents that see one shared device each add their node to its Instance. */
    private void record(Sighting sighting, String node) {
        Sighting first = sightings.putIfAbsent(hash(sighting.id().text() + node), sighting);
        if (first == null) {
            return;
        }
        boolean sameId = first.id().text().equals(sighting.id().text());
        if (sameId && first.shared && sighting.shared && first.properties().equals(sighting.properties())) {
            first.nodes.addAll(sighting.nodes);
            return;
        }
        sighting.subject
                .findings()
                .error(
                        REPEATED,
                        sighting.id(),
                        "this device gives the same Instance as the one at " + NodeValues.where(first.id()),
                        sameId ? "list each device once" : "their ids hash alike, so Akri cannot tell them apart");
    }

    private ObjectNode instance(Device device, String hash, Node properties) {
        AkriKind kind = AkriKind.of(discovery.subject()) == AkriKind.CONFIGURATION
                ? AkriKind.INSTANCE
                : AkriKind.CLUSTER_INSTANCE;
        String namespace = ObjectId.of(discovery.subject().root()).namespace();
        ObjectNode instance =
                ObjectUnits.newObject(kind.apiVersion(), new ObjectId(kind.kind(), namespace, device.instance()));
        ObjectNode spec = instance.putObject(InstanceFields.SPEC)
                .put(InstanceSpecFields.CONFIGURATION_NAME, discovery.name().text())
                .put(InstanceSpecFields.CDI_NAME, "akri.sh/" + discovery.name().text() + "=" + hash)
                .put(InstanceSpecFields.CAPACITY, Math.toIntExact(slots))
                .put(InstanceSpecFields.SHARED, device.shared());
        device.nodes().forEach(spec.putArray(InstanceSpecFields.NODES)::add);
        // The agent lists a slot only once a container has claimed it.
        spec.putObject(InstanceSpecFields.DEVICE_USAGE);
        spec.putObject(InstanceSpecFields.BROKER_PROPERTIES)
                .setAll(texts(properties))
                .setAll(texts(discovery.extraProperties()));
        return instance;
    }

    private static ObjectNode texts(Node mapping) {
        ObjectNode texts = JsonNodeFactory.instance.objectNode();
        mapping.members().stream().filter(Node::hasValue).forEach(member -> texts.put(member.name(), member.text()));
        return texts;
    }

    private record Sighting(Subject subject, Node device, boolean shared, Set<String> nodes) {
        Node id() {
            return device.get(DiscoveredDeviceFields.ID);
        }

        ObjectNode properties() {
            return texts(device.get(DiscoveredDeviceFields.PROPERTIES));
        }
    }
}
