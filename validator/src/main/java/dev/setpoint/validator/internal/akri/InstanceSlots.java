package dev.setpoint.validator.internal.akri;

import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.report.Repair;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Soundness;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.format.Subject;
import dev.setpoint.validator.spi.kubernetes.KubernetesYaml;
import dev.setpoint.validator.spi.kubernetes.ObjectId;
import dev.setpoint.validator.spi.names.akri.InstanceFields;
import dev.setpoint.validator.spi.names.akri.InstanceSpecFields;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** An Instance's slots are ones that the agent can parse, and its names are as the agent writes them. */
final class InstanceSlots {
    private static final RuleId BAD_SLOT = RuleId.of("slot.invalid");
    static final RuleId MISMATCH = RuleId.of("instance.mismatch");
    private static final Pattern SLOT = Pattern.compile("(?s)(.*)-([0-9]{1,18})");
    private static final Pattern HASH = Pattern.compile("[0-9a-f]{6}");

    private final Node name;
    private final Node spec;
    private final Findings findings;

    private InstanceSlots(Subject instance) {
        this.name = ObjectId.nameOf(instance.root());
        this.spec = instance.root().get(InstanceFields.SPEC);
        this.findings = instance.findings();
    }

    static void check(Subject instance) {
        InstanceSlots rule = new InstanceSlots(instance);
        boolean nameIsSound = rule.checkNames();
        rule.spec.get(InstanceSpecFields.DEVICE_USAGE).members().forEach(slot -> rule.checkKey(slot, nameIsSound));
        rule.checkNodes();
    }

    private boolean checkNames() {
        Node configuration = spec.get(InstanceSpecFields.CONFIGURATION_NAME);
        if (!name.isString() || !configuration.isString() || findings.hasErrorAt(name)) {
            return false;
        }
        String prefix = configuration.text() + "-";
        String hash = name.text().startsWith(prefix) ? name.text().substring(prefix.length()) : "";
        if (!HASH.matcher(hash).matches()) {
            findings.warning(
                    MISMATCH,
                    name,
                    findings.quote(name) + " is not how the agent names an Instance of "
                            + findings.quote(configuration),
                    "the name is " + Words.quote(prefix) + " and six hexadecimal digits");
            return false;
        }
        Node cdiName = spec.get(InstanceSpecFields.CDI_NAME);
        String expected = "akri.sh/" + configuration.text() + "=" + hash;
        if (cdiName.isString() && !cdiName.text().equals(expected)) {
            findings.add(Problem.warning(
                            MISMATCH,
                            cdiName,
                            findings.quote(cdiName) + " does not agree with the Instance's name",
                            "write " + Words.quote(expected))
                    .fixedBy(Repair.respell(cdiName, expected).onRequest()));
        }
        return true;
    }

    private void checkKey(Node slot, boolean nameIsSound) {
        Matcher key = SLOT.matcher(slot.name());
        Node capacity = spec.get(InstanceSpecFields.CAPACITY);
        long slots = findings.hasErrorAt(capacity)
                ? Long.MAX_VALUE
                : KubernetesYaml.integer(capacity).orElse(Long.MAX_VALUE);
        String quoted = Words.quote(slot.name());
        if (!key.matches()) {
            findings.error(
                    BAD_SLOT,
                    slot.key(),
                    quoted + " does not end in the number of a slot",
                    "write it as " + Words.quote(name.text() + "-0"));
        } else if (Long.parseLong(key.group(2)) >= slots) {
            findings.error(
                    BAD_SLOT,
                    slot.key(),
                    quoted + " is beyond the device's " + Words.count(slots, "slot"),
                    "slots count from 0; remove this one, or raise `capacity`");
        } else if (nameIsSound && !key.group(1).equals(name.text())) {
            findings.warning(
                    MISMATCH,
                    slot.key(),
                    quoted + " is not a slot of this Instance",
                    "write " + Words.quote(name.text() + "-" + key.group(2)));
        }
    }

    private void checkNodes() {
        Node nodes = spec.get(InstanceSpecFields.NODES);
        if (!spec.isMapping() || Soundness.isInDoubt(nodes, findings) || !Soundness.isSound(nodes, findings)) {
            return;
        }
        Set<String> names = nodes.items().stream().map(Node::text).collect(Collectors.toSet());
        Node shared = spec.get(InstanceSpecFields.SHARED);
        if (names.size() != 1 && !KubernetesYaml.isTrue(shared) && !Soundness.isInDoubt(shared, findings)) {
            findings.warning(
                    MISMATCH,
                    nodes,
                    "a device that is not shared has one node, but this has " + names.size(),
                    names.isEmpty() ? "list its node under `nodes`" : "write `shared: true`, or keep one node");
        }
        for (Node holder : spec.get(InstanceSpecFields.DEVICE_USAGE).members()) {
            String node = holder.text().substring(holder.text().lastIndexOf(':') + 1);
            if (holder.isString() && !node.isEmpty() && !names.contains(node) && !findings.hasErrorAt(holder)) {
                findings.warning(
                        MISMATCH,
                        holder,
                        Words.quote(node) + " holds a slot, but is not one of the nodes that see the device",
                        "add it to `nodes`, or free the slot with `\"\"`");
            }
        }
    }
}
