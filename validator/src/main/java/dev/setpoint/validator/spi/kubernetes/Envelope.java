package dev.setpoint.validator.spi.kubernetes;

import dev.setpoint.schema.spi.report.Spelling;
import dev.setpoint.schema.spi.tree.Node;
import java.util.List;

/** The {@code apiVersion}, {@code kind} and {@code spec} of a document, found even under a misspelt key. */
public record Envelope(String apiVersion, String kind, Node spec) {

    public static Envelope of(Node root) {
        return new Envelope(
                member(root, "apiVersion").text(), member(root, "kind").text(), member(root, "spec"));
    }

    /** Whether the API group is a domain. Only Kubernetes itself has groups that are not. */
    public boolean hasDomain() {
        return groupOf(apiVersion).contains(".");
    }

    /** Whether the API group is that of {@code other}, give or take a slip. */
    public boolean isInGroupOf(String other) {
        return Spelling.closest(groupOf(apiVersion), List.of(groupOf(other))).isPresent();
    }

    private static String groupOf(String apiVersion) {
        int slash = apiVersion.indexOf('/');
        return slash < 0 ? apiVersion : apiVersion.substring(0, slash);
    }

    private static Node member(Node root, String name) {
        if (root.has(name)) {
            return root.get(name);
        }
        List<String> keys = root.members().stream().map(Node::name).toList();
        return root.get(Spelling.closest(name, keys).orElse(name));
    }
}
