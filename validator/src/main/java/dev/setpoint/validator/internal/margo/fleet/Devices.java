package dev.setpoint.validator.internal.margo.fleet;

import static dev.setpoint.validator.spi.names.margo.pr1.DeploymentMetadataFields.ANNOTATIONS;
import static dev.setpoint.validator.spi.names.margo.rc3.DesiredStateFields.METADATA;

import dev.setpoint.schema.spi.read.Unparsed;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Hints;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Soundness;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.NodeValues;
import dev.setpoint.validator.internal.margo.device.DeviceFit;
import dev.setpoint.validator.spi.margo.view.Capabilities;
import dev.setpoint.validator.spi.margo.view.Deployment;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;

/** The devices of a fleet, and what is deployed to each. */
final class Devices {
    private static final RuleId UNKNOWN = RuleId.of("device.unknown");
    private static final RuleId AMBIGUOUS = RuleId.of("device.ambiguous");

    private final Map<String, List<FleetDocument>> byId = new TreeMap<>();
    private final Map<String, List<FleetDocument>> byGateway = new HashMap<>();
    private final FolderIndex<FleetDocument> folders;
    private final Map<FleetDocument, DeviceLoad> loads = new LinkedHashMap<>();
    private final FolderIndex<FleetDocument> unidentified;
    private final Unparsed unparsed;
    private final Set<Path> unparsedFolders = new HashSet<>();

    Devices(List<FleetDocument> devices, Set<Path> sites, Unparsed unparsed) {
        this.unparsed = unparsed;
        unparsed.sources()
                .forEach(source -> unparsedFolders.add(
                        FolderIndex.fileOf(Node.absent(source)).getParent()));
        this.unidentified = new FolderIndex<>(sites);
        this.folders = new FolderIndex<>(sites);
        for (FleetDocument device : devices) {
            Node id = new Capabilities(device.root()).id();
            String text = id.text();
            if (!Soundness.isSoundText(id, device.findings())) {
                unidentified.add(device.root(), device);
            }
            byId.computeIfAbsent(text, key -> new ArrayList<>()).add(device);
            for (int slash = text.indexOf('/'); slash >= 0; slash = text.indexOf('/', slash + 1)) {
                byGateway
                        .computeIfAbsent(text.substring(0, slash) + "/*", key -> new ArrayList<>())
                        .add(device);
            }
            folders.add(device.root(), device);
        }
    }

    /** Pairs a deployment with its device and checks that it fits. */
    void deploy(Deployment deployment, DeploymentCheck check, Findings findings) {
        Node id = deployment.deviceId();
        if (byId.isEmpty() || findings.hasErrorAt(id) || (!id.hasValue() && hasFaultyMetadata(deployment, findings))) {
            return;
        }
        boolean anyChild = id.text().endsWith("/*");
        List<FleetDocument> candidates = id.hasValue()
                ? (anyChild ? byGateway : byId).getOrDefault(id.text(), List.of())
                : folders.nearestInReach(deployment.root());
        if (candidates.isEmpty()) {
            if (!mayBeFaulty(deployment)) {
                reportUnknown(deployment, findings);
            }
        } else if (candidates.size() > 1 && !anyChild) {
            findings.error(
                    AMBIGUOUS,
                    id.hasValue() ? id : deployment.root().get(METADATA),
                    candidates.size() + " devices "
                            + (id.hasValue() ? "have the id " + findings.quote(id) : "are equally near")
                            + ", such as " + NodeValues.where(candidates.get(0).root()) + " and "
                            + NodeValues.where(candidates.get(1).root()),
                    id.hasValue()
                            ? "give each device its own id"
                            : "keep each device in a folder with its deployments");
        } else {
            fit(check, candidates, findings);
        }
    }

    /** Warns of each device whose deployments, though each fits, do not fit together. */
    void checkLoads() {
        loads.forEach((device, load) -> load.check(new Capabilities(device.root()), device.findings()));
    }

    /** A gateway picks among its children, so one that fits is enough, and none is surely loaded. */
    private void fit(DeploymentCheck check, List<FleetDocument> candidates, Findings findings) {
        List<Problem> fewest = null;
        for (int i = 0; i < candidates.size() && (fewest == null || !fewest.isEmpty()); i++) {
            FleetDocument device = candidates.get(i);
            List<Problem> unmet = check.unmetBy(new DeviceFit(new Capabilities(device.root()))).stream()
                    // The device's own document has been faulted for that.
                    .filter(problem -> !DeviceFit.isUnreadable(problem)
                            || !device.findings().hasErrors())
                    .toList();
            fewest = fewest == null || unmet.size() < fewest.size() ? unmet : fewest;
        }
        findings.addAll(Objects.requireNonNull(fewest));
        if (candidates.size() == 1) {
            loads.computeIfAbsent(candidates.get(0), device -> new DeviceLoad()).add(check);
        }
    }

    /** Whether the device that is not found may be one whose document has had an error of its own. */
    private boolean mayBeFaulty(Deployment deployment) {
        Node id = deployment.deviceId();
        return id.hasValue()
                ? unparsed.mayHold(id.text())
                        || !unidentified.nearestInReach(deployment.root()).isEmpty()
                : FolderIndex.above(deployment.root()).stream().anyMatch(unparsedFolders::contains);
    }

    private void reportUnknown(Deployment deployment, Findings findings) {
        Node id = deployment.deviceId();
        if (!id.hasValue()) {
            findings.error(
                    UNKNOWN,
                    deployment.root().get(METADATA),
                    "the deployment names no device, and no capabilities lie near it",
                    "put the device's capabilities in the deployment's folder, or in one above it");
        } else {
            findings.add(Problem.error(
                            UNKNOWN,
                            id,
                            "no device matches " + findings.quote(id),
                            Hints.addOrCorrect("the device's capabilities", id.text(), byId.keySet()))
                    .respeltAs(byId.keySet())
                    .onRequest());
        }
    }

    /** Then the device's id may be what is missing or misspelt. */
    private static boolean hasFaultyMetadata(Deployment deployment, Findings findings) {
        Node metadata = deployment.root().get(METADATA);
        return !metadata.has(ANNOTATIONS) && !Soundness.isSound(metadata, findings);
    }
}
