package dev.setpoint.validator.spi.margo.view;

import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.NodeValues;
import dev.setpoint.validator.spi.names.margo.rc3.StateManifestFields;
import java.util.List;

/** A state manifest. */
public record Manifest(Node root) {
    public static final RuleId DIGEST = RuleId.of("manifest.digest");
    private static final RuleId VERSION = RuleId.of("manifest.version");

    public Node version() {
        return root.get(StateManifestFields.MANIFEST_VERSION);
    }

    public Node bundle() {
        return root.get(StateManifestFields.BUNDLE);
    }

    public List<Node> deployments() {
        return root.get(StateManifestFields.DEPLOYMENTS).items();
    }

    /** A manifest that has changed has a greater version than the one before it. */
    public void checkFollows(Manifest earlier, Findings findings) {
        if (!findings.hasErrorAt(version())
                && isAtMost(version(), earlier.version())
                && !NodeValues.sameData(root, earlier.root)) {
            findings.error(
                    VERSION,
                    version(),
                    "the manifest has changed, but version " + findings.quote(version()) + " is not above "
                            + findings.quote(earlier.version()),
                    "raise the version, also to roll back; a device refuses any other");
        }
    }

    /** Compares two versions. False unless both are numbers. */
    public static boolean isAtMost(Node a, Node b) {
        return NodeValues.number(a)
                .flatMap(left -> NodeValues.number(b).map(left::compareTo))
                .filter(order -> order <= 0)
                .isPresent();
    }
}
