package dev.setpoint.validator.internal.ankaios;

import dev.setpoint.schema.Document;
import dev.setpoint.schema.Limits;
import dev.setpoint.schema.Severity;
import dev.setpoint.schema.spi.edit.Derive;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Spelling;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Located;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Place;
import dev.setpoint.schema.spi.tree.TextPositions;
import dev.setpoint.validator.internal.ankaios.template.Whitespace;
import dev.setpoint.validator.spi.ankaios.view.RenderedText;
import dev.setpoint.validator.spi.names.SchemaIndex;
import dev.setpoint.validator.spi.names.ankaios.WorkloadFields;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * A rendered {@code runtimeConfig} as its runtime reads it.
 *
 * @param tree absent if the text is no YAML; its positions are in the rendered text
 * @param faults why the runtime cannot read it
 * @param ignored the keys that the runtime does not know, each with its quoted name as the message
 */
record RuntimeConfig(Node tree, List<Problem> faults, List<Problem> ignored) {
    private static final RuleId UNREADABLE = RuleId.of("runtime-config.unreadable");
    private static final RuleId IGNORED = RuleId.of("runtime-config.ignored-field");

    /** Returns the schema of what a runtime reads, if Ankaios comes with that runtime. */
    static Optional<ManifestObject> kindOf(String runtime) {
        return switch (runtime) {
            case "podman", "containerd" -> Optional.of(ManifestObject.CONTAINER_CONFIG);
            case "podman-kube" -> Optional.of(ManifestObject.KUBE_CONFIG);
            default -> Optional.empty();
        };
    }

    static Node parse(String text, Limits limits, Findings findings) {
        return ManifestCheck.onlyRoot(Document.of(text, WorkloadFields.RUNTIME_CONFIG, limits), findings);
    }

    static RuntimeConfig read(String text, ManifestObject kind, Limits limits) {
        Findings reading = new Findings();
        Node written = parse(text, limits, reading);
        if (text.isBlank()) {
            Problem empty = Problem.error(
                    UNREADABLE,
                    Place.startOf(written.source()),
                    "it is empty",
                    "its fields are " + Words.allOf(kind.fields()));
            return new RuntimeConfig(written, List.of(empty), List.of());
        }
        if (reading.hasErrors()) {
            List<Problem> errors = reading.problems().stream()
                    .filter(problem -> problem.severity() == Severity.ERROR)
                    .toList();
            return new RuntimeConfig(Node.absent(written.source()), errors, List.of());
        }
        Map<String, Node> fields = new LinkedHashMap<>();
        List<Problem> ignored = new ArrayList<>();
        for (Node member : written.members()) {
            Optional<String> meant = kind.fields().contains(member.name())
                    ? Optional.of(member.name())
                    : Spelling.closest(member.name(), kind.fields());
            meant.ifPresent(
                    field -> fields.putIfAbsent(field, Derive.member(field, member, PlainScalars.quoted(member))));
            if (!kind.fields().contains(member.name())) {
                String hint = meant.map(field -> "write " + Words.quote(field))
                        .orElse("its fields are " + Words.allOf(kind.fields()));
                ignored.add(Problem.warning(IGNORED, member.key(), Words.quote(member.name()), hint)
                        .respeltAs(kind.fields()));
            }
        }
        Node tree = written.isMapping() ? Derive.mapping(fields.values(), written) : PlainScalars.quoted(written);
        SchemaIndex schema = kind == ManifestObject.KUBE_CONFIG
                ? SchemaIndex.ANKAIOS_KUBE_CONFIG
                : SchemaIndex.ANKAIOS_CONTAINER_CONFIG;
        return new RuntimeConfig(written, SchemaFaults.of(tree, schema, Limits.DEFAULT), ignored);
    }

    /** The server passes the text on unread, so these are warnings. */
    void report(RenderedText rendered, String runtime, Findings findings) {
        for (Problem fault : faults) {
            String detail = rendered.secret() ? "" : ": " + fault.message();
            String hint = rendered.secret() ? null : fault.hint();
            findings.warning(
                    UNREADABLE,
                    locate(fault.place(), rendered),
                    Words.quote(runtime) + " cannot read this `runtimeConfig`" + lineOf(fault, rendered) + detail,
                    hint != null ? hint : "`setpoint render` shows the text that the runtime gets");
        }
        for (Problem key : ignored) {
            String field = rendered.secret() && !isAsWritten(rendered) ? "a field" : "the field " + key.message();
            findings.add(Problem.warning(
                            IGNORED,
                            locate(key.place(), rendered),
                            Words.quote(runtime) + " ignores " + field + " of this `runtimeConfig`"
                                    + lineOf(key, rendered),
                            Objects.requireNonNull(key.hint()))
                    .fixedBy(
                            isAsWritten(rendered)
                                    ? key.repairs().stream()
                                            .map(repair -> repair.within(rendered.field(), offsetOf(rendered)))
                                            .toList()
                                    : List.of()));
        }
    }

    /** Returns where a place in the rendered text is written, or else the field. */
    static Located locate(Place place, RenderedText rendered) {
        if (!isAsWritten(rendered)) {
            return rendered.field().key();
        }
        int offset = offsetOf(rendered);
        return TextPositions.of(rendered.field(), offset + place.start(), offset + place.end());
    }

    private static String lineOf(Problem problem, RenderedText rendered) {
        return isAsWritten(rendered) ? "" : " (rendered line " + problem.place().line() + ")";
    }

    private static int offsetOf(RenderedText rendered) {
        return rendered.field().text().indexOf(rendered.text());
    }

    private static boolean isAsWritten(RenderedText rendered) {
        return Whitespace.trim(rendered.field().text()).equals(rendered.text());
    }
}
