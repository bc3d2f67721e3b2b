package dev.setpoint.validator.internal.akri;

import dev.setpoint.schema.Severity;
import dev.setpoint.schema.spi.read.Unparsed;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Soundness;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.NodeValues;
import dev.setpoint.validator.spi.akri.AkriKind;
import dev.setpoint.validator.spi.akri.AkriSet;
import dev.setpoint.validator.spi.akri.BrokerWorkload;
import dev.setpoint.validator.spi.akri.Discovery;
import dev.setpoint.validator.spi.format.Subject;
import dev.setpoint.validator.spi.kubernetes.KubernetesYaml;
import dev.setpoint.validator.spi.kubernetes.ObjectId;
import dev.setpoint.validator.spi.names.akri.DiscoveredDeviceFields;
import dev.setpoint.validator.spi.names.akri.DiscoveredDevicesFields;
import dev.setpoint.validator.spi.names.akri.DiscoveredDevicesSpecFields;
import dev.setpoint.validator.spi.names.akri.InstanceFields;
import dev.setpoint.validator.spi.names.akri.InstanceSpecFields;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;

/** Within a set, each discovery has a name of its own, and what refers to one finds it and agrees with it. */
final class DiscoveryLinks {
    private static final RuleId REPEATED = RuleId.of("configuration.duplicate");
    private static final RuleId UNKNOWN = RuleId.of("discovery.unknown");
    private static final RuleId COMPETING = RuleId.of("workload.competing");

    private static final RuleId SHARING = RuleId.of("device.sharing-unlikely");

    private final AkriSet set;
    private final String name;

    private DiscoveryLinks(AkriSet set, String name) {
        this.set = set;
        this.name = name;
    }

    static void check(AkriSet set) {
        checkWorkloadNames(set);
        for (String name : set.names()) {
            DiscoveryLinks links = new DiscoveryLinks(set, name);
            List<Discovery> discoveries = set.discoveries(name);
            if (discoveries.size() == 1) {
                links.checkCapacities(discoveries.get(0));
                links.checkSharing(discoveries.get(0));
            }
            discoveries.stream().skip(1).forEach(later -> links.reportRepeated(later, discoveries.get(0)));
            links.checkCompetition();
        }
    }

    static void checkComplete(AkriSet set, Unparsed unparsed) {
        for (String name : set.names()) {
            if (set.discoveries(name).isEmpty() && set.knowsEveryDiscovery() && !unparsed.mayHold(name)) {
                new DiscoveryLinks(set, name).reportUnknown();
            }
        }
    }

    private void reportRepeated(Discovery later, Discovery first) {
        later.subject()
                .findings()
                .error(
                        REPEATED,
                        later.name(),
                        "there is already a discovery named " + Words.quote(name) + ", at "
                                + NodeValues.where(first.name()),
                        "rename one: the agent tells discoveries apart by name alone, whatever their namespaces");
    }

    private static void checkWorkloadNames(AkriSet set) {
        Map<ObjectId, BrokerWorkload> taken = new HashMap<>();
        for (String name : set.names()) {
            for (BrokerWorkload workload : set.workloads(name)) {
                ObjectId id = ObjectId.of(workload.subject().root());
                BrokerWorkload first = AkriKind.of(workload.subject()) == AkriKind.WORKLOAD
                                && workload.name().isScalar()
                        ? taken.putIfAbsent(id, workload)
                        : null;
                if (first != null) {
                    workload.subject()
                            .findings()
                            .error(
                                    REPEATED,
                                    workload.name(),
                                    "there is already a " + id + ", at " + NodeValues.where(first.name()),
                                    "rename one, or move it to another namespace");
                }
            }
        }
    }

    /** The controller only reads Instances, so its half of a fleet is complete without the discovery. */
    private void reportUnknown() {
        for (Subject devices : set.deviceLists(name)) {
            reportUnknown(
                    devices,
                    devices.root()
                            .at(DiscoveredDevicesFields.SPEC, DiscoveredDevicesSpecFields.DISCOVERY_CONFIGURATION),
                    Severity.ERROR);
        }
        if (set.instances(name).isEmpty()) {
            set.workloads(name).forEach(each -> reportUnknown(each.subject(), each.discovery(), Severity.ERROR));
        } else if (set.workloads(name).isEmpty()) {
            for (Subject instance : set.instances(name)) {
                reportUnknown(
                        instance,
                        instance.root().at(InstanceFields.SPEC, InstanceSpecFields.CONFIGURATION_NAME),
                        Severity.WARNING);
            }
        }
    }

    private void reportUnknown(Subject subject, Node reference, Severity severity) {
        if (!subject.findings().hasErrorAt(reference)) {
            String message = "there is no DiscoveryConfiguration or Configuration named " + Words.quote(name);
            subject.findings()
                    .add(new Problem(UNKNOWN, severity, reference.place(), message, set.hintForUnknown(name)));
        }
    }

    private void checkCapacities(Discovery discovery) {
        OptionalLong slots = discovery.slots();
        for (Subject instance : set.instances(name)) {
            Node capacity = instance.root().at(InstanceFields.SPEC, InstanceSpecFields.CAPACITY);
            OptionalLong own = KubernetesYaml.integer(capacity);
            if (slots.isPresent() && own.isPresent() && !own.equals(slots)) {
                instance.findings()
                        .warning(
                                InstanceSlots.MISMATCH,
                                capacity,
                                "the capacity is " + own.getAsLong() + ", but that of " + Words.quote(name) + " is "
                                        + slots.getAsLong(),
                                "the agent copies it from the discovery, so change it there");
            }
        }
    }

    private void checkSharing(Discovery discovery) {
        String handler = discovery.handler().text();
        boolean shares = handler.equals("onvif") || handler.equals("opcua");
        if (!shares && !handler.equals("udev")) {
            return;
        }
        for (Subject list : set.deviceLists(name)) {
            for (Node device : list.root()
                    .at(DiscoveredDevicesFields.SPEC, DiscoveredDevicesSpecFields.DEVICES)
                    .items()) {
                if (KubernetesYaml.isTrue(device.get(DiscoveredDeviceFields.SHARED)) != shares
                        && Soundness.isSound(device, list.findings())) {
                    list.findings()
                            .warning(
                                    SHARING,
                                    device.get(DiscoveredDeviceFields.SHARED),
                                    "the " + handler + " handler reports its devices as "
                                            + (shares ? DiscoveredDeviceFields.SHARED : "not shared")
                                            + ", unlike this one",
                                    "write `shared: " + shares + "`, or the Instance gets another name than Akri's");
                }
            }
        }
    }

    private void checkCompetition() {
        Map<String, BrokerWorkload> byNamespace = new HashMap<>();
        for (BrokerWorkload workload : set.workloads(name)) {
            BrokerWorkload first = byNamespace.putIfAbsent(workload.namespace(), workload);
            if (first != null && !workload.subject().findings().hasErrorAt(workload.name())) {
                workload.subject()
                        .findings()
                        .warning(
                                COMPETING,
                                workload.discovery(),
                                Words.quote(first.name().text()) + " in the same namespace also uses the devices of "
                                        + Words.quote(name) + ", so the two compete for slots",
                                "make sure that the discovery's `capacity` covers the brokers of both");
            }
        }
    }
}
