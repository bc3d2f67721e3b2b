package dev.setpoint.validator.internal.margo;

import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Report;
import dev.setpoint.schema.spi.pattern.Match;
import dev.setpoint.schema.spi.read.Unparsed;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.internal.margo.artifact.ArtifactCheck;
import dev.setpoint.validator.internal.margo.artifact.Artifacts;
import dev.setpoint.validator.internal.margo.artifact.PackageResources;
import dev.setpoint.validator.internal.margo.device.Roles;
import dev.setpoint.validator.internal.margo.fleet.DeploymentCheck;
import dev.setpoint.validator.internal.margo.fleet.Fleet;
import dev.setpoint.validator.internal.margo.fleet.FleetDocument;
import dev.setpoint.validator.internal.margo.fleet.OptionDocuments;
import dev.setpoint.validator.internal.margo.revision.Binding;
import dev.setpoint.validator.internal.margo.revision.Recognition;
import dev.setpoint.validator.internal.margo.revision.RevisionMatch;
import dev.setpoint.validator.internal.margo.rules.DocumentCheck;
import dev.setpoint.validator.spi.format.Format;
import dev.setpoint.validator.spi.format.Options;
import dev.setpoint.validator.spi.format.Subject;
import dev.setpoint.validator.spi.margo.view.Deployment;
import dev.setpoint.validator.spi.margo.view.Description;
import dev.setpoint.validator.spi.margo.view.DocumentKind;
import dev.setpoint.validator.spi.margo.view.Manifest;
import dev.setpoint.validator.spi.margo.view.Profile;
import dev.setpoint.validator.spi.margo.view.Revision;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Margo's documents, in every revision. */
public final class MargoFormat implements Format {
    private final Options options;
    private final @Nullable Revision asked;
    private final OptionDocuments references;

    public MargoFormat(Options options) {
        String name = options.revision();
        this.options = options;
        this.asked = name == null
                ? null
                : Revision.named(name)
                        .orElseThrow(() -> new IllegalArgumentException(
                                Words.quote(name) + " is not a revision of Margo; use `pr1`, `rc2`, `rc3` or `draft`"));
        this.references = new OptionDocuments(options);
    }

    /** Returns the kind and revision of a document that this format has matched. */
    private RevisionMatch revisionOf(Node root) {
        return RevisionMatch.of(kindOf(root), root, asked);
    }

    /** Returns the documents that were given as options. */
    public OptionDocuments references() {
        return references;
    }

    @Override
    public Match match(Node root) {
        return Recognition.of(root)
                .map(found -> found.exact() ? Match.CERTAIN : Match.NEAR)
                .orElse(Match.NONE);
    }

    @Override
    public void check(Subject subject) {
        Node root = subject.root();
        Findings findings = subject.findings();
        RevisionMatch match = revisionOf(root);
        DocumentCheck.run(match, options, findings);
        checkPackage(subject, match.kind());
        if (match.kind() == DocumentKind.DEPLOYMENT && !options.together()) {
            new DeploymentCheck(new Deployment(root), match.revision(), references, findings).run();
        } else if (match.kind() == DocumentKind.DESCRIPTION && subject.named() && !options.together()) {
            // A folder may well hold the descriptions of applications that are meant for other devices.
            List<Profile> profiles = new Description(root).profiles();
            Roles.check(options.role(), profiles, findings);
            references.device().ifPresent(device -> findings.addAll(device.unmetByAll(profiles, findings)));
        } else if (match.kind() == DocumentKind.MANIFEST) {
            references.earlierManifest().ifPresent(earlier -> new Manifest(root).checkFollows(earlier, findings));
        }
    }

    /** A deployment meets its artifacts later, once its description is known. */
    private void checkPackage(Subject subject, DocumentKind kind) {
        Artifacts artifacts = references.artifacts().orElse(null);
        if (kind == DocumentKind.DESCRIPTION) {
            Description description = new Description(subject.root());
            PackageResources.check(description, subject.findings());
            if (artifacts != null) {
                ArtifactCheck.run(artifacts, description, references.client(), subject.findings());
            }
            if (artifacts != null && subject.named()) {
                artifacts.checkAnyIsFor(description.profiles(), subject.findings());
            }
        } else if (kind == DocumentKind.DEPLOYMENT && artifacts != null && subject.named()) {
            artifacts.checkAnyIsFor(List.of(new Deployment(subject.root()).profile()), subject.findings());
        }
    }

    /** Without the option, documents that are handed over together are still no fleet. */
    @Override
    public void checkTogether(List<Subject> subjects, Unparsed unparsed) {
        checkAmong(subjects, subject -> true, unparsed);
    }

    @Override
    public void checkAmong(List<Subject> subjects, Predicate<Subject> wanted, Unparsed unparsed) {
        if (options.together()) {
            List<FleetDocument> members = subjects.stream()
                    .map(subject -> new FleetDocument(kindOf(subject.root()), subject.document(), subject.findings()))
                    .toList();
            Set<Node> roots =
                    subjects.stream().filter(wanted).map(Subject::root).collect(Collectors.toSet());
            new Fleet(members, unparsed, references, asked).check(member -> roots.contains(member.root()));
        }
    }

    @Override
    public Report checkOptions() {
        return references.report();
    }

    @Override
    public Class<?> modelClass(Node root) {
        RevisionMatch match = revisionOf(root);
        return match.kind().schemaIn(match.revision()).modelClass();
    }

    @Override
    public Checked<?> bind(Node root) {
        return bind(root, Object.class);
    }

    @Override
    public Checked<?> bind(Node root, Class<?> preferred) {
        return Binding.of(revisionOf(root), preferred);
    }

    private static DocumentKind kindOf(Node root) {
        return Recognition.of(root).orElseThrow().kind();
    }
}
