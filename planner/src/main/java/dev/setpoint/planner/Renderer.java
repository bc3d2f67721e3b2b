package dev.setpoint.planner;

import dev.setpoint.planner.internal.engine.RenderEngine;
import dev.setpoint.planner.internal.margo.ImmutableValues;
import dev.setpoint.planner.internal.render.Rendering;
import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.Limits;
import dev.setpoint.schema.Report;
import dev.setpoint.schema.spi.batch.Exclusions;
import dev.setpoint.schema.spi.batch.FoundDocuments;
import dev.setpoint.schema.spi.batch.Input;
import dev.setpoint.schema.spi.git.GitRevision;
import dev.setpoint.schema.spi.git.RevisionInputs;
import dev.setpoint.validator.spi.format.ArtifactPaths;
import dev.setpoint.validator.spi.format.Options;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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
    private final Options options;
    private final RenderEngine engine;

    private Renderer(Options options) {
        this.options = options;
        this.engine = new RenderEngine(options);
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
        return engine.render(FoundDocuments.inputsOf(documents)).map(Renderer::stateOf);
    }

    /**
     * Renders two states and compares them. Unlike {@link Plan#between}, it refuses a change to a parameter that a
     * description marks as immutable, be that one of the renderer's or among the new documents.
     */
    public Checked<Plan> plan(List<Document> before, List<Document> after) {
        return plan(this, before, after);
    }

    /**
     * Compares files and folders with what a Git revision has there. It runs {@code git}, and changes nothing in the repository.
     *
     * @throws IOException if there is no such revision, or a path is neither in it nor in the work tree
     */
    public Checked<Plan> planSince(String revision, Path... paths) throws IOException {
        try (GitRevision base = GitRevision.open(revision, paths.length == 0 ? Path.of("") : paths[0])) {
            RevisionInputs earlier = new RevisionInputs(base, Exclusions.NONE, options.limits());
            RevisionInputs.Sides sides = earlier.sidesOf(List.of(paths));
            return earlier.withoutOldWarnings(
                    plan(sides.before(), FoundDocuments.under(sides.remaining().toArray(Path[]::new))));
        }
    }

    /** Like {@link #plan(List, List)}, where the old state goes with other descriptions or artifacts. */
    public Checked<Plan> plan(Renderer ofBefore, List<Document> before, List<Document> after) {
        List<Input> oldInputs = new ArrayList<>();
        List<Input> newInputs = new ArrayList<>();
        Checked<Rendering> old = ofBefore.renderKeeping(before, oldInputs);
        Checked<Rendering> wanted = renderKeeping(after, newInputs);
        Report both = Report.combine(List.of(old.report(), wanted.report()));
        // A description, or a file that is in both states, has been checked twice.
        Report report = new Report(
                both.documents(),
                both.skipped(),
                both.findings().stream().distinct().toList());
        if (report.hasErrors()) {
            return Checked.failed(report);
        }
        Plan plan = Plan.between(stateOf(old.orElseThrow()), stateOf(wanted.orElseThrow()));
        Set<String> changed = plan.changes().stream()
                .flatMap(change -> Stream.ofNullable(change.source().deployment()))
                .collect(Collectors.toSet());
        Report immutable = ImmutableValues.check(
                changed,
                new ImmutableValues.Side(old.orElseThrow(), oldInputs),
                new ImmutableValues.Side(wanted.orElseThrow(), newInputs),
                options);
        return Checked.of(plan, Report.combine(List.of(report, immutable, new Report(0, 0, plan.warnings()))));
    }

    /** Keeps the inputs so that they can be read again, which for a pipe means keeping what it held. */
    private Checked<Rendering> renderKeeping(List<Document> documents, List<Input> kept) {
        FoundDocuments.inputsOf(documents)
                .forEachRemaining(input -> kept.add(
                        input.origin() == Input.Origin.NAMED && !new File(input.name()).isFile()
                                ? input.read(options.limits())
                                        .value()
                                        .map(input::holding)
                                        .orElse(input)
                                : input));
        return engine.render(kept.iterator());
    }

    private static State stateOf(Rendering rendering) {
        return new State(rendering.units(), rendering.files(), rendering.inputs());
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
            return new Renderer(options);
        }
    }
}
