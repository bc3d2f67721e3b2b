package dev.setpoint.planner.internal.akri;

import dev.setpoint.planner.internal.render.FormatRenderer;
import dev.setpoint.planner.internal.render.Rendering;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.NodeValues;
import dev.setpoint.validator.spi.akri.AkriSet;
import dev.setpoint.validator.spi.akri.BrokerWorkload;
import dev.setpoint.validator.spi.akri.Discovery;
import dev.setpoint.validator.spi.format.Subject;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Renders Instances from discoveries and their devices, and then brokers and Services from workloads and Instances. */
public final class AkriRenderer implements FormatRenderer.Together {
    private static final RuleId OVERSUBSCRIBED = RuleId.of("slot.too-few");
    private static final RuleId NO_DEVICES = RuleId.of("discovery.no-devices");

    @Override
    public boolean takes(Subject subject) {
        return AkriSet.takes(subject);
    }

    @Override
    public void render(List<Subject> subjects, Rendering out) {
        AkriSet set = new AkriSet(subjects);
        for (String name : set.names()) {
            List<Device> devices = devices(set, name, out);
            List<BrokerWorkload> workloads = set.workloads(name);
            Map<String, Long> perNamespace =
                    workloads.stream().collect(Collectors.groupingBy(BrokerWorkload::namespace, Collectors.counting()));
            for (BrokerWorkload workload : workloads) {
                new Controller(workload, perNamespace.getOrDefault(workload.namespace(), 0L) > 1, out).render(devices);
            }
            devices.forEach(device -> checkSlots(device, workloads));
        }
    }

    /** Instances that are given are only read, as the controller reads them; those that are worked out are units too. */
    private static List<Device> devices(AkriSet set, String name, Rendering out) {
        Map<String, Device> devices = new LinkedHashMap<>();
        for (Discovery discovery : set.discoveries(name)) {
            Agent agent = new Agent(discovery);
            set.deviceLists(name).forEach(agent::discover);
            agent.render(out).forEach(device -> devices.put(device.instance(), device));
            if (set.deviceLists(name).isEmpty() && set.instances(name).isEmpty()) {
                discovery
                        .subject()
                        .findings()
                        .warning(
                                NO_DEVICES,
                                discovery.name(),
                                "no devices are given for " + Words.quote(name) + ", so it renders to nothing",
                                "give a DiscoveredDevices document or Instances beside it");
            }
        }
        for (Subject instance : set.instances(name)) {
            Device device = Device.of(instance);
            Device first = devices.putIfAbsent(device.instance(), device);
            if (first != null) {
                instance.findings()
                        .error(
                                Agent.REPEATED,
                                device.origin(),
                                "the Instance " + Words.quote(device.instance()) + " also comes from "
                                        + NodeValues.where(first.origin()),
                                "give each device once");
            }
        }
        return List.copyOf(devices.values());
    }

    private static void checkSlots(Device device, List<BrokerWorkload> workloads) {
        long brokers = workloads.stream()
                .mapToLong(workload -> Controller.brokers(workload, device))
                .sum();
        if (brokers > device.slots()) {
            device.subject()
                    .findings()
                    .warning(
                            OVERSUBSCRIBED,
                            device.origin(),
                            Words.quote(device.instance()) + " has " + Words.count(device.slots(), "slot") + " for "
                                    + Words.count(brokers, "broker") + ", so " + (brokers - device.slots())
                                    + " will stay pending",
                            "raise the discovery's `capacity` to " + brokers);
        }
    }
}
