package dev.setpoint.validator.internal.margo.rules;

import static dev.setpoint.validator.spi.names.margo.rc3.DeploymentSpecFields.PARAMETERS;
import static dev.setpoint.validator.spi.names.margo.rc3.DesiredStateFields.SPEC;

import dev.setpoint.schema.Document;
import dev.setpoint.schema.Limits;
import dev.setpoint.schema.Severity;
import dev.setpoint.schema.spi.edit.TreeEdit;
import dev.setpoint.schema.spi.read.ParsedDocument;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Soundness;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.internal.margo.revision.OpenApiMetadata;
import dev.setpoint.validator.internal.margo.revision.Recognition;
import dev.setpoint.validator.internal.margo.revision.RevisionCheck;
import dev.setpoint.validator.internal.margo.revision.RevisionMatch;
import dev.setpoint.validator.spi.format.Options;
import dev.setpoint.validator.spi.margo.view.Capabilities;
import dev.setpoint.validator.spi.margo.view.Client;
import dev.setpoint.validator.spi.margo.view.Deployment;
import dev.setpoint.validator.spi.margo.view.Description;
import dev.setpoint.validator.spi.margo.view.DocumentKind;
import dev.setpoint.validator.spi.margo.view.Parameter;
import dev.setpoint.validator.spi.margo.view.Profile;
import dev.setpoint.validator.spi.margo.view.Revision;
import dev.setpoint.validator.spi.margo.view.Settings;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Checks one document on its own: its schema, then its rules. */
public final class DocumentCheck {
    private static final RuleId WRONG_KIND = RuleId.of("option.wrong-document");

    private final RevisionMatch match;
    private final Node root;
    private final Revision revision;
    private final Client client;
    private final Limits limits;
    private final Findings findings;

    private DocumentCheck(RevisionMatch match, Client client, Limits limits, Findings findings) {
        this.client = client;
        this.match = match;
        this.root = match.root();
        this.revision = match.revision();
        this.limits = limits;
        this.findings = findings;
    }

    public static void run(RevisionMatch match, Options options, Findings findings) {
        new DocumentCheck(match, Client.named(options.client()), options.limits(), findings).run();
    }

    private void run() {
        switch (match.kind()) {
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
        TreeEdit edit = match.editFor(revision);
        OpenApiMetadata.check(match, edit, findings);
        SandboxDialect.check(deployment, revision, edit, findings);
        checkProfiles(profiles, edit, Severity.ERROR);
        List<Parameter> parameters = parametersOf(root.get(SPEC));
        Targets.checkDeployment(deployment.profile(), parameters, revision, client, findings);
        Parameter.concealSecrets(parameters, Parameter::looksSecret, findings);
    }

    private void check(Description description) {
        List<Profile> profiles = description.profiles();
        Settings settings = new Settings(description);
        checkProfiles(profiles, match.editFor(revision), Severity.WARNING);
        List<Parameter> parameters = parametersOf(root);
        profiles.forEach(profile -> UnstatedNeeds.check(profile, findings));
        Targets.checkDescription(profiles, parameters, revision, client, findings);
        ConfigurationRules.check(description, settings, limits, findings);
        Parameter.concealSecrets(
                parameters, parameter -> parameter.looksSecret() || settings.looksSecret(parameter.name()), findings);
    }

    /** The rules before the schema explain a mistake better than it could, and take that mistake out of its way. */
    private void checkProfiles(List<Profile> profiles, TreeEdit edit, Severity ofStandIns) {
        for (Profile profile : profiles) {
            InlineSecrets.check(profile, edit, findings);
            ForeignProperties.check(profile, revision, edit, findings);
        }
        RevisionCheck schema = new RevisionCheck(match, findings);
        schema.run(edit);
        if (findings.hasErrors()) {
            checkUntyped(profiles, schema, edit);
        }
        ArtifactLinks links = new ArtifactLinks(revision, ofStandIns, findings);
        for (Profile profile : profiles) {
            links.check(profile);
            Expressions.check(profile, findings);
        }
    }

    private void checkUntyped(List<Profile> profiles, RevisionCheck schema, TreeEdit edit) {
        Set<Node> untyped = new HashSet<>();
        for (Profile profile : profiles) {
            if (profile.node().isMapping() && profile.providerIn(revision).isEmpty()) {
                UnknownTypes.assumeLikeliest(profile, revision, edit);
                untyped.add(profile.node());
            }
        }
        if (!untyped.isEmpty()) {
            schema.runInside(untyped, edit);
        }
    }

    /** Returns the parameters also from under a misspelt key, since their mistakes are independent of that one. */
    private List<Parameter> parametersOf(Node owner) {
        Node map = owner.has(PARAMETERS) ? owner.get(PARAMETERS) : Soundness.misspeltIn(owner, PARAMETERS, findings);
        return Parameter.allIn(map);
    }

    private void checkSchemaThen(Runnable rules) {
        new RevisionCheck(match, findings).run(match.editFor(revision));
        rules.run();
    }

    /** Reads capabilities to match against. Their faults are warnings, until a match needs a fact that they garble. */
    public static @Nullable Capabilities readDevice(Document document, Limits limits, Findings findings) {
        Node root = only(document, DocumentKind.CAPABILITIES, findings);
        if (root == null) {
            return null;
        }
        Findings faults = new Findings();
        new DocumentCheck(RevisionMatch.of(DocumentKind.CAPABILITIES, root, null), Client.SPECIFICATION, limits, faults)
                .run();
        faults.problems().forEach(fault -> findings.add(fault.withSeverity(Severity.WARNING)));
        return new Capabilities(root);
    }

    /** Checks an input that must be one document of a kind, and returns its tree; null if there are errors. */
    public static @Nullable Node read(Document document, DocumentKind kind, Limits limits, Findings findings) {
        Node root = only(document, kind, findings);
        if (root != null) {
            new DocumentCheck(RevisionMatch.of(kind, root, null), Client.SPECIFICATION, limits, findings).run();
        }
        return findings.hasErrors() ? null : root;
    }

    private static @Nullable Node only(Document document, DocumentKind wanted, Findings findings) {
        Node root = ParsedDocument.onlyRoot(document, findings);
        if (findings.hasErrors()) {
            return null;
        }
        if (Recognition.of(root).filter(found -> found.kind() == wanted).isEmpty()) {
            refuse(root, wanted, findings);
            return null;
        }
        return root;
    }

    /** Reports a document that is not of the kind that an option or a caller needs. */
    public static void refuse(Node root, DocumentKind wanted, Findings findings) {
        findings.error(
                WRONG_KIND,
                root,
                "this is "
                        + Recognition.of(root)
                                .map(found -> found.kind().phrase())
                                .orElse("no Margo document") + ", where " + wanted.phrase() + " is needed",
                "check which file was given for which option");
    }
}
