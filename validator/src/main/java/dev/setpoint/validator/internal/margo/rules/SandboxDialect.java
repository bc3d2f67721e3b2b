package dev.setpoint.validator.internal.margo.rules;

import static dev.setpoint.validator.spi.names.margo.pr1.DeploymentMetadataFields.ANNOTATIONS;
import static dev.setpoint.validator.spi.names.margo.rc3.DeploymentSpecFields.APPLICATION_ID;

import dev.setpoint.schema.spi.edit.TreeEdit;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.margo.view.Deployment;
import dev.setpoint.validator.spi.margo.view.Revision;
import dev.setpoint.validator.spi.names.margo.rc3.DesiredStateFields;

/** Margo's sandbox names the application in a field that no revision has. */
final class SandboxDialect {
    private static final RuleId SANDBOX = RuleId.of("shape.sandbox");

    private SandboxDialect() {}

    static void check(Deployment deployment, Revision revision, TreeEdit edit, Findings findings) {
        Node reference = deployment.root().at(DesiredStateFields.SPEC, "appPackageRef");
        if (!reference.exists()) {
            return;
        }
        String[] place = revision == Revision.PR1
                ? new String[] {DesiredStateFields.METADATA, ANNOTATIONS, APPLICATION_ID}
                : new String[] {DesiredStateFields.SPEC, APPLICATION_ID};
        findings.error(
                SANDBOX,
                reference.key(),
                "`appPackageRef` is a field of Margo's sandbox, and of no revision",
                "give the application's id as " + Words.quote(String.join(".", place)) + " instead");
        edit.remove(reference);
        if (!deployment.applicationId().exists()) {
            edit.waive(deployment.root(), place);
        }
    }
}
