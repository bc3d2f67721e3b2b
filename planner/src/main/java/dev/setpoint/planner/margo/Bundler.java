package dev.setpoint.planner.margo;

import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.Limits;
import dev.setpoint.schema.Report;
import dev.setpoint.schema.spi.batch.FoundDocuments;
import dev.setpoint.schema.spi.batch.Input;
import dev.setpoint.schema.spi.batch.Parallel;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Place;
import dev.setpoint.schema.spi.tree.Source;
import dev.setpoint.validator.spi.engine.Engine;
import dev.setpoint.validator.spi.format.Options;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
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
    private static final String DEVICE = "{device}";

    private final Engine engine;
    private final @Nullable String urlPrefix;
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
        BundleContents contents = BundleContents.of(documents, engine, false, allowEmpty);
        contents.warnOfSeveralClients(findings);
        if (urlPrefix == null) {
            contents.warnOfPr1(findings);
        }
        String client = contents.byClient().size() == 1 ? contents.byClient().firstKey() : "";
        if (client.isEmpty() && !prefixFor("").equals(prefixFor("any"))) {
            findings.error(
                    BundleContents.NO_DEVICE,
                    Place.startOf(new Source(FoundDocuments.nameOf(documents), "")),
                    "the URL prefix has " + Words.quote(DEVICE) + ", but the deployments do not name one device",
                    "write the device's id in its place");
        }
        Report report = Report.combine(List.of(findings.report(0), contents.report()));
        return report.hasErrors()
                ? Checked.failed(report)
                : Checked.of(Bundle.of(version, contents.all(), prefixFor(client), contents.inputs()), report);
    }

    /**
     * Makes a bundle for each client, which is a device, or a gateway with its children. It follows the bundle that the
     * folder has under the client's id: if nothing has changed it is that very bundle, and otherwise its version is one
     * higher. The folder need not exist, and nothing is written.
     *
     * <p>A client that has a bundle there but no deployment here gets an empty one if {@link Builder#allowEmpty} is set,
     * and otherwise a warning.
     *
     * @throws IOException if the folder cannot be read
     */
    public Checked<DeviceBundles> bundlePerDevice(List<Document> deployments, Path folder) throws IOException {
        Map<String, Input> published = new HashMap<>();
        if (Files.isDirectory(folder)) {
            try (Stream<Path> clients = Files.list(folder)) {
                clients.filter(client -> Files.isRegularFile(client.resolve(Bundle.MANIFEST)))
                        .forEach(client -> published.put(
                                String.valueOf(client.getFileName()),
                                Input.of(client.resolve(Bundle.MANIFEST), Input.Origin.NAMED)));
            }
        }
        return perDevice(deployments, published);
    }

    /** Like {@link #bundlePerDevice(List, Path)}, for the deployments in files and under folders. */
    public Checked<DeviceBundles> bundlePerDevice(Path deployments, Path folder) throws IOException {
        return bundlePerDevice(FoundDocuments.under(deployments), folder);
    }

    /** Like {@link #bundlePerDevice(List, Path)}, with the manifest that was published last for each client's id. */
    public Checked<DeviceBundles> bundlePerDevice(List<Document> deployments, Map<String, Document> manifests) {
        Map<String, Input> published = new HashMap<>();
        manifests.forEach((client, manifest) -> published.put(client, Input.of(manifest)));
        return perDevice(deployments, published);
    }

    private Checked<DeviceBundles> perDevice(List<Document> documents, Map<String, Input> published) {
        if (previous != null) {
            throw new IllegalStateException("each client follows its own manifest, so no previous one may be set");
        }
        BundleContents contents = BundleContents.of(documents, engine, true, allowEmpty);
        if (contents.report().hasErrors()) {
            return Checked.failed(contents.report());
        }
        SortedSet<String> clients = new TreeSet<>(published.keySet());
        clients.addAll(contents.byClient().keySet());
        List<Report> reports = new ArrayList<>(List.of(contents.report()));
        List<ClientBundle> bundles = new ArrayList<>();
        Parallel.map(
                clients.iterator(),
                client -> new ClientBundle.Request(
                                client,
                                contents.byClient().getOrDefault(client, Collections.emptySortedMap()),
                                prefixFor(client),
                                allowEmpty)
                        .after(published.get(client), engine.limits()),
                made -> {
                    reports.add(made.report());
                    made.value().flatMap(Function.identity()).ifPresent(bundles::add);
                });
        return Checked.of(new DeviceBundles(bundles, contents.inputs()), Report.combine(reports));
    }

    private String prefixFor(String client) {
        return urlPrefix == null ? "/api/v1" : urlPrefix.replace(DEVICE, client);
    }

    /** Says which version a bundle has and where it will be served. */
    public static final class Builder {
        private Limits limits = Limits.DEFAULT;
        private @Nullable String urlPrefix;
        private boolean allowEmpty;
        private @Nullable Document previous;

        private Builder() {}

        /** Sets the manifest that was published last. The new version is one higher. */
        public Builder previous(Document manifest) {
            this.previous = manifest;
            return this;
        }

        /** Sets the path or address that the manifest's URLs start with; {@code /api/v1} by default. In it, <code>{device}</code> stands for the client's id. */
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
            if (urlPrefix != null && !ManifestFiles.isUrlPrefix(urlPrefix.replace(DEVICE, "id"))) {
                throw new IllegalArgumentException(Words.quote(urlPrefix)
                        + " cannot start a URL; give a path such as /api/v1 or an address, without a user or a query");
            }
            return new Bundler(this);
        }
    }
}
