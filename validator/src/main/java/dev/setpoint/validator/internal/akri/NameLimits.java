package dev.setpoint.validator.internal.akri;

import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.akri.AkriKind;
import dev.setpoint.validator.spi.akri.AkriSet;
import dev.setpoint.validator.spi.akri.BrokerWorkload;
import dev.setpoint.validator.spi.format.Subject;
import dev.setpoint.validator.spi.kubernetes.KubernetesYaml;
import dev.setpoint.validator.spi.kubernetes.ObjectId;
import dev.setpoint.validator.spi.names.akri.DiscoveredDevicesFields;
import dev.setpoint.validator.spi.names.akri.DiscoveredDevicesSpecFields;
import dev.setpoint.validator.spi.names.akri.InstanceFields;
import dev.setpoint.validator.spi.names.akri.InstanceSpecFields;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;

/** The names that Akri derives from a Configuration's fit a label's value, and a Service's name where they are one. */
final class NameLimits {
    private static final RuleId TOO_LONG = RuleId.of("name.too-long");
    private static final RuleId DOTTED = RuleId.of("name.dot-in-service");
    private static final int LONGEST_LABEL = 63;
    private static final String ANY_HASH = "-000000";

    private NameLimits() {}

    static void check(Subject subject) {
        BrokerWorkload.of(subject).ifPresent(NameLimits::check);
        if (AkriKind.of(subject) == AkriKind.DISCOVERY) {
            Node name = ObjectId.nameOf(subject.root());
            checkLength(subject, name, name.text() + ANY_HASH + "-pod", "its brokers");
        }
    }

    private static void check(BrokerWorkload workload) {
        checkLength(workload.subject(), workload.name(), brokerName(workload, ""), "its brokers");
        String service = workload.configurationServiceName();
        if (workload.configurationService().hasValue() && service.contains(".")) {
            workload.subject()
                    .findings()
                    .warning(
                            DOTTED,
                            workload.name().text().contains(".") ? workload.name() : workload.discovery(),
                            "the Service would be named " + Words.quote(service) + ", and a Service's name has no dot",
                            "write `-` for the dot, or remove `configurationServiceSpec`");
        }
    }

    /** The Pod of a shared device is also named after its node. */
    static void check(AkriSet set) {
        for (String name : set.names()) {
            Stream<Node> devices = Stream.concat(
                    set.instances(name).stream().map(instance -> instance.root().get(InstanceFields.SPEC)),
                    set.deviceLists(name).stream()
                            .flatMap(list -> list
                                    .root()
                                    .at(DiscoveredDevicesFields.SPEC, DiscoveredDevicesSpecFields.DEVICES)
                                    .items()
                                    .stream()));
            Optional<String> longest = devices.filter(
                            device -> KubernetesYaml.isTrue(device.get(InstanceSpecFields.SHARED)))
                    .flatMap(device -> device.get(InstanceSpecFields.NODES).items().stream())
                    .map(Node::text)
                    .max(Comparator.comparingInt(String::length));
            for (BrokerWorkload workload : set.workloads(name)) {
                if (longest.isPresent() && brokerName(workload, "").length() <= LONGEST_LABEL) {
                    String pods = "its Pods on " + Words.quote(longest.get());
                    checkLength(workload.subject(), workload.name(), brokerName(workload, longest.get()), pods);
                }
            }
        }
    }

    private static String brokerName(BrokerWorkload workload, String node) {
        return workload.brokerName(workload.discovery().text() + ANY_HASH, !node.isEmpty(), node);
    }

    private static void checkLength(Subject subject, Node name, String derived, String objects) {
        int excess = derived.length() - LONGEST_LABEL;
        if (excess > 0 && name.isString() && !subject.findings().hasErrorAt(name)) {
            subject.findings()
                    .warning(
                            TOO_LONG,
                            name,
                            "the names of " + objects + " would have " + derived.length()
                                    + " characters, and the label that holds one takes " + LONGEST_LABEL,
                            "shorten the name by " + Words.count(excess, "character"));
        }
    }
}
