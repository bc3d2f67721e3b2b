package dev.setpoint.validator.internal.margo.rules;

import dev.setpoint.schema.Limits;
import dev.setpoint.schema.Severity;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.internal.margo.shape.Rewrite;
import dev.setpoint.validator.internal.margo.shape.Shape;
import dev.setpoint.validator.internal.margo.shape.ShapeCheck;
import dev.setpoint.validator.internal.margo.value.Settings;
import dev.setpoint.validator.internal.margo.view.Capabilities;
import dev.setpoint.validator.internal.margo.view.Deployment;
import dev.setpoint.validator.internal.margo.view.Description;
import dev.setpoint.validator.internal.margo.view.Nodes;
import dev.setpoint.validator.internal.margo.view.Parameter;
import dev.setpoint.validator.internal.margo.view.Profile;
import dev.setpoint.validator.internal.margo.view.Revision;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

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
        List<Parameter> parameters = parametersOf(root.get("spec"));
        Targets.checkDeployment(deployment.profile(), parameters, revision, findings);
        Parameter.concealSecrets(parameters, Parameter::looksSecret, findings);
    }

    private void check(Description description) {
        List<Profile> profiles = description.profiles();
        Settings settings = new Settings(description);
        checkProfiles(profiles, shape.rewriteAs(revision), Severity.WARNING);
        List<Parameter> parameters = parametersOf(root);
        profiles.forEach(profile -> UnstatedNeeds.check(profile, findings));
        Targets.checkDescription(profiles, parameters, revision, findings);
        ConfigurationRules.check(description, settings, limits, findings);
        Parameter.concealSecrets(
                parameters, parameter -> parameter.looksSecret() || settings.looksSecret(parameter.name()), findings);
    }

    /** The rules before the schema explain a mistake better than it could, and take that mistake out of its way. */
    private void checkProfiles(List<Profile> profiles, Rewrite rewrite, Severity ofStandIns) {
        for (Profile profile : profiles) {
            InlineSecrets.check(profile, rewrite, findings);
            ForeignProperties.check(profile, revision, rewrite, findings);
        }
        ShapeCheck schema = new ShapeCheck(shape, findings);
        schema.run(rewrite);
        if (findings.hasErrors()) {
            checkUntyped(profiles, schema, rewrite);
        }
        ArtifactLinks links = new ArtifactLinks(revision, ofStandIns, findings);
        for (Profile profile : profiles) {
            links.check(profile);
            Expressions.check(profile, findings);
        }
    }

    private void checkUntyped(List<Profile> profiles, ShapeCheck schema, Rewrite rewrite) {
        Set<Node> untyped = new HashSet<>();
        for (Profile profile : profiles) {
            if (profile.node().isMapping() && profile.providerIn(revision).isEmpty()) {
                UnknownTypes.assumeLikeliest(profile, revision, rewrite);
                untyped.add(profile.node());
            }
        }
        if (!untyped.isEmpty()) {
            schema.runInside(untyped, rewrite);
        }
    }

    /** Returns the parameters also from under a misspelt key, since their mistakes are independent of that one. */
    private List<Parameter> parametersOf(Node owner) {
        Node map = owner.has("parameters") ? owner.get("parameters") : Nodes.misspeltIn(owner, "parameters", findings);
        return Parameter.allIn(map);
    }

    private void checkSchemaThen(Runnable rules) {
        new ShapeCheck(shape, findings).run(shape.rewriteAs(revision));
        rules.run();
    }
}
