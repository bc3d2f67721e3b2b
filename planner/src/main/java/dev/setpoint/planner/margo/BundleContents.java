package dev.setpoint.planner.margo;

import dev.setpoint.planner.internal.margo.MargoDocuments;
import dev.setpoint.planner.internal.render.TakenName;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.Report;
import dev.setpoint.schema.spi.batch.FoundDocuments;
import dev.setpoint.schema.spi.batch.Input;
import dev.setpoint.schema.spi.batch.Parallel;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Place;
import dev.setpoint.schema.spi.tree.Source;
import dev.setpoint.validator.spi.engine.Engine;
import dev.setpoint.validator.spi.engine.Inspection;
import dev.setpoint.validator.spi.format.Subject;
import dev.setpoint.validator.spi.margo.Margo;
import dev.setpoint.validator.spi.margo.view.Deployment;
import dev.setpoint.validator.spi.margo.view.DocumentKind;
import dev.setpoint.validator.spi.margo.view.Parameter;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The deployments that are to be bundled, checked and reduced to their bytes. */
final class BundleContents {
    static final RuleId NO_DEVICE = RuleId.of("bundle.no-device");
    private static final RuleId NOT_A_DEPLOYMENT = RuleId.of("bundle.not-a-deployment");
    private static final RuleId EMPTY = RuleId.of("bundle.empty");
    private static final RuleId SEVERAL = RuleId.of("bundle.several-devices");
    private static final RuleId PREFIX = RuleId.of("bundle.url-prefix");

    private final Engine engine;
    private final boolean perDevice;
    private final List<Report> reports = new ArrayList<>();
    private final List<String> inputs = new ArrayList<>();
    private final List<TakenName> ids = new ArrayList<>();
    private final SortedMap<String, Artifact> all = new TreeMap<>();
    private final SortedMap<String, SortedMap<String, Artifact>> byClient = new TreeMap<>();
    private @Nullable Deployment ofSecondClient;
    private @Nullable Deployment ofPr1;

    private record Taken(String name, List<Subject> deployments, Report report) {}

    private BundleContents(Engine engine, boolean perDevice) {
        this.engine = engine;
        this.perDevice = perDevice;
    }

    static BundleContents of(List<Document> documents, Engine engine, boolean perDevice, boolean allowEmpty) {
        BundleContents contents = new BundleContents(engine, perDevice);
        List<Document> sources = FoundDocuments.withoutOutput(documents, PublishedFiles.bundleFinder());
        Parallel.map(FoundDocuments.inputsOf(sources), contents::take, contents::add);
        contents.reports.add(TakenName.clashes(contents.ids));
        if (contents.all.isEmpty() && !allowEmpty && !contents.report().hasErrors()) {
            Findings findings = new Findings();
            findings.error(
                    EMPTY,
                    Place.startOf(new Source(FoundDocuments.nameOf(documents), "")),
                    "there is no deployment to bundle",
                    "check the paths; to remove every workload, pass --allow-empty");
            contents.reports.add(0, findings.report(0));
        }
        return contents;
    }

    Report report() {
        return Report.combine(reports);
    }

    /** Returns the names of the files that were read. */
    List<String> inputs() {
        return inputs;
    }

    /** Returns the deployments by id. */
    SortedMap<String, Artifact> all() {
        return all;
    }

    /** Returns those that name a device, by the id of that device or of the gateway above it. */
    SortedMap<String, SortedMap<String, Artifact>> byClient() {
        return byClient;
    }

    void warnOfSeveralClients(Findings findings) {
        if (ofSecondClient != null) {
            warn(
                    SEVERAL,
                    ofSecondClient,
                    ofSecondClient.deviceId(),
                    "this bundle is for " + byClient.size()
                            + " unrelated devices, and each gets the values of all, secrets included",
                    "make one bundle for each with --per-device",
                    findings);
        }
    }

    /** A deployment of pr1 does not name its device, so the URLs of that revision cannot be worked out. */
    void warnOfPr1(Findings findings) {
        if (ofPr1 != null) {
            warn(
                    PREFIX,
                    ofPr1,
                    ofPr1.id(),
                    "this deployment is of pr1, whose URLs name the device, but the manifest's URLs are those of rc3",
                    "give `--url-prefix /api/v1/devices/<device id>`",
                    findings);
        }
    }

    private static void warn(
            RuleId rule, Deployment deployment, Node at, String message, String hint, Findings findings) {
        findings.warning(rule, at, message, hint);
        Parameter.concealSecrets(deployment.parameters(), Parameter::looksSecret, findings);
    }

    private Taken take(Input input) {
        Inspection inspection = engine.inspect(input, false);
        List<Subject> deployments = new ArrayList<>();
        for (Subject subject : inspection.subjects()) {
            Findings findings = subject.findings();
            if (findings.hasErrors()) {
                continue;
            }
            if (Margo.is(subject, DocumentKind.DEPLOYMENT)) {
                deployments.add(subject);
                if (perDevice) {
                    checkDevice(new Deployment(subject.root()), findings);
                }
            } else if (subject.named()) {
                findings.error(
                        NOT_A_DEPLOYMENT,
                        subject.root(),
                        "this is not a Margo deployment, so it cannot be bundled",
                        "leave it out; `setpoint instantiate` makes a deployment from a description");
            }
        }
        return new Taken(input.name(), deployments, inspection.report());
    }

    private static void checkDevice(Deployment deployment, Findings findings) {
        if (deployment.deviceId().hasValue()) {
            DeviceFolders.check(deployment.deviceId(), findings);
        } else {
            findings.error(
                    NO_DEVICE,
                    deployment.deviceId(),
                    "the deployment names no device, so it belongs in no device's bundle",
                    "give it one with `setpoint convert --to rc2 --device-id ID`, or bundle its device on its own");
        }
        Parameter.concealSecrets(deployment.parameters(), Parameter::looksSecret, findings);
    }

    private void add(Taken taken) {
        if (taken.report.documents() > 0) {
            inputs.add(taken.name);
        }
        reports.add(taken.report);
        for (Subject subject : taken.deployments) {
            Deployment deployment = new Deployment(subject.root());
            Artifact artifact = Artifact.of(subject.document());
            ids.add(MargoDocuments.claimOf(deployment));
            all.put(deployment.id().text(), artifact);
            if (deployment.deviceId().hasValue()) {
                String client = deployment.deviceId().text().split("/", 2)[0];
                byClient.computeIfAbsent(client, first -> new TreeMap<>())
                        .put(deployment.id().text(), artifact);
                ofSecondClient = ofSecondClient == null && byClient.size() > 1 ? deployment : ofSecondClient;
            } else if (ofPr1 == null) {
                ofPr1 = deployment;
            }
        }
    }
}
