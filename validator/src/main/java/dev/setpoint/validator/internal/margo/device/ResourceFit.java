package dev.setpoint.validator.internal.margo.device;

import static dev.setpoint.validator.spi.names.margo.CpuFields.ARCHITECTURE;
import static dev.setpoint.validator.spi.names.margo.RequiredPeripheralFields.MANUFACTURER;
import static dev.setpoint.validator.spi.names.margo.RequiredPeripheralFields.MODEL;
import static dev.setpoint.validator.spi.names.margo.RequiredPeripheralFields.TYPE;
import static dev.setpoint.validator.spi.names.margo.rc3.DevicePropertiesFields.CPUS;

import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Soundness;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.NodeValues;
import dev.setpoint.validator.spi.margo.view.Capabilities;
import dev.setpoint.validator.spi.names.margo.RequiredArchitectureValues;
import dev.setpoint.validator.spi.names.margo.RequiredCpuFields;
import dev.setpoint.validator.spi.names.margo.RequiredResourcesFields;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Holds the processor, memory, storage and equipment that a profile needs against what a device has. */
final class ResourceFit {
    private static final RuleId CPU = RuleId.of("device.cpu");
    private static final RuleId SIZE = RuleId.of("device.capacity");
    private static final RuleId EQUIPMENT = RuleId.of("device.equipment");

    /** Stands for something that only the profile's prose explains, so no device can be refused for it. */
    private static final String OTHER = RequiredArchitectureValues.OTHER;

    private static final List<String> EQUIPMENT_FACTS = List.of(TYPE, MANUFACTURER, MODEL);

    private final Capabilities device;
    private final Findings known;
    private final List<Problem> unmet = new ArrayList<>();

    ResourceFit(Capabilities device, Findings known) {
        this.device = device;
        this.known = known;
    }

    List<Problem> unmet(Node needs) {
        for (Node need : needs.members()) {
            if (need.hasValue() && Soundness.isSound(need, known)) {
                switch (need.name()) {
                    case RequiredResourcesFields.CPU -> checkCpu(need);
                    case RequiredResourcesFields.MEMORY, RequiredResourcesFields.STORAGE -> checkSize(need);
                    case RequiredResourcesFields.PERIPHERALS, RequiredResourcesFields.INTERFACES ->
                        checkEquipment(need);
                    default -> {}
                }
            }
        }
        return unmet;
    }

    /** One processor must meet the whole need; several never add up. */
    private void checkCpu(Node need) {
        BigDecimal cores = NodeValues.number(need.get(RequiredCpuFields.CORES)).orElse(BigDecimal.ZERO);
        List<String> architectures =
                NodeValues.texts(need.get(RequiredCpuFields.ARCHITECTURES).items());
        Set<String> wanted =
                architectures.stream().map(ResourceFit::architecture).collect(Collectors.toSet());
        boolean anyWillDo = wanted.isEmpty() || wanted.contains(OTHER);
        Node unreadable = device.cpus().isEmpty() ? device.property(CPUS) : null;
        for (Node cpu : device.cpus()) {
            Optional<BigDecimal> has = NodeValues.number(cpu.get(RequiredCpuFields.CORES));
            Node architecture = cpu.get(ARCHITECTURE);
            if (has.isEmpty()) {
                unreadable = cpu.get(RequiredCpuFields.CORES);
            } else if (has.get().compareTo(cores) >= 0) {
                if (anyWillDo || wanted.contains(architecture(architecture.text()))) {
                    return;
                }
                unreadable = architecture.isString() ? unreadable : architecture;
            }
        }
        if (unreadable != null) {
            unmet.add(DeviceFit.unreadable(device, need, "processor's cores and architecture", unreadable));
        } else {
            String asked = cores(need) + (anyWillDo ? "" : " of " + Words.anyOf(architectures));
            fail(CPU, need, "a processor with " + asked, listed(device.cpus(), ResourceFit::describeCpu));
        }
    }

    private void checkSize(Node need) {
        Node has = device.property(need.name());
        Optional<BigDecimal> available = Amounts.bytes(has);
        if (available.isEmpty()) {
            unmet.add(DeviceFit.unreadable(device, need, need.name(), has));
        } else if (Amounts.bytes(need).orElse(BigDecimal.ZERO).compareTo(available.get()) > 0) {
            fail(SIZE, need, Words.quote(need.text()) + " of " + need.name(), Words.quote(has.text()));
        }
    }

    private void checkEquipment(Node needs) {
        Node has = device.property(needs.name());
        String noun = needs.name().equals(RequiredResourcesFields.PERIPHERALS) ? "the peripheral " : "the interface ";
        for (Node need : needs.items()) {
            if (need.get(TYPE).text().equals(OTHER) || has.items().stream().anyMatch(item -> meets(item, need))) {
                continue;
            }
            if (!has.isList()) {
                unmet.add(DeviceFit.unreadable(device, needs, needs.name(), has));
                return;
            }
            fail(EQUIPMENT, need, noun + describeEquipment(need), listed(has.items(), ResourceFit::describeEquipment));
        }
    }

    private void fail(RuleId rule, Node need, String asked, String has) {
        unmet.add(Problem.error(
                rule,
                need,
                "the profile needs " + asked + ", but " + device.phrase() + " has " + has,
                "choose a device that has it, or a profile that needs less"));
    }

    private static boolean meets(Node item, Node need) {
        return EQUIPMENT_FACTS.stream()
                .allMatch(fact -> !need.get(fact).hasValue()
                        || need.get(fact).text().equalsIgnoreCase(item.get(fact).text()));
    }

    private static String architecture(String name) {
        String lower = name.toLowerCase(Locale.ROOT);
        return switch (lower) {
            case RequiredArchitectureValues.X86_64, "x86-64", "x64", "intel x64" -> RequiredArchitectureValues.AMD64;
            case "aarch64" -> RequiredArchitectureValues.ARM64;
            default -> lower;
        };
    }

    private static String cores(Node cpu) {
        String cores = cpu.get(RequiredCpuFields.CORES).text();
        return cores + (cores.equals("1") ? " core" : " cores");
    }

    private static String describeCpu(Node cpu) {
        Node architecture = cpu.get(ARCHITECTURE);
        return cores(cpu) + (architecture.isString() ? " of " + Words.quote(architecture.text()) : "");
    }

    private static String describeEquipment(Node item) {
        return Words.quote(String.join(
                " ", NodeValues.texts(EQUIPMENT_FACTS.stream().map(item::get).toList())));
    }

    private static String listed(List<Node> items, Function<Node, String> describe) {
        int shown = 8;
        return items.isEmpty()
                ? "none"
                : items.stream().limit(shown).map(describe).collect(Collectors.joining(", "))
                        + (items.size() > shown ? " and more" : "");
    }
}
