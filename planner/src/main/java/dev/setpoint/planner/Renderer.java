package dev.setpoint.planner;

import dev.setpoint.planner.internal.engine.RenderEngine;
import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.Limits;
import dev.setpoint.schema.spi.batch.FoundDocuments;
import dev.setpoint.validator.spi.format.ArtifactPaths;
import dev.setpoint.validator.spi.format.Options;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Checks the documents of one desired state, of any built-in format, and works out its units. It contacts no registry
 * and no cluster. Immutable and thread-safe.
 *
 * <pre>{@code
 * Renderer renderer = Renderer.builder().application(description).build();
 * State state = renderer.render(Path.of("fleet")).orElseThrow();
 * }</pre>
 */
public final class Renderer {
    private final RenderEngine engine;

    private Renderer(RenderEngine engine) {
        this.engine = engine;
    }

    /** Returns a renderer that types Helm values from their text alone, and writes no credentials. */
    public static Renderer create() {
        return builder().build();
    }

    public static Builder builder() {
        return new Builder();
    }

    /**
     * Renders files, and the {@code .yaml}, {@code .yml} and {@code .json} files under folders, as one state. Documents
     * that are no desired state, such as descriptions, are checked and give no units. An empty folder is the empty state.
     *
     * @throws IOException if a path does not exist; a file that cannot be read is a finding
     */
    public Checked<State> render(Path... paths) throws IOException {
        return render(FoundDocuments.under(paths));
    }

    public Checked<State> render(Document document) {
        return render(List.of(document));
    }

    /** Renders documents as one state, with its units in their order. No documents are the empty state. */
    public Checked<State> render(List<Document> documents) {
        return engine.render(FoundDocuments.inputsOf(documents))
                .map(rendering -> new State(rendering.units(), rendering.files(), rendering.inputs()));
    }

    /** Says what a state is rendered with, beyond its own documents. */
    public static final class Builder {
        private final List<Document> applications = new ArrayList<>();
        private Limits limits = Limits.DEFAULT;
        private @Nullable String agent;
        private ArtifactPaths artifacts = ArtifactPaths.NONE;
        private long maxConfigSize = Options.DEFAULT_MAX_CONFIG_SIZE;
        private @Nullable Document credentials;
        private @Nullable String client;

        private Builder() {}

        /** Adds an ApplicationDescription. Each Margo deployment must then match one, which types its Helm values. */
        public Builder application(Document description) {
            applications.add(description);
            return this;
        }

        /** The state's files then include a registry {@code config.json} with the entries that it needs. */
        public Builder credentials(Document credentials) {
            this.credentials = credentials;
            return this;
        }

        /** Renders Margo deployments as a device client does: {@code specification}, the default, or {@code sandbox}. */
        public Builder client(String client) {
            this.client = client;
            return this;
        }

        /**
         * The parameters of Margo components of this name must suit this artifact: a chart's folder or archive, or a
         * Compose file, folder or archive. It is read once, when it is first needed.
         */
        public Builder artifact(String component, Path path) {
            artifacts = artifacts.with(component, path);
            return this;
        }

        /** Like {@link #artifact} for all other components, with the folder that {@code setpoint pull} wrote. */
        public Builder artifacts(Path folder) {
            artifacts = artifacts.withFolder(folder);
            return this;
        }

        /** Sets the limits for the files that the renderer reads, and for patterns. */
        public Builder limits(Limits limits) {
            this.limits = limits;
            return this;
        }

        /** Gives every Ankaios workload this agent in place of its own, as {@code ank apply --agent} does. */
        public Builder agent(String name) {
            this.agent = name;
            return this;
        }

        /** Sets the most bytes that the keys and values of one Ankaios config may have; 1 MiB by default. */
        public Builder maxConfigSize(long bytes) {
            this.maxConfigSize = bytes;
            return this;
        }

        /**
         * Makes the renderer.
         *
         * @throws IllegalArgumentException if the client is unknown
         */
        public Renderer build() {
            Options options = new Options(
                    limits,
                    false,
                    null,
                    null,
                    client,
                    null,
                    applications,
                    List.of(),
                    credentials,
                    maxConfigSize,
                    agent,
                    artifacts);
            return new Renderer(new RenderEngine(options));
        }
    }
}
