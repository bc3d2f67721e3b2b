package dev.setpoint.validator;

import dev.setpoint.model.margo.Role;
import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Checker;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.Finding;
import dev.setpoint.schema.Limits;
import dev.setpoint.schema.Report;
import dev.setpoint.schema.spi.batch.BatchChecker;
import dev.setpoint.schema.spi.batch.Input;
import dev.setpoint.schema.spi.edit.TreeEdit;
import dev.setpoint.schema.spi.read.Binder;
import dev.setpoint.schema.spi.read.JacksonAnnotations;
import dev.setpoint.schema.spi.read.ParsedDocument;
import dev.setpoint.schema.spi.report.CommonRules;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.JsonPointers;
import dev.setpoint.validator.internal.kubernetes.ObjectLists;
import dev.setpoint.validator.spi.engine.Engine;
import dev.setpoint.validator.spi.engine.Inspection;
import dev.setpoint.validator.spi.format.ArtifactPaths;
import dev.setpoint.validator.spi.format.Options;
import dev.setpoint.validator.spi.format.Subject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Recognises a document of any built-in format and runs its schema and every rule. Immutable and thread-safe: make one
 * and keep it.
 *
 * <pre>{@code
 * Validator validator = Validator.builder().role(STANDALONE_CLUSTER).build();
 * Report report = validator.validate(Document.of(body, "request"));
 * }</pre>
 */
public final class Validator {
    private final Engine engine;
    private final Checker checker;
    private final Set<String> ignored;

    private Validator(Engine engine, List<String> excluded, Set<String> ignored) {
        this.engine = engine;
        this.checker = BatchChecker.of(engine).ignoring(ignored).excluding(excluded);
        this.ignored = ignored;
        JacksonAnnotations.warnIfTooOld();
    }

    /** Returns a validator that checks each document on its own. */
    public static Validator create() {
        return builder().build();
    }

    public static Builder builder() {
        return new Builder();
    }

    /**
     * Checks files, and the {@code .yaml}, {@code .yml} and {@code .json} files under folders. A file in a folder that is
     * plainly of no known format is skipped, and a run that checks nothing has an error.
     *
     * @throws IOException if a path does not exist; a file that cannot be read is a finding
     */
    public Report validate(Path... paths) throws IOException {
        List<Report> reports = new ArrayList<>();
        checker.check(List.of(paths), (name, report) -> reports.add(report));
        return Report.combine(reports);
    }

    public Report validate(Document document) {
        return validate(List.of(document));
    }

    public Report validate(List<Document> documents) {
        List<Report> reports = new ArrayList<>();
        checker.checkDocuments(documents, (name, report) -> reports.add(report));
        return Report.combine(reports);
    }

    /** Returns this validator as a checker, which streams its results and also runs examples as tests. */
    public Checker checker() {
        return checker;
    }

    /**
     * Checks one document of unknown kind and revision, and binds it to its class in {@code dev.setpoint.model}.
     *
     * <pre>{@code
     * if (validator.read(document).orElseThrow() instanceof DesiredState state) { … }
     * }</pre>
     */
    public Checked<Object> read(Document document) {
        return bind(document, Object.class);
    }

    private Checked<Object> bind(Document document, Class<?> preferred) {
        List<ParsedDocument> parts = ParsedDocument.partsOf(document);
        if (parts.size() == 1) {
            parts = ObjectLists.open(parts.get(0));
        }
        if (parts.size() > 1) {
            Findings findings = new Findings();
            ParsedDocument.onlyRoot(parts, findings);
            return Checked.failed(findings.report());
        }
        Inspection inspection = engine.inspect(Input.of(document), false);
        if (inspection.subjects().isEmpty()) {
            return Checked.failed(inspection.report());
        }
        Report report = Report.combine(List.of(engine.checkOptions(), inspection.report()))
                .without(ignored);
        if (report.hasErrors()) {
            return Checked.failed(report);
        }
        Subject subject = inspection.subjects().get(0);
        Checked<?> bound = subject.format().bind(subject.root(), preferred);
        if (bound.value().isPresent()) {
            return Checked.of(bound.orElseThrow(), report);
        }
        // The classes have no place for an unknown field. What is left without them may still lack one that was
        // misspelt.
        return withoutUnknownFields(subject, inspection.report())
                .map(known -> bind(known, preferred))
                .orElseGet(() -> Checked.failed(bound.report()));
    }

    private static Optional<Document> withoutUnknownFields(Subject subject, Report report) {
        Set<String> pointers = report.findings().stream()
                .filter(finding -> finding.rule().equals(CommonRules.FIELD_UNKNOWN.name()))
                .map(Finding::pointer)
                .collect(Collectors.toSet());
        TreeEdit edit = new TreeEdit(subject.root());
        pointers.stream()
                .map(pointer -> JsonPointers.follow(subject.root().root(), pointer))
                .filter(node -> node.exists() && node.parent().isMapping())
                .forEach(edit::remove);
        return edit.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        subject.document().narrowedTo(List.of(edit.result())).get(0));
    }

    /** Like {@link #read(Document)}, for a caller who takes one kind and revision alone. Any other is an error. */
    public <T> Checked<T> read(Document document, Class<T> type) {
        Checked<Object> read = bind(document, type);
        Object value = read.value().orElse(null);
        if (value == null || type.isInstance(value)) {
            return read.map(type::cast);
        }
        Findings findings = new Findings();
        findings.error(
                Binder.MISMATCH,
                ParsedDocument.onlyRoot(document, findings),
                "this document is a " + nameOf(value.getClass()) + ", where a " + nameOf(type) + " is expected",
                "give a document of that kind and revision");
        return Checked.failed(Report.combine(List.of(findings.report(0), read.report())));
    }

    private static String nameOf(Class<?> type) {
        return Words.quote(type.getName().replace("dev.setpoint.model.", ""));
    }

    /** Says what documents are checked against, beyond themselves. */
    public static final class Builder {
        private final List<Document> applications = new ArrayList<>();
        private final List<Document> previous = new ArrayList<>();
        private final List<String> excluded = new ArrayList<>();
        private final Set<String> ignored = new HashSet<>();
        private Limits limits = Limits.DEFAULT;
        private ArtifactPaths artifacts = ArtifactPaths.NONE;
        private boolean together;
        private @Nullable Role role;
        private @Nullable String revision;
        private @Nullable String client;
        private @Nullable Document device;
        private @Nullable Document credentials;
        private @Nullable String agent;
        private long maxConfigSize = Options.DEFAULT_MAX_CONFIG_SIZE;

        private Builder() {}

        /** Margo deployments must be of a manifest type that a device of this role runs. */
        public Builder role(Role role) {
            this.role = role;
            return this;
        }

        /** Margo deployments must fit the device that these DeviceCapabilities describe. */
        public Builder device(Document capabilities) {
            this.device = capabilities;
            return this;
        }

        /** Adds an ApplicationDescription. Each Margo deployment must then match one, and meet its constraints. */
        public Builder application(Document description) {
            applications.add(description);
            return this;
        }

        /** Adds a Margo deployment that is now installed, whose immutable parameters must keep their values. */
        public Builder previous(Document deployment) {
            previous.add(deployment);
            return this;
        }

        /** Each artifact link should have an entry in these RegistryCredentials, and that must not have expired. */
        public Builder credentials(Document credentials) {
            this.credentials = credentials;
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

        /** Judges Margo documents by this revision ({@code pr1}, {@code rc2} or {@code rc3}) whatever their shape. */
        public Builder revision(String revision) {
            this.revision = revision;
            return this;
        }

        /** With {@code sandbox}, warns wherever Margo's reference client reads a deployment unlike the {@code specification}. */
        public Builder client(String client) {
            this.client = client;
            return this;
        }

        /** Takes the documents of one call as one fleet, and checks each against those that it refers to. */
        public Builder together(boolean together) {
            this.together = together;
            return this;
        }

        /** Leaves out the files and folders that a glob matches, by their whole path or any tail of it. */
        public Builder exclude(String glob) {
            excluded.add(glob);
            return this;
        }

        /** Drops the findings of a rule. With {@code field.unknown}, {@code read} binds a document without its unknown fields. */
        public Builder ignore(String rule) {
            ignored.add(rule);
            return this;
        }

        /** Sets the limits for the files that the validator reads, and for patterns. A {@link Document} has had its own. */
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
         * Makes the validator.
         *
         * @throws IllegalArgumentException if a glob is malformed or the revision or the client is unknown
         */
        public Validator build() {
            Options options = new Options(
                    limits,
                    together,
                    role,
                    revision,
                    client,
                    device,
                    applications,
                    previous,
                    credentials,
                    maxConfigSize,
                    agent,
                    artifacts);
            return new Validator(new Engine(options), excluded, Set.copyOf(ignored));
        }
    }
}
