package dev.setpoint.validator.internal.margo.fleet;

import static dev.setpoint.validator.spi.names.margo.ComponentStatusFields.NAME;
import static dev.setpoint.validator.spi.names.margo.OverallStatusFields.STATE;

import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Hints;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Soundness;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.NodeValues;
import dev.setpoint.validator.internal.margo.rules.StatusRules;
import dev.setpoint.validator.spi.margo.view.Deployment;
import dev.setpoint.validator.spi.margo.view.Manifest;
import dev.setpoint.validator.spi.names.margo.rc3.DeploymentStatusFields;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** A status reports on a deployment that exists: its device, and each of its components once. */
final class StatusMatch {
    private static final RuleId UNKNOWN = RuleId.of("status.unknown-deployment");
    private static final RuleId COMPONENTS = RuleId.of("status.components");
    private static final RuleId DEVICE = RuleId.of("status.other-device");
    private static final RuleId VERSION = RuleId.of("status.future-version");

    private final Node status;
    private final Findings findings;

    StatusMatch(Node status, Findings findings) {
        this.status = status;
        this.findings = findings;
    }

    void check(Deployments deployments, ManifestMatch manifests) {
        Node id = status.get(DeploymentStatusFields.DEPLOYMENT_ID);
        if (!Soundness.isSoundText(id, findings)) {
            return;
        }
        List<FleetDocument> found = deployments.withId(id);
        // What is being removed has already left the desired state.
        if (deployments.lack(id)
                && !status.at(DeploymentStatusFields.STATUS, STATE)
                        .text()
                        .toLowerCase(Locale.ROOT)
                        .startsWith("remov")) {
            findings.error(
                    UNKNOWN,
                    id,
                    "no deployment has the id " + findings.quote(id),
                    "add the deployment, or remove its status");
        }
        if (found.size() == 1) {
            Deployment deployment = new Deployment(found.get(0).root());
            if (deployment.profile().namesAreSound(found.get(0).findings())) {
                checkComponents(deployment);
            }
            if (Soundness.isSoundText(deployment.deviceId(), found.get(0).findings())) {
                checkDevice(deployment.deviceId());
            }
            StatusRules.checkSource(status.get(DeploymentStatusFields.STATUS), deployment.name(), findings);
            manifests.versionListing(deployment.identity()).ifPresent(this::checkVersion);
        }
    }

    private void checkComponents(Deployment deployment) {
        Node list = status.get(DeploymentStatusFields.COMPONENTS);
        Set<String> deployed = new LinkedHashSet<>(deployment.profile().componentNames());
        Set<String> unreported = new LinkedHashSet<>(deployed);
        int strangers = 0;
        for (Node component : list.items()) {
            Node name = component.get(NAME);
            if (!unreported.remove(name.text())) {
                strangers++;
                if (Soundness.isSoundText(name, findings) && !deployed.contains(name.text())) {
                    findings.add(Problem.error(
                                    COMPONENTS,
                                    name,
                                    findings.quote(name) + " is not a component of the deployment at "
                                            + NodeValues.where(deployment.id()),
                                    Hints.choice(name.text(), deployed, findings))
                            .respeltAs(deployed)
                            .onRequest());
                }
            }
        }
        if (list.isList() && unreported.size() > strangers) {
            findings.error(
                    COMPONENTS,
                    list,
                    "the status leaves out " + Words.allOf(unreported),
                    "report each component of the deployment at " + NodeValues.where(deployment.id()));
        }
    }

    private void checkDevice(Node target) {
        Node reporter = status.get(DeploymentStatusFields.DEVICE_ID);
        String wanted = target.text();
        boolean matches = wanted.endsWith("/*")
                ? (reporter.text() + "/").startsWith(wanted.substring(0, wanted.length() - 1))
                : wanted.equals(reporter.text());
        boolean childUnnamed = !reporter.hasValue() && wanted.contains("/") && !wanted.endsWith("/*");
        if (childUnnamed || (Soundness.isSoundText(reporter, findings) && !matches)) {
            findings.error(
                    DEVICE,
                    reporter,
                    "the status " + (childUnnamed ? "names no device" : "is from " + findings.quote(reporter))
                            + ", but the deployment is for " + findings.quote(target),
                    "give the `deviceId` of the deployment at " + NodeValues.where(target));
        }
    }

    private void checkVersion(Node published) {
        Node adopted = status.get(DeploymentStatusFields.ADOPTED_MANIFEST_VERSION);
        if (!findings.hasErrorAt(adopted)
                && Manifest.isAtMost(published, adopted)
                && !Manifest.isAtMost(adopted, published)) {
            findings.error(
                    VERSION,
                    adopted,
                    "the device has adopted version " + findings.quote(adopted) + ", but the manifest is only at "
                            + findings.quote(published),
                    "raise the version at " + NodeValues.where(published)
                            + " above it, or the device refuses the manifest");
        }
    }
}
