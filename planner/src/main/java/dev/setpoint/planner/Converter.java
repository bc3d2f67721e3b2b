package dev.setpoint.planner;

import dev.setpoint.planner.internal.convert.FormatConverter;
import dev.setpoint.planner.internal.convert.InPlace;
import dev.setpoint.planner.internal.convert.OwnOutput;
import dev.setpoint.planner.internal.engine.FormatConverters;
import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.EditedFile;
import dev.setpoint.schema.Limits;
import dev.setpoint.schema.Report;
import dev.setpoint.schema.spi.batch.FoundDocuments;
import dev.setpoint.schema.spi.batch.Input;
import dev.setpoint.schema.spi.batch.Parallel;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.validator.spi.engine.Engine;
import dev.setpoint.validator.spi.engine.Inspection;
import dev.setpoint.validator.spi.format.Options;
import dev.setpoint.validator.spi.format.Subject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * Rewrites documents in another revision or form of their format. What the target cannot hold is named in a warning,
 * and what it needs and is not given in an error. Immutable and thread-safe.
 *
 * <pre>{@code
 * Checked<List<Document>> converted = Converter.to("rc3").deviceId("edge-01").build().convert(deployment);
 * }</pre>
 */
public final class Converter {
    private static final RuleId OTHER_FORMAT = RuleId.of("convert.other-format");

    private final String target;
    private final FormatConverter converter;
    private final Engine engine;

    private Converter(String target, FormatConverter converter, Engine engine) {
        this.target = target;
        this.converter = converter;
        this.engine = engine;
    }

    /** Starts a converter to one of {@link #targets()}. */
    public static Builder to(String target) {
        return new Builder(target);
    }

    /** Returns the revisions and forms that documents can be converted to. */
    public static List<String> targets() {
        return FormatConverters.all(null).stream()
                .flatMap(converter -> converter.targets().stream())
                .toList();
    }

    /**
     * Converts files, and the files under folders, to YAML documents. In a folder, documents that have no such form are
     * skipped and counted.
     *
     * @throws IOException if a path does not exist; a file that cannot be read is a finding
     */
    public Checked<List<Document>> convert(Path... paths) throws IOException {
        return convert(FoundDocuments.under(paths));
    }

    public Checked<List<Document>> convert(Document document) {
        return convert(List.of(document));
    }

    /** Converts documents as one set, since a form may spread over several what another holds in one. */
    public Checked<List<Document>> convert(List<Document> documents) {
        return run(
                FoundDocuments.inputsOf(documents),
                results -> results.values().stream()
                        .flatMap(List::stream)
                        .map(tree -> OwnOutput.asYaml(tree, target))
                        .toList());
    }

    /**
     * Works out what files, and the files under folders, hold once they are converted, and writes nothing. Their comments,
     * and all text that the conversion does not touch, stay as they are.
     *
     * @return the files that change
     * @throws IOException if a path does not exist
     */
    public Checked<List<EditedFile>> convertInPlace(Path... paths) throws IOException {
        return convertInPlace(FoundDocuments.under(paths));
    }

    /** Like {@link #convertInPlace(Path...)}, for files that have been read already. Their names must differ. */
    public Checked<List<EditedFile>> convertInPlace(List<Document> documents) {
        Map<String, Document> files = new HashMap<>();
        List<Input> inputs = new ArrayList<>();
        FoundDocuments.inputsOf(documents).forEachRemaining(input -> {
            Optional<Document> file = input.read(engine.limits()).value();
            file.ifPresent(read -> files.put(input.name(), read));
            inputs.add(file.map(input::holding).orElse(input));
        });
        return run(inputs.iterator(), results -> InPlace.rewrite(files, results));
    }

    private <T> Checked<T> run(Iterator<Input> inputs, Function<Map<Subject, List<JsonNode>>, T> finish) {
        List<Inspection> inspections = new ArrayList<>();
        List<Subject> taken = new ArrayList<>();
        List<Subject> passedOver = new ArrayList<>();
        Parallel.map(inputs, input -> engine.inspect(input, false), inspection -> {
            inspections.add(inspection);
            for (Subject subject : inspection.subjects()) {
                if (converter.takes(subject)) {
                    taken.add(subject);
                } else if (subject.named()) {
                    refuse(subject);
                } else {
                    passedOver.add(subject);
                }
            }
        });
        Report checked = report(inspections, passedOver.size());
        if (checked.hasErrors()) {
            return Checked.failed(checked);
        }
        Iterator<List<JsonNode>> converted = converter.convert(taken, target).iterator();
        Map<Subject, List<JsonNode>> results = new LinkedHashMap<>();
        taken.forEach(subject -> results.put(subject, converted.next()));
        T value = finish.apply(results);
        return Checked.of(value, report(inspections, passedOver.size()));
    }

    private void refuse(Subject subject) {
        if (!subject.findings().hasErrors()) {
            subject.findings()
                    .error(
                            OTHER_FORMAT,
                            subject.root(),
                            "this kind of document cannot be converted to " + Words.quote(target),
                            "leave it out, or choose a target of its own format");
        }
    }

    private static Report report(List<Inspection> inspections, int passedOver) {
        Report all = Report.combine(inspections.stream().map(Inspection::report).toList());
        return new Report(all.documents() - passedOver, all.skipped() + passedOver, all.findings());
    }

    /** Supplies what a target needs and the documents lack. */
    public static final class Builder {
        private final String target;
        private Limits limits = Limits.DEFAULT;
        private @Nullable String agent;
        private long maxConfigSize = Options.DEFAULT_MAX_CONFIG_SIZE;
        private @Nullable String deviceId;

        private Builder(String target) {
            this.target = target;
        }

        /** Names the device for Margo deployments that name none, as those of {@code pr1} do not. */
        public Builder deviceId(String id) {
            this.deviceId = id;
            return this;
        }

        /** Sets the limits for the files that the converter reads, and for patterns. */
        public Builder limits(Limits limits) {
            this.limits = limits;
            return this;
        }

        /** Checks Ankaios manifests as if every workload had this agent. It is not written into them. */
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
         * Makes the converter.
         *
         * @throws IllegalArgumentException if the target is unknown
         */
        public Converter build() {
            FormatConverter converter = FormatConverters.all(deviceId).stream()
                    .filter(candidate -> candidate.targets().contains(target))
                    .findFirst()
                    .orElseThrow(() -> new IllegalArgumentException(
                            Words.quote(target) + " is not a target; choose " + Words.anyOf(targets())));
            Options options = Options.of(limits, maxConfigSize).withAgent(agent);
            return new Converter(target, converter, new Engine(options));
        }
    }
}
