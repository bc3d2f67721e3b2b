package dev.setpoint.validator.internal.akri;

import dev.setpoint.schema.Severity;
import dev.setpoint.schema.spi.report.Problem;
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
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The names that Akri derives from a Configuration's fit a label's value, and a Service's name where they are one. */
final class NameLimits {
    private static final RuleId TOO_LONG = RuleId.of("name.too-long");
    private static final RuleId DOTTED = RuleId.of("name.dot-in-service");
    private static final RuleId DIGIT_FIRST = RuleId.of("name.digit-in-service");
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
        boolean hasService = workload.configurationService().hasValue();
        if (hasService && service.contains(".")) {
            report(
                    DOTTED,
                    workload.subject(),
                    workload.name().text().contains(".") ? workload.name() : workload.discovery(),
                    "the Service would be named " + Words.quote(service) + ", and a Service's name has no dot",
                    "write `-` for the dot, or remove `configurationServiceSpec`");
        }
        if ((hasService || workload.instanceService().hasValue()) && Character.isDigit(service.charAt(0))) {
            report(
                    DIGIT_FIRST,
                    workload.subject(),
                    workload.discovery(),
                    "the names of its Services would start with a digit, and a Service's name starts with a letter",
                    "start the discovery's name with a letter");
        }
    }

    /** The Pod of a shared device is also named after its node. */
    static void check(AkriSet set) {
        for (String name : set.names()) {
            List<Node> devices = Stream.concat(
                            set.instances(name).stream()
                                    .map(instance -> instance.root().get(InstanceFields.SPEC)),
                            set.deviceLists(name).stream()
                                    .flatMap(list -> list
                                            .root()
                                            .at(DiscoveredDevicesFields.SPEC, DiscoveredDevicesSpecFields.DEVICES)
                                            .items()
                                            .stream()))
                    .toList();
            Optional<String> longest = longestNode(
                    devices.stream().filter(device -> KubernetesYaml.isTrue(device.get(InstanceSpecFields.SHARED))));
            String longestOfAll = longestNode(devices.stream()).orElse("");
            for (BrokerWorkload workload : set.workloads(name)) {
                if (longest.isPresent() && brokerName(workload, "").length() <= LONGEST_LABEL) {
                    String pods = "its Pods on " + Words.quote(longest.get());
                    checkLength(workload.subject(), workload.name(), brokerName(workload, longest.get()), pods);
                }
                if (longestOfAll.length() > LONGEST_LABEL
                        && !workload.job().hasValue()
                        && !workload.subject().findings().hasErrorAt(workload.name())) {
                    report(
                            TOO_LONG,
                            workload.subject(),
                            workload.name(),
                            "a label of its Pods would hold the node's name " + Words.quote(longestOfAll)
                                    + ", and takes only " + LONGEST_LABEL + " characters",
                            "give the node a shorter name");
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
            report(
                    TOO_LONG,
                    subject,
                    name,
                    "the names of " + objects + " would have " + derived.length()
                            + " characters, and the label that holds one takes " + LONGEST_LABEL,
                    "shorten the name by " + Words.count(excess, "character"));
        }
    }

    private static Optional<String> longestNode(Stream<Node> devices) {
        return devices.flatMap(device -> device.get(InstanceSpecFields.NODES).items().stream())
                .map(Node::text)
                .max(Comparator.comparingInt(String::length));
    }

    /** Without a broker Akri creates nothing that the server could refuse, so the name is only a trap for later. */
    private static void report(RuleId rule, Subject subject, Node name, String message, String hint) {
        boolean hasBroker = BrokerWorkload.of(subject)
                .filter(workload -> workload.broker().hasValue())
                .isPresent();
        subject.findings()
                .add(new Problem(rule, hasBroker ? Severity.ERROR : Severity.WARNING, name.place(), message, hint));
    }
}
