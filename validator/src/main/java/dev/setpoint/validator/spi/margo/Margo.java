package dev.setpoint.validator.spi.margo;

import dev.setpoint.schema.Document;
import dev.setpoint.schema.Limits;
import dev.setpoint.schema.Report;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.internal.margo.MargoFormat;
import dev.setpoint.validator.internal.margo.artifact.ArtifactCheck;
import dev.setpoint.validator.internal.margo.artifact.Artifacts;
import dev.setpoint.validator.internal.margo.device.DeviceFit;
import dev.setpoint.validator.internal.margo.device.ProfileChoice;
import dev.setpoint.validator.internal.margo.fleet.Application;
import dev.setpoint.validator.internal.margo.fleet.DeploymentCheck;
import dev.setpoint.validator.internal.margo.fleet.OptionDocuments;
import dev.setpoint.validator.internal.margo.revision.Recognition;
import dev.setpoint.validator.internal.margo.revision.RevisionMatch;
import dev.setpoint.validator.internal.margo.rules.DocumentCheck;
import dev.setpoint.validator.spi.format.ArtifactPaths;
import dev.setpoint.validator.spi.format.Options;
import dev.setpoint.validator.spi.format.Subject;
import dev.setpoint.validator.spi.margo.view.Capabilities;
import dev.setpoint.validator.spi.margo.view.Client;
import dev.setpoint.validator.spi.margo.view.Deployment;
import dev.setpoint.validator.spi.margo.view.Description;
import dev.setpoint.validator.spi.margo.view.DocumentKind;
import dev.setpoint.validator.spi.margo.view.Profile;
import dev.setpoint.validator.spi.margo.view.Revision;
import dev.setpoint.validator.spi.margo.view.Settings;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Reads and checks Margo's documents for other modules, which then look at them through the views. */
public final class Margo {
    private Margo() {}

    /** Whether a document that the engine has recognised is one of Margo's, of this kind. */
    public static boolean is(Subject subject, DocumentKind kind) {
        return subject.format() instanceof MargoFormat && kindOf(subject.root()).orElseThrow() == kind;
    }

    /** Returns the document that a tree is, or was meant to be; empty if it is not Margo's. */
    public static Optional<DocumentKind> kindOf(Node root) {
        return Recognition.of(root).map(Recognition::kind);
    }

    /** Returns the revision that a document is nearest to. A draft counts as {@code pr1}. */
    public static Revision revisionOf(DocumentKind kind, Node root) {
        return RevisionMatch.of(kind, root, null).revision();
    }

    /** Checks an input that must be one document of a kind, and returns its tree; null if there are errors. */
    public static @Nullable Node read(Document document, DocumentKind kind, Limits limits, Findings findings) {
        return DocumentCheck.read(document, kind, limits, findings);
    }

    /** Reads capabilities to match against. Their faults are warnings, until a match needs a fact that they garble. */
    public static @Nullable Capabilities readDevice(Document document, Limits limits, Findings findings) {
        return DocumentCheck.readDevice(document, limits, findings);
    }

    /**
     * Picks the profile of this id, or else the first that fits the device, and reports what the device lacks. A profile
     * may be returned although it does not fit, so that its values can be checked in the same run.
     *
     * @param existing the deployment to upgrade, whose profile is kept if it still fits
     */
    public static Optional<Profile> chooseProfile(
            Description description,
            @Nullable Capabilities device,
            @Nullable String id,
            @Nullable Deployment existing,
            Findings findings) {
        ProfileChoice choice = new ProfileChoice(description, device == null ? null : new DeviceFit(device), findings);
        return id == null ? choice.firstThatFits(existing == null ? null : existing.profile()) : choice.named(id);
    }

    /**
     * Returns a thread-safe check of a description's deployments against their charts or Compose packages, which reads
     * each of those once. What is wrong with the paths themselves is reported at once.
     */
    public static BiConsumer<Deployment, Findings> artifactCheck(
            Description description, ArtifactPaths paths, Findings findings) {
        Artifacts artifacts = new Artifacts(paths);
        Optional<Settings> settings = Optional.of(new Settings(description));
        findings.addAll(artifacts.ofLock().problems());
        artifacts.checkAnyIsFor(description.profiles(), findings);
        return (deployment, own) -> ArtifactCheck.run(artifacts, deployment, settings, Client.SPECIFICATION, own);
    }

    /** Returns a check that takes an installed deployment and its update, and finds each immutable value that changes. */
    public static BiFunction<Deployment, Deployment, Report> immutableCheck(
            List<Document> descriptions, Limits limits) {
        OptionDocuments references = new OptionDocuments(
                Options.of(limits, Options.DEFAULT_MAX_CONFIG_SIZE).withApplications(descriptions));
        return (installed, update) -> DeploymentCheck.checkImmutable(installed, update, references.applications());
    }

    /** Returns what a deployment's description, if one was given as an option, says of its parameters. */
    public static Optional<Settings> settingsOf(Subject deployment) {
        return ((MargoFormat) deployment.format())
                .references()
                .applications()
                .of(new Deployment(deployment.root()), deployment.findings())
                .map(Application::settings);
    }
}
