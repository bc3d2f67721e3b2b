package dev.setpoint.validator.internal.margo.fleet;

import dev.setpoint.schema.Document;
import dev.setpoint.schema.Limits;
import dev.setpoint.schema.Report;
import dev.setpoint.schema.Severity;
import dev.setpoint.schema.spi.read.ParsedDocument;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.internal.margo.device.DeviceFit;
import dev.setpoint.validator.internal.margo.link.Keyring;
import dev.setpoint.validator.internal.margo.rules.DocumentCheck;
import dev.setpoint.validator.internal.margo.shape.Recognition;
import dev.setpoint.validator.internal.margo.shape.Shape;
import dev.setpoint.validator.internal.margo.view.Capabilities;
import dev.setpoint.validator.internal.margo.view.Deployment;
import dev.setpoint.validator.internal.margo.view.DocumentKind;
import dev.setpoint.validator.spi.format.Options;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The documents that are given as options, each checked once. Thread-safe. */
public final class References {
    private static final RuleId WRONG_KIND = RuleId.of("option.wrong-document");

    private final Options options;
    private final List<Findings> findings = new ArrayList<>();
    private final Applications applications;
    private final Map<String, Deployment> installed = new HashMap<>();
    private final List<Node> earlierManifests = new ArrayList<>();
    private final List<ParsedDocument> unparsed = new ArrayList<>();
    private final @Nullable DeviceFit device;
    private final @Nullable Keyring keyring;

    public References(Options options) {
        this.options = options;
        this.device = options.device() == null ? null : readDevice(options.device(), options.limits(), newFindings());
        this.keyring = options.credentials() == null
                ? null
                : readKeyring(options.credentials(), options.limits(), newFindings());
        List<Application> described = new ArrayList<>();
        for (Member member : read(options.applications(), EnumSet.of(DocumentKind.DESCRIPTION))) {
            DocumentCheck.run(Shape.of(member.kind(), member.root(), null), options.limits(), member.findings());
            described.add(Application.of(member));
        }
        this.applications = new Applications(described, Set.of(), new Unparsed(unparsed));
        // What is installed is history: its faults are not the update's, which may be their very fix.
        for (Member member : read(options.previous(), EnumSet.of(DocumentKind.DEPLOYMENT, DocumentKind.MANIFEST))) {
            if (member.kind() == DocumentKind.MANIFEST) {
                earlierManifests.add(member.root());
            } else {
                Deployment deployment = new Deployment(member.root());
                installed.putIfAbsent(deployment.identity(), deployment);
            }
        }
    }

    /** Reads capabilities to match against. Their faults are warnings, until a match needs a fact that they garble. */
    public static @Nullable DeviceFit readDevice(Document document, Limits limits, Findings findings) {
        Node root = only(document, DocumentKind.CAPABILITIES, findings);
        if (root == null) {
            return null;
        }
        Findings faults = new Findings();
        DocumentCheck.run(Shape.of(DocumentKind.CAPABILITIES, root, null), limits, faults);
        faults.problems().forEach(fault -> findings.add(fault.withSeverity(Severity.WARNING)));
        return new DeviceFit(new Capabilities(root));
    }

    /** Reads credentials. Faulty ones give none, since every link would share the blame. */
    private static @Nullable Keyring readKeyring(Document document, Limits limits, Findings findings) {
        Node root = readChecked(document, DocumentKind.CREDENTIALS, limits, findings);
        return root == null ? null : new Keyring(root);
    }

    /** Checks an input that must be one document of a kind, and returns its tree; null if there are errors. */
    public static @Nullable Node readChecked(Document document, DocumentKind kind, Limits limits, Findings findings) {
        Node root = only(document, kind, findings);
        if (root != null) {
            DocumentCheck.run(Shape.of(kind, root, null), limits, findings);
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

    public Options options() {
        return options;
    }

    public Applications applications() {
        return applications;
    }

    public Optional<DeviceFit> device() {
        return Optional.ofNullable(device);
    }

    public Optional<Keyring> keyring() {
        return Optional.ofNullable(keyring);
    }

    public Report report() {
        return Report.combine(findings.stream().map(Findings::report).toList());
    }

    Optional<Deployment> installed(Deployment update) {
        return installed.isEmpty() ? Optional.empty() : Optional.ofNullable(installed.get(update.identity()));
    }

    /** A manifest does not name its client, so it can be paired only with a lone predecessor. */
    public Optional<Node> earlierManifest() {
        return earlierManifests.size() == 1 ? Optional.of(earlierManifests.get(0)) : Optional.empty();
    }

    /** The inputs may be all that a folder holds, so other documents are passed over as long as one is wanted. */
    private List<Member> read(List<Document> inputs, Set<DocumentKind> wanted) {
        List<Member> members = new ArrayList<>();
        List<Node> others = new ArrayList<>();
        for (Document input : inputs) {
            for (ParsedDocument document : ParsedDocument.partsOf(input)) {
                Optional<DocumentKind> kind =
                        Recognition.of(document.root()).map(Recognition::kind).filter(wanted::contains);
                if (kind.isPresent() || !document.root().exists()) {
                    Findings own = newFindings();
                    own.addAll(document.problems());
                    kind.ifPresentOrElse(
                            known -> members.add(new Member(known, document, own)), () -> unparsed.add(document));
                } else {
                    others.add(document.root());
                }
            }
        }
        if (members.isEmpty() && !others.isEmpty()) {
            refuse(others.get(0), wanted.iterator().next(), newFindings());
        }
        return members;
    }

    private static void refuse(Node root, DocumentKind wanted, Findings findings) {
        findings.error(
                WRONG_KIND,
                root,
                "this is "
                        + Recognition.of(root)
                                .map(found -> found.kind().phrase())
                                .orElse("no Margo document") + ", where " + wanted.phrase() + " is needed",
                "check which file was given for which option");
    }

    private Findings newFindings() {
        Findings next = new Findings();
        findings.add(next);
        return next;
    }
}
