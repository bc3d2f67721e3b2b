package dev.setpoint.validator.internal.margo.fleet;

import dev.setpoint.schema.Report;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.NodeValues;
import dev.setpoint.validator.internal.margo.artifact.ArtifactCheck;
import dev.setpoint.validator.internal.margo.device.DeviceFit;
import dev.setpoint.validator.internal.margo.device.Roles;
import dev.setpoint.validator.internal.margo.rules.SandboxDifferences;
import dev.setpoint.validator.spi.margo.view.Client;
import dev.setpoint.validator.spi.margo.view.Deployment;
import dev.setpoint.validator.spi.margo.view.Parameter;
import dev.setpoint.validator.spi.margo.view.Profile;
import dev.setpoint.validator.spi.margo.view.Revision;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Checks a deployment against what it refers to. */
public final class DeploymentCheck {

    private static final RuleId UNCHECKED = RuleId.of("parameter.unchecked-change");

    private final Deployment deployment;
    private final Revision revision;
    private final OptionDocuments references;
    private final Findings findings;

    /** The profiles that may state the deployment's needs, and the findings of their document. */
    private List<Profile> needs;

    private Findings ofNeeds;

    public DeploymentCheck(Deployment deployment, Revision revision, OptionDocuments references, Findings findings) {
        this.deployment = deployment;
        this.revision = revision;
        this.references = references;
        this.findings = findings;
        this.needs = List.of(deployment.profile());
        this.ofNeeds = findings;
    }

    /** Checks against the options alone. */
    public void run() {
        run(references.applications(), () -> {});
    }

    /** Checks against the options and the deployment's description, and then runs a fleet's check of its device. */
    void run(Applications applications, Runnable inFleet) {
        int known = findings.problems().size();
        Optional<Application> application = applications.of(deployment, findings);
        Optional<Deployment> installed = references.installed(deployment);
        if (application.isPresent()) {
            checkApplication(application.get(), installed.orElse(null));
        } else if (applications.all().isEmpty()) {
            installed.ifPresent(this::warnOfUncheckedChange);
        }
        if (references.client() == Client.SANDBOX) {
            SandboxDifferences.check(deployment, application.map(Application::settings), findings);
        }
        references.keyring().ifPresent(keyring -> keyring.check(deployment.profile(), Instant.now(), findings));
        Roles.check(references.options().role(), List.of(deployment.profile()), findings);
        references.device().ifPresent(device -> findings.addAll(unmetBy(device)));
        if (references.artifacts().isPresent()) {
            ArtifactCheck.run(
                    references.artifacts().get(),
                    deployment,
                    application.map(Application::settings),
                    references.client(),
                    findings);
        }
        inFleet.run();
        if (findings.problems().size() > known || application.isPresent()) {
            concealSecrets(deployment, application, findings);
        }
    }

    /** Checks nothing but the immutable values of an update. One without a description has none. */
    public static Report checkImmutable(Deployment installed, Deployment update, Applications applications) {
        Findings findings = new Findings();
        Optional<Application> application = applications.of(update, new Findings());
        application.ifPresent(known -> new ParameterMatch(update, known, findings).checkImmutable(installed));
        concealSecrets(update, application, findings);
        return findings.report(0);
    }

    private static void concealSecrets(Deployment deployment, Optional<Application> application, Findings findings) {
        Parameter.concealSecrets(
                deployment.parameters(),
                parameter -> parameter.looksSecret()
                        || application
                                .filter(described -> described.settings().looksSecret(parameter.name()))
                                .isPresent(),
                findings);
    }

    /** Returns what a device lacks to run the deployment, located in the deployment. */
    List<Problem> unmetBy(DeviceFit device) {
        Profile profile = deployment.profile();
        List<Problem> unmet = new ArrayList<>();
        if (!findings.hasErrorAt(profile.type())) {
            unmet.addAll(device.unmetType(profile));
        }
        needs.stream()
                .map(candidate -> device.unmetNeeds(candidate, ofNeeds))
                .min(Comparator.comparingInt(List::size))
                .ifPresent(fewest -> fewest.forEach(problem -> unmet.add(inDeployment(problem))));
        return unmet;
    }

    /** Returns the {@code memory} or {@code storage} that the deployment asks for. */
    Node need(String resource) {
        return needs.get(0).capacity().get(resource);
    }

    private void checkApplication(Application application, @Nullable Deployment installed) {
        List<Profile> offered = new ProfileMatch(deployment.profile(), revision, application, findings).check();
        if (!offered.isEmpty() && !deployment.profile().constraints().hasValue()) {
            needs = offered;
            ofNeeds = application.findings();
        }
        ParameterMatch parameters = new ParameterMatch(deployment, application, findings);
        parameters.check(revision, references.options().limits());
        if (installed != null) {
            parameters.checkImmutable(installed);
        }
    }

    /** Only a description says which parameters are immutable, and a check that cannot fail should not look passed. */
    private void warnOfUncheckedChange(Deployment installed) {
        deployment.parameters().stream()
                .filter(parameter -> {
                    Node before = installed.parameter(parameter.name()).value();
                    return before.hasValue()
                            && !(before.isScalar()
                                    ? before.text().equals(parameter.value().text())
                                    : NodeValues.sameData(before, parameter.value()));
                })
                .findFirst()
                .ifPresent(changed -> findings.warning(
                        UNCHECKED,
                        changed.node().key(),
                        "parameter " + Words.quote(changed.name()) + " changes, and no description says whether it may",
                        "give the application's description with `--application`"));
    }

    /** A need that only the description states is still this deployment's trouble. */
    private Problem inDeployment(Problem problem) {
        Node need = problem.place().node();
        if (need == null || need.root().equals(deployment.root())) {
            return problem;
        }
        return Problem.error(
                problem.rule(),
                deployment.profile().node(),
                problem.message(),
                problem.hint() + "; the need is stated at " + NodeValues.where(need));
    }
}
