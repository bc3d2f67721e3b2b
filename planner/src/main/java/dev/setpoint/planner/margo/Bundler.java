package dev.setpoint.planner.margo;

import dev.setpoint.planner.internal.margo.MargoDocuments;
import dev.setpoint.planner.internal.render.Claim;
import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.Limits;
import dev.setpoint.schema.Report;
import dev.setpoint.schema.spi.batch.FoundDocuments;
import dev.setpoint.schema.spi.batch.Input;
import dev.setpoint.schema.spi.batch.Parallel;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Place;
import dev.setpoint.schema.spi.tree.Source;
import dev.setpoint.validator.spi.archive.Tarball;
import dev.setpoint.validator.spi.engine.Engine;
import dev.setpoint.validator.spi.engine.Inspection;
import dev.setpoint.validator.spi.format.Options;
import dev.setpoint.validator.spi.format.Subject;
import dev.setpoint.validator.spi.margo.Margo;
import dev.setpoint.validator.spi.margo.view.Deployment;
import dev.setpoint.validator.spi.margo.view.DocumentKind;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Checks the deployments of one client and makes a {@link Bundle} of their exact bytes. Equal deployments give an equal
 * bundle, whatever their order and their names. Immutable and thread-safe.
 *
 * <pre>{@code
 * Bundle bundle = Bundler.builder().previous(lastManifest).build().bundle(deployments).orElseThrow();
 * }</pre>
 *
 * <p>To roll back, bundle the old deployments with the newest manifest as the previous one.
 */
public final class Bundler {
    private static final RuleId NOT_A_DEPLOYMENT = RuleId.of("bundle.not-a-deployment");
    private static final RuleId EMPTY = RuleId.of("bundle.empty");

    private final Engine engine;
    private final String urlPrefix;
    private final boolean allowEmpty;
    private final @Nullable Document previous;

    private Bundler(Builder builder) {
        this.engine = new Engine(Options.of(builder.limits, Options.DEFAULT_MAX_CONFIG_SIZE));
        this.urlPrefix = builder.urlPrefix;
        this.allowEmpty = builder.allowEmpty;
        this.previous = builder.previous;
    }

    /** Returns a bundler for a first manifest, whose version is 1. */
    public static Bundler create() {
        return builder().build();
    }

    public static Builder builder() {
        return new Builder();
    }

    /**
     * Bundles files, and the deployments under folders. Other documents in a folder are checked and left out, and a
     * bundle that lies below a folder is passed over.
     *
     * @throws IOException if a path does not exist; a file that cannot be read is a finding
     */
    public Checked<Bundle> bundle(Path... paths) throws IOException {
        return bundle(FoundDocuments.under(paths));
    }

    /** Bundles documents, each of which must be a deployment. */
    public Checked<Bundle> bundle(List<Document> documents) {
        Findings findings = new Findings();
        BigInteger version = Optional.ofNullable(previous)
                .flatMap(manifest -> ManifestFiles.read(manifest, engine.limits(), findings))
                .map(manifest -> ManifestFiles.versionAfter(manifest, findings))
                .orElse(BigInteger.ONE);

        List<Report> reports = new ArrayList<>();
        List<String> inputs = new ArrayList<>();
        List<Claim> ids = new ArrayList<>();
        SortedMap<String, Artifact> deployments = new TreeMap<>();
        Parallel.map(
                FoundDocuments.inputsOf(FoundDocuments.withoutOutput(documents, PublishedFiles.bundleFinder())),
                this::take,
                taken -> {
                    if (taken.report.documents() > 0) {
                        inputs.add(taken.name);
                    }
                    reports.add(taken.report);
                    taken.entries.forEach(entry -> {
                        ids.add(entry.claim);
                        deployments.put(entry.id, entry.artifact);
                    });
                });
        if (deployments.isEmpty() && !allowEmpty && !Report.combine(reports).hasErrors()) {
            findings.error(
                    EMPTY,
                    Place.startOf(new Source(FoundDocuments.nameOf(documents), "")),
                    "there is no deployment to bundle",
                    "check the paths; to remove every workload, pass --allow-empty");
        }
        Report report = Report.combine(List.of(findings.report(0), Report.combine(reports), Claim.clashes(ids)));
        if (report.hasErrors()) {
            return Checked.failed(report);
        }
        Artifact archive = deployments.isEmpty() ? null : pack(deployments);
        byte[] manifest = ManifestFiles.write(version, archive, deployments, urlPrefix);
        return Checked.of(new Bundle(version, manifest, archive, deployments, inputs), report);
    }

    private Taken take(Input input) {
        Inspection inspection = engine.inspect(input, false);
        List<Entry> entries = new ArrayList<>();
        for (Subject subject : inspection.subjects()) {
            if (subject.findings().hasErrors()) {
                continue;
            }
            if (Margo.is(subject, DocumentKind.DEPLOYMENT)) {
                Deployment deployment = new Deployment(subject.root());
                entries.add(new Entry(
                        deployment.id().text(), MargoDocuments.claimOf(deployment), Artifact.of(subject.document())));
            } else if (subject.named()) {
                subject.findings()
                        .error(
                                NOT_A_DEPLOYMENT,
                                subject.root(),
                                "this is not a Margo deployment, so it cannot be bundled",
                                "leave it out; `setpoint instantiate` makes a deployment from a description");
            }
        }
        return new Taken(input.name(), entries, inspection.report());
    }

    private record Taken(String name, List<Entry> entries, Report report) {}

    private record Entry(String id, Claim claim, Artifact artifact) {}

    /** Says which version a bundle has and where it will be served. */
    public static final class Builder {
        private Limits limits = Limits.DEFAULT;
        private String urlPrefix = "/api/v1";
        private boolean allowEmpty;
        private @Nullable Document previous;

        private Builder() {}

        /** Sets the manifest that was published last. The new version is one higher. */
        public Builder previous(Document manifest) {
            this.previous = manifest;
            return this;
        }

        /** Sets the path or address that the manifest's URLs start with; {@code /api/v1} by default. */
        public Builder urlPrefix(String prefix) {
            this.urlPrefix = prefix.replaceFirst("/+$", "");
            return this;
        }

        /** Accepts a state without deployments, which removes every workload. By default that is an error. */
        public Builder allowEmpty(boolean allow) {
            this.allowEmpty = allow;
            return this;
        }

        /** Sets the limits for the files that the bundler reads, and for patterns. */
        public Builder limits(Limits limits) {
            this.limits = limits;
            return this;
        }

        /**
         * Makes the bundler.
         *
         * @throws IllegalArgumentException if the URL prefix is malformed
         */
        public Bundler build() {
            if (!ManifestFiles.isUrlPrefix(urlPrefix)) {
                throw new IllegalArgumentException(Words.quote(urlPrefix)
                        + " cannot start a URL; give a path such as /api/v1 or an address, without a user or a query");
            }
            return new Bundler(this);
        }
    }

    private static Artifact pack(Map<String, Artifact> deployments) {
        Map<String, byte[]> files = new LinkedHashMap<>();
        deployments.forEach((id, deployment) -> files.put(Bundle.fileName(id), deployment.bytes()));
        return new Artifact(Tarball.pack(files), Bundle.ARCHIVE_TYPE);
    }
}
