package dev.setpoint.validator.internal.kubernetes;

import dev.setpoint.schema.spi.tree.Node;
import java.util.List;
import java.util.stream.Stream;

/** Finds the parts of a Pod. */
public final class Pods {
    private Pods() {}

    /** Returns the PodSpec of a Pod or of anything with a Pod template, and an absent node for other objects. */
    public static Node specOf(Node object) {
        return switch (object.get("kind").text()) {
            case "Pod" -> object.get("spec");
            case "CronJob" -> object.at("spec", "jobTemplate", "spec", "template", "spec");
            default -> object.at("spec", "template", "spec");
        };
    }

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
