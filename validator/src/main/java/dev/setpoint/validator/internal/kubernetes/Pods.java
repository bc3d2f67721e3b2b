package dev.setpoint.validator.internal.kubernetes;

import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.tree.Node;
import java.util.List;
import java.util.stream.Stream;

/** Finds the parts of a Pod. */
public final class Pods {
    public static final RuleId MALFORMED_IMAGE = RuleId.of("image.malformed");

    private Pods() {}

    /** Returns the containers, and then the init containers. */
    public static List<Node> containers(Node podSpec) {
        return Stream.of("containers", "initContainers")
                .flatMap(list -> podSpec.get(list).items().stream())
                .filter(Node::isMapping)
                .toList();
    }

    /** Returns the names that a list of containers, volumes or the like gives, in order. */
    public static List<String> names(List<Node> named) {
        return named.stream()
                .flatMap(item -> item.get("name").scalarText().stream())
                .toList();
    }
}
