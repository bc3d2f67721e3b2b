package dev.setpoint.validator.internal.margo.fleet;

import dev.setpoint.schema.Document;
import dev.setpoint.schema.Limits;
import dev.setpoint.schema.Report;
import dev.setpoint.schema.spi.read.ParsedDocument;
import dev.setpoint.schema.spi.read.Unparsed;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Source;
import dev.setpoint.validator.internal.margo.artifact.Artifacts;
import dev.setpoint.validator.internal.margo.device.DeviceFit;
import dev.setpoint.validator.internal.margo.revision.Recognition;
import dev.setpoint.validator.internal.margo.revision.RevisionMatch;
import dev.setpoint.validator.internal.margo.rules.DocumentCheck;
import dev.setpoint.validator.spi.format.Options;
import dev.setpoint.validator.spi.margo.view.Capabilities;
import dev.setpoint.validator.spi.margo.view.Client;
import dev.setpoint.validator.spi.margo.view.Deployment;
import dev.setpoint.validator.spi.margo.view.DocumentKind;
import dev.setpoint.validator.spi.margo.view.Keyring;
import dev.setpoint.validator.spi.margo.view.Manifest;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The documents that are given as options, each checked once. Thread-safe. */
public final class OptionDocuments {

    private final Options options;
    private final Client client;
    private final List<Findings> findings = new ArrayList<>();
    private final Applications applications;
    private final Map<String, Deployment> installed = new HashMap<>();
    private final List<Manifest> earlierManifests = new ArrayList<>();
    private final List<Source> unparsed = new ArrayList<>();
    private final @Nullable Capabilities device;
    private final @Nullable Keyring keyring;
    private final @Nullable Artifacts artifacts;

    public OptionDocuments(Options options) {
        this.options = options;
        this.client = Client.named(options.client());
        this.device = options.device() == null
                ? null
                : DocumentCheck.readDevice(options.device(), options.limits(), newFindings());
        this.keyring = options.credentials() == null
                ? null
                : readKeyring(options.credentials(), options.limits(), newFindings());
        this.artifacts = options.artifacts().isEmpty() ? null : new Artifacts(options.artifacts());
        if (artifacts != null) {
            findings.add(artifacts.ofLock());
        }
        List<Application> described = new ArrayList<>();
        for (FleetDocument member : read(options.applications(), EnumSet.of(DocumentKind.DESCRIPTION))) {
            DocumentCheck.run(RevisionMatch.of(member.kind(), member.root(), null), options, member.findings());
            described.add(Application.of(member));
        }
        this.applications = new Applications(described, Set.of(), new Unparsed(unparsed));
        // What is installed is history: its faults are not the update's, which may be their very fix.
        for (FleetDocument member :
                read(options.previous(), EnumSet.of(DocumentKind.DEPLOYMENT, DocumentKind.MANIFEST))) {
            if (member.kind() == DocumentKind.MANIFEST) {
                earlierManifests.add(new Manifest(member.root()));
            } else {
                Deployment deployment = new Deployment(member.root());
                installed.putIfAbsent(deployment.identity(), deployment);
            }
        }
    }

    /** Reads credentials. Faulty ones give none, since every link would share the blame. */
    private static @Nullable Keyring readKeyring(Document document, Limits limits, Findings findings) {
        Node root = DocumentCheck.read(document, DocumentKind.CREDENTIALS, limits, findings);
        return root == null ? null : new Keyring(root);
    }

    public Options options() {
        return options;
    }

    public Client client() {
        return client;
    }

    public Applications applications() {
        return applications;
    }

    public Optional<DeviceFit> device() {
        return Optional.ofNullable(device).map(DeviceFit::new);
    }

    Optional<Capabilities> capabilities() {
        return Optional.ofNullable(device);
    }

    public Optional<Keyring> keyring() {
        return Optional.ofNullable(keyring);
    }

    public Optional<Artifacts> artifacts() {
        return Optional.ofNullable(artifacts);
    }

    public Report report() {
        return Report.combine(findings.stream().map(Findings::report).toList());
    }

    Optional<Deployment> installed(Deployment update) {
        return installed.isEmpty() ? Optional.empty() : Optional.ofNullable(installed.get(update.identity()));
    }

    /** A manifest does not name its client, so it can be paired only with a lone predecessor. */
    public Optional<Manifest> earlierManifest() {
        return earlierManifests.size() == 1 ? Optional.of(earlierManifests.get(0)) : Optional.empty();
    }

    /** The inputs may be all that a folder holds, so other documents are passed over as long as one is wanted. */
    private List<FleetDocument> read(List<Document> inputs, Set<DocumentKind> wanted) {
        List<FleetDocument> members = new ArrayList<>();
        List<Node> others = new ArrayList<>();
        for (Document input : inputs) {
            for (ParsedDocument document : ParsedDocument.partsOf(input)) {
                Optional<DocumentKind> kind =
                        Recognition.of(document.root()).map(Recognition::kind).filter(wanted::contains);
                if (kind.isPresent() || !document.root().exists()) {
                    Findings own = newFindings();
                    own.addAll(document.problems());
                    kind.ifPresentOrElse(
                            known -> members.add(new FleetDocument(known, document, own)),
                            () -> unparsed.add(document.root().source()));
                } else {
                    others.add(document.root());
                }
            }
        }
        if (members.isEmpty() && !others.isEmpty()) {
            DocumentCheck.refuse(others.get(0), wanted.iterator().next(), newFindings());
        }
        return members;
    }

    private Findings newFindings() {
        Findings next = new Findings();
        findings.add(next);
        return next;
    }
}
