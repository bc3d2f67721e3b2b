package dev.setpoint.validator.internal.margo.rules;

import dev.setpoint.schema.Limits;
import dev.setpoint.schema.Severity;
import dev.setpoint.schema.internal.report.Findings;
import dev.setpoint.schema.internal.tree.Node;
import dev.setpoint.validator.internal.margo.shape.Rewrite;
import dev.setpoint.validator.internal.margo.shape.Shape;
import dev.setpoint.validator.internal.margo.shape.ShapeCheck;
import dev.setpoint.validator.internal.margo.value.Settings;
import dev.setpoint.validator.internal.margo.view.Capabilities;
import dev.setpoint.validator.internal.margo.view.Deployment;
import dev.setpoint.validator.internal.margo.view.Description;
import dev.setpoint.validator.internal.margo.view.Parameter;
import dev.setpoint.validator.internal.margo.view.Profile;
import dev.setpoint.validator.internal.margo.view.Revision;
import java.util.List;

/** Checks one document on its own: its schema, then its rules. */
public final class DocumentCheck {
    private final Shape shape;
    private final Node root;
    private final Revision revision;
    private final Limits limits;
    private final Findings findings;

    private DocumentCheck(Shape shape, Limits limits, Findings findings) {
        this.shape = shape;
        this.root = shape.root();
        this.revision = shape.revision();
        this.limits = limits;
        this.findings = findings;
    }

    public static void run(Shape shape, Limits limits, Findings findings) {
        new DocumentCheck(shape, limits, findings).run();
    }

    private void run() {
        switch (shape.kind()) {
            case DEPLOYMENT -> check(new Deployment(root));
            case DESCRIPTION -> check(new Description(root));
            case CAPABILITIES -> checkSchemaThen(() -> CapabilityRules.check(new Capabilities(root), findings));
            case MANIFEST -> checkSchemaThen(() -> ManifestRules.check(root, findings));
            case STATUS -> checkSchemaThen(() -> StatusRules.check(root, revision, findings));
            case CREDENTIALS -> checkSchemaThen(() -> CredentialRules.check(root, findings));
        }
    }

    private void check(Deployment deployment) {
        List<Profile> profiles = List.of(deployment.profile());
        Rewrite rewrite = shape.rewriteAs(revision);
        SandboxDialect.check(deployment, revision, rewrite, findings);
        checkProfiles(profiles, rewrite, Severity.ERROR);
        List<Parameter> parameters = deployment.parameters();
        Targets.check(profiles, parameters, revision, "this deployment", findings);
        Parameter.concealSecrets(parameters, Parameter::looksSecret, findings);
    }

    private void check(Description description) {
        List<Profile> profiles = description.profiles();
        Settings settings = new Settings(description);
        Rewrite rewrite = shape.rewriteAs(revision);
        ConfigurationRules.trustNumbers(description, settings, rewrite);
        checkProfiles(profiles, rewrite, Severity.WARNING);
        profiles.forEach(profile -> UnstatedNeeds.check(profile, findings));
        Targets.check(profiles, description.parameters(), revision, "any profile", findings);
        ConfigurationRules.check(description, settings, limits, findings);
        Parameter.concealSecrets(
                description.parameters(), parameter -> settings.looksSecret(parameter.name()), findings);
    }

    /** The rules before the schema explain a mistake better than it could, and take that mistake out of its way. */
    private void checkProfiles(List<Profile> profiles, Rewrite rewrite, Severity ofStandIns) {
        for (Profile profile : profiles) {
            InlineSecrets.check(profile, rewrite, findings);
            PropertySets.check(profile, revision, rewrite, findings);
        }
        new ShapeCheck(shape, findings).run(rewrite);
        ArtifactLinks links = new ArtifactLinks(revision, ofStandIns, findings);
        for (Profile profile : profiles) {
            links.check(profile);
            Expressions.check(profile, findings);
        }
    }

    private void checkSchemaThen(Runnable rules) {
        new ShapeCheck(shape, findings).run(shape.rewriteAs(revision));
        rules.run();
    }
}
