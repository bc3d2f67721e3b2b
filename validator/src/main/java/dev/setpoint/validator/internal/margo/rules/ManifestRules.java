package dev.setpoint.validator.internal.margo.rules;

import static dev.setpoint.validator.spi.names.margo.DeploymentEntryFields.DEPLOYMENT_ID;
import static dev.setpoint.validator.spi.names.margo.DeploymentEntryFields.DIGEST;

import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Soundness;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.names.margo.DeploymentEntryFields;
import dev.setpoint.validator.spi.names.margo.rc3.StateManifestFields;

/** A state manifest has a bundle exactly when it lists deployments, and each URL names its own content. */
final class ManifestRules {
    private static final RuleId BUNDLE = RuleId.of("manifest.bundle");
    private static final RuleId URL = RuleId.of("manifest.url");

    private ManifestRules() {}

    static void check(Node manifest, Findings findings) {
        checkBundle(manifest, findings);
        Node bundle = manifest.get(StateManifestFields.BUNDLE);
        if (Soundness.isSoundText(bundle.get(DIGEST), findings)) {
            checkUrl(bundle, "/bundles/", findings);
        }
        for (Node entry : manifest.get(StateManifestFields.DEPLOYMENTS).items()) {
            Node id = entry.get(DEPLOYMENT_ID);
            if (Soundness.isSoundText(id, findings) && Soundness.isSoundText(entry.get(DIGEST), findings)) {
                checkUrl(entry, "/deployments/" + id.text() + "/", findings);
            }
        }
    }

    private static void checkBundle(Node manifest, Findings findings) {
        Node bundle = manifest.get(StateManifestFields.BUNDLE);
        Node deployments = manifest.get(StateManifestFields.DEPLOYMENTS);
        if (!bundle.exists()) {
            if (manifest.members().stream().noneMatch(member -> findings.hasErrorAt(member.key()))) {
                findings.error(
                        BUNDLE,
                        manifest,
                        "`bundle` is missing",
                        "describe the archive of all deployments, or write `null` if there are none");
            }
        } else if (!bundle.hasValue() && !deployments.items().isEmpty()) {
            findings.error(
                    BUNDLE,
                    bundle,
                    "`bundle` is null, but the manifest lists "
                            + Words.count(deployments.items().size(), "deployment"),
                    "give the `mediaType`, `digest` and `url` of their archive");
        } else if (bundle.isMapping()
                && deployments.isList()
                && deployments.items().isEmpty()) {
            findings.error(
                    BUNDLE,
                    bundle,
                    "there is a bundle, but the manifest lists no deployments",
                    "write `null` for `bundle`");
        }
    }

    /** What comes before is the server's choice. */
    private static void checkUrl(Node entry, String folder, Findings findings) {
        Node url = entry.get(DeploymentEntryFields.URL);
        String ending = folder + entry.get(DIGEST).text();
        String path = url.text().replace("%3A", ":").replace("%3a", ":");
        if (Soundness.isSoundText(url, findings)
                && !path.regionMatches(true, path.length() - ending.length(), ending, 0, ending.length())) {
            findings.error(
                    URL,
                    url,
                    findings.quote(url) + " does not lead to this entry's own "
                            + (entry.has(DEPLOYMENT_ID) ? "id and " : "") + DIGEST,
                    "end it with `" + ending + "`");
        }
    }
}
