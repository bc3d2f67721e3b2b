package dev.setpoint.planner.margo;

import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.Limits;
import dev.setpoint.schema.Report;
import dev.setpoint.schema.spi.batch.Input;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.write.Digests;
import dev.setpoint.validator.spi.margo.view.Manifest;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/**
 * The bundle of one client of a fleet.
 *
 * @param follows the digest of the manifest that was published before it; empty for the first
 */
record ClientBundle(String client, Bundle bundle, String follows) {
    private static final RuleId LEFT = RuleId.of("bundle.left-behind");

    boolean isChanged() {
        return !bundle.manifest().digest().equals(follows);
    }

    /** What a client is to run. */
    record Request(String client, SortedMap<String, Artifact> deployments, String urlPrefix, boolean allowEmpty) {
        /** Gives no bundle if the published one is to be left alone. */
        Checked<Optional<ClientBundle>> after(@Nullable Input published, Limits limits) {
            if (published == null) {
                return Checked.of(Optional.of(new ClientBundle(client, at(BigInteger.ONE), "")), Report.EMPTY);
            }
            Checked<Document> read = published.read(limits);
            if (read.value().isEmpty()) {
                return Checked.failed(read.report());
            }
            Findings findings = new Findings();
            Optional<Manifest> earlier = ManifestFiles.read(read.orElseThrow(), limits, findings);
            String digest = Digests.of(read.orElseThrow().bytes());
            return findings.checked(
                    0,
                    () -> after(earlier.orElseThrow(), digest, findings)
                            .map(bundle -> new ClientBundle(client, bundle, digest)));
        }

        private Optional<Bundle> after(Manifest earlier, String digest, Findings findings) {
            if (deployments.isEmpty() && !allowEmpty) {
                if (!earlier.deployments().isEmpty()) {
                    findings.warning(
                            LEFT,
                            earlier.version(),
                            "no deployment is for " + Words.quote(client) + ", so its bundle is left as it is",
                            "to remove its workloads, pass --allow-empty");
                }
                return Optional.empty();
            }
            Bundle same = at(ManifestFiles.versionOf(earlier));
            return Optional.of(
                    same.manifest().digest().equals(digest) ? same : at(ManifestFiles.versionAfter(earlier, findings)));
        }

        private Bundle at(BigInteger version) {
            return Bundle.of(version, deployments, urlPrefix, List.of());
        }
    }
}
