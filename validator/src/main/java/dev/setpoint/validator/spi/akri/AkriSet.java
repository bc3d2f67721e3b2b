package dev.setpoint.validator.spi.akri;

import dev.setpoint.schema.spi.report.Spelling;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.format.Format;
import dev.setpoint.validator.spi.format.Subject;
import dev.setpoint.validator.spi.names.akri.DiscoveredDevicesFields;
import dev.setpoint.validator.spi.names.akri.DiscoveredDevicesSpecFields;
import dev.setpoint.validator.spi.names.akri.InstanceFields;
import dev.setpoint.validator.spi.names.akri.InstanceSpecFields;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The Akri documents of one fleet, by the name of the discovery that ties them together. */
public final class AkriSet {
    private final Map<String, List<Discovery>> discoveries = new LinkedHashMap<>();
    private final Map<String, List<BrokerWorkload>> workloads = new LinkedHashMap<>();
    private final Map<String, List<Subject>> instances = new LinkedHashMap<>();
    private final Map<String, List<Subject>> deviceLists = new LinkedHashMap<>();
    private final Set<String> names = new LinkedHashSet<>();
    private boolean knowsEveryDiscovery = true;

    /** Marks the format that checks these documents. */
    public interface Origin extends Format {}

    public AkriSet(List<Subject> subjects) {
        for (Subject subject : subjects) {
            Discovery.of(subject).ifPresent(found -> {
                file(found, found.name(), discoveries);
                knowsEveryDiscovery &=
                        found.name().isString() && !subject.findings().hasErrorAt(found.name());
            });
            BrokerWorkload.of(subject)
                    .filter(found -> found.broker().hasValue())
                    .ifPresent(found -> file(found, found.discovery(), workloads));
            AkriKind kind = AkriKind.of(subject);
            if (kind.isInstance()) {
                file(subject, subject.root().at(InstanceFields.SPEC, InstanceSpecFields.CONFIGURATION_NAME), instances);
            } else if (kind == AkriKind.DEVICES) {
                file(
                        subject,
                        subject.root()
                                .at(DiscoveredDevicesFields.SPEC, DiscoveredDevicesSpecFields.DISCOVERY_CONFIGURATION),
                        deviceLists);
            }
        }
    }

    /** Whether a document, faulty or not, is one of Akri's. */
    public static boolean takes(Subject subject) {
        return subject.format() instanceof Origin;
    }

    /** Returns each name that a document has or refers to, in the order of the documents. */
    public Set<String> names() {
        return Collections.unmodifiableSet(names);
    }

    /** Returns the Configurations and DiscoveryConfigurations of a name; a sound set has at most one. */
    public List<Discovery> discoveries(String name) {
        return discoveries.getOrDefault(name, List.of());
    }

    public List<BrokerWorkload> workloads(String discovery) {
        return workloads.getOrDefault(discovery, List.of());
    }

    public List<Subject> instances(String discovery) {
        return instances.getOrDefault(discovery, List.of());
    }

    public List<Subject> deviceLists(String discovery) {
        return deviceLists.getOrDefault(discovery, List.of());
    }

    /** Whether every discovery has a sound name. If one does not, it may be the one that a reference means. */
    public boolean knowsEveryDiscovery() {
        return knowsEveryDiscovery;
    }

    /** Returns a hint for a name that no discovery has. */
    public String hintForUnknown(String name) {
        return Spelling.closest(name, discoveries.keySet())
                .map(closest -> "the closest name is " + Words.quote(closest))
                .orElse(
                        discoveries.isEmpty()
                                ? "give its DiscoveryConfiguration beside this document"
                                : "choose " + Words.anyOf(discoveries.keySet()));
    }

    private <T> void file(T value, Node name, Map<String, List<T>> index) {
        if (name.isScalar()) {
            names.add(name.text());
            index.computeIfAbsent(name.text(), key -> new ArrayList<>()).add(value);
        }
    }
}
