package dev.setpoint.planner.internal.margo;

import dev.setpoint.planner.internal.render.TakenName;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.Finding;
import dev.setpoint.schema.Limits;
import dev.setpoint.schema.Severity;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.validator.spi.margo.Margo;
import dev.setpoint.validator.spi.margo.view.Deployment;
import dev.setpoint.validator.spi.margo.view.DocumentKind;
import java.util.List;

/** What the planner's commands share about Margo's documents. */
public final class MargoDocuments {
    private MargoDocuments() {}

    /** Returns a deployment's claim to its id, which no other in the same state may have. */
    public static TakenName claimOf(Deployment deployment) {
        TakenName claim = TakenName.of(
                Deployment.DUPLICATE_ID,
                "deployment",
                deployment.identity(),
                deployment.id().place());
        return deployment.isBundled() ? claim.asCopy(Deployment.COPY_HINT) : claim;
    }

    /** Checks a document that the planner has made, which must not be handed out if this finds anything. */
    public static List<Finding> errorsOf(Document made, DocumentKind kind, Limits limits) {
        Findings findings = new Findings();
        Margo.read(made, kind, limits, findings);
        return findings.report().findings().stream()
                .filter(finding -> finding.severity() == Severity.ERROR)
                .toList();
    }
}
