package dev.setpoint.planner.internal.margo;

import dev.setpoint.planner.internal.render.Claim;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.Finding;
import dev.setpoint.schema.Limits;
import dev.setpoint.schema.Severity;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.validator.internal.margo.Margo;
import dev.setpoint.validator.internal.margo.fleet.Application;
import dev.setpoint.validator.internal.margo.fleet.Deployments;
import dev.setpoint.validator.internal.margo.fleet.References;
import dev.setpoint.validator.internal.margo.pointer.ComposePointer;
import dev.setpoint.validator.internal.margo.pointer.HelmPointer;
import dev.setpoint.validator.internal.margo.pointer.MalformedPointerException;
import dev.setpoint.validator.internal.margo.pointer.Step;
import dev.setpoint.validator.internal.margo.shape.Recognition;
import dev.setpoint.validator.internal.margo.value.Settings;
import dev.setpoint.validator.internal.margo.view.Deployment;
import dev.setpoint.validator.internal.margo.view.DocumentKind;
import dev.setpoint.validator.internal.margo.view.Provider;
import dev.setpoint.validator.internal.margo.view.Target;
import dev.setpoint.validator.spi.format.Subject;
import java.util.List;
import java.util.Optional;

/** What the planner asks the validator about Margo's documents. */
public final class MargoDocuments {
    private MargoDocuments() {}

    public static boolean is(Subject subject, DocumentKind kind) {
        return subject.format() instanceof Margo
                && Recognition.of(subject.root()).orElseThrow().kind() == kind;
    }

    /** Returns a deployment's claim to its id, which no other in the same state may have. */
    public static Claim claimOf(Deployment deployment) {
        return Claim.of(
                Deployments.DUPLICATE_ID,
                "deployment",
                deployment.identity(),
                deployment.id().place());
    }

    /** Checks a document that the planner has made, which must not be handed out if this finds anything. */
    public static List<Finding> errorsOf(Document made, DocumentKind kind, Limits limits) {
        Findings findings = new Findings();
        References.readChecked(made, kind, limits, findings);
        return findings.report().findings().stream()
                .filter(finding -> finding.severity() == Severity.ERROR)
                .toList();
    }

    /** Returns the steps of a target's pointer, if the provider can follow it. A custom one gets it as it is. */
    public static Optional<List<Step>> pathOf(Target target, Provider provider) {
        String pointer = target.pointer().text();
        try {
            return Optional.of(
                    switch (provider) {
                        case HELM -> HelmPointer.parse(pointer);
                        case COMPOSE -> List.of(new Step.Key(ComposePointer.parse(pointer)));
                        case CUSTOM -> List.of(new Step.Key(pointer));
                    });
        } catch (MalformedPointerException e) {
            return Optional.empty();
        }
    }

    /** Returns what a deployment's description, if one was given, says of its parameters. */
    static Optional<Settings> settingsOf(Subject deployment) {
        return ((Margo) deployment.format())
                .references()
                .applications()
                .of(new Deployment(deployment.root()), deployment.findings())
                .map(Application::settings);
    }
}
