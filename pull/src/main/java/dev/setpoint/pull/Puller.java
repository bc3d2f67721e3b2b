package dev.setpoint.pull;

import dev.setpoint.pull.internal.net.Access;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.Limits;
import dev.setpoint.schema.Report;
import dev.setpoint.schema.spi.batch.FoundDocuments;
import dev.setpoint.schema.spi.batch.Outcome;
import dev.setpoint.schema.spi.files.FolderWriter;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.artifact.ArtifactLock;
import dev.setpoint.validator.spi.margo.Margo;
import dev.setpoint.validator.spi.margo.view.DocumentKind;
import dev.setpoint.validator.spi.margo.view.Keyring;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Fetches what Margo's deployments and descriptions link to, and pins each link's digest in {@code artifacts.lock.yaml}.
 * The folder can then be given to a validator or a renderer as {@code artifacts}. Immutable and thread-safe.
 *
 * <pre>{@code
 * Report report = Puller.builder().credentials(credentials).build().pull(List.of(deployment), Path.of("artifacts"));
 * }</pre>
 */
public final class Puller {
    private final @Nullable Document credentials;
    private final boolean plainHttp;
    private final boolean update;
    private final Duration timeout;
    private final Limits limits;
    private final Consumer<PullProgress> progress;

    private Puller(Builder builder) {
        this.credentials = builder.credentials;
        this.plainHttp = builder.plainHttp;
        this.update = builder.update;
        this.timeout = builder.timeout;
        this.limits = builder.limits;
        this.progress = builder.progress;
    }

    public static Builder builder() {
        return new Builder();
    }

    /**
     * Pulls for a file, or for the {@code .yaml}, {@code .yml} and {@code .json} files under a folder.
     *
     * @throws IOException if the path does not exist, or the folder cannot be written
     */
    public Report pull(Path documents, Path folder) throws IOException {
        return pull(FoundDocuments.under(documents), folder);
    }

    /**
     * Pulls for each document that has no errors. A link that fails is an error at its line, and does not stop the others.
     *
     * @throws IOException if the folder cannot be written
     */
    public Report pull(List<Document> documents, Path folder) throws IOException {
        Findings ofOptions = new Findings();
        Node entries =
                credentials == null ? null : Margo.read(credentials, DocumentKind.CREDENTIALS, limits, ofOptions);
        if (ofOptions.hasErrors()) {
            return ofOptions.report(0);
        }
        WantedArtifacts wanted = new WantedArtifacts(documents, limits);
        Access access = new Access(entries == null ? null : new Keyring(entries), plainHttp, timeout);
        if (!wanted.all().isEmpty()) {
            try (FolderWriter writer = FolderWriter.open(folder, List.of())) {
                ArtifactFolder artifacts = new ArtifactFolder(folder, ArtifactLock.read(folder, ofOptions));
                if (ofOptions.hasErrors()) {
                    return ofOptions.report(0);
                }
                new PullRun(artifacts, access, update, progress).pull(wanted.all());
                artifacts.writeWith(writer);
            }
        }
        return Outcome.requireDocuments(wanted.report(), Path.of(FoundDocuments.nameOf(documents)));
    }

    /** Says how artifacts are fetched. */
    public static final class Builder {
        private @Nullable Document credentials;
        private boolean plainHttp;
        private boolean update;
        private Duration timeout = Duration.ofSeconds(30);
        private Limits limits = Limits.DEFAULT;
        private Consumer<PullProgress> progress = step -> {};

        private Builder() {}

        /** Each link logs in with its entry of these RegistryCredentials. */
        public Builder credentials(Document credentials) {
            this.credentials = credentials;
            return this;
        }

        /** Speaks to OCI registries without TLS, and lets credentials travel over plain HTTP. */
        public Builder plainHttp(boolean plainHttp) {
            this.plainHttp = plainHttp;
            return this;
        }

        /** Accepts other bytes than the lock file records for a version, and records those. */
        public Builder update(boolean update) {
            this.update = update;
            return this;
        }

        /**
         * Sets how long a server may be silent; 30 seconds by default.
         *
         * @throws IllegalArgumentException if that is less than a millisecond or more than a day
         */
        public Builder timeout(Duration timeout) {
            if (timeout.compareTo(Duration.ofMillis(1)) < 0 || timeout.compareTo(Duration.ofDays(1)) > 0) {
                throw new IllegalArgumentException("the time-out must be above zero, and a day at most");
            }
            this.timeout = timeout;
            return this;
        }

        /** Sets the limits for the documents that are read. */
        public Builder limits(Limits limits) {
            this.limits = limits;
            return this;
        }

        /** Is told of each step. It is called from several threads, but by one at a time. */
        public Builder progress(Consumer<PullProgress> progress) {
            this.progress = progress;
            return this;
        }

        public Puller build() {
            return new Puller(this);
        }
    }
}
