package dev.setpoint.planner.internal.akri;

import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.format.Subject;
import dev.setpoint.validator.spi.kubernetes.KubernetesYaml;
import dev.setpoint.validator.spi.kubernetes.ObjectId;
import dev.setpoint.validator.spi.names.akri.InstanceFields;
import dev.setpoint.validator.spi.names.akri.InstanceSpecFields;
import java.util.List;

/**
 * What the controller reads of an Instance.
 *
 * @param origin where findings about the device point, in the document of {@code subject}
 */
record Device(String instance, boolean shared, List<String> nodes, long slots, Subject subject, Node origin) {

    static Device of(Subject instance) {
        Node name = ObjectId.nameOf(instance.root());
        Node spec = instance.root().get(InstanceFields.SPEC);
        return new Device(
                name.text(),
                KubernetesYaml.isTrue(spec.get(InstanceSpecFields.SHARED)),
                spec.get(InstanceSpecFields.NODES).items().stream()
                        .map(Node::text)
                        .toList(),
                KubernetesYaml.integer(spec.get(InstanceSpecFields.CAPACITY)).orElse(Long.MAX_VALUE),
                instance,
                name);
    }
}
