package dev.setpoint.validator.internal.margo.artifact;

import dev.setpoint.schema.Finding;
import dev.setpoint.schema.spi.report.CommonRules;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.JsonPointers;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.chart.Chart;
import dev.setpoint.validator.spi.chart.KnownValue;
import dev.setpoint.validator.spi.margo.view.Component;
import dev.setpoint.validator.spi.margo.view.HelmSet;
import dev.setpoint.validator.spi.margo.view.Parameter;
import dev.setpoint.validator.spi.margo.view.Step;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** The values that the parameters make pass the chart's schemas, and have the shapes of its defaults. */
final class ValuesCheck {
    private static final RuleId SCHEMA = RuleId.of("chart.values-schema");
    private static final RuleId SHAPE = RuleId.of("chart.value-shape");
    private static final RuleId TEXT_FALSE = RuleId.of("chart.false-as-text");

    /** A few list indexes can fill the memory with nulls. Rendering refuses those, and here they end the check. */
    private static final int MOST_PADDING = 1_000;

    private final Chart chart;
    private final Component component;
    private final List<Assignment> assignments;
    private final ParameterSet parameters;
    private final Findings findings;
    private final JsonNode defaults;

    ValuesCheck(
            Chart chart,
            Component component,
            List<Assignment> assignments,
            ParameterSet parameters,
            Findings findings) {
        this.chart = chart;
        this.component = component;
        this.assignments = assignments;
        this.parameters = parameters;
        this.findings = findings;
        this.defaults = chart.defaults();
    }

    void run() {
        List<Finding> violations = violations(parameters::rendered);
        if (!violations.isEmpty()) {
            Set<String> eitherWay = violations(parameters::asWritten).stream()
                    .map(Finding::pointer)
                    .collect(Collectors.toSet());
            violations.forEach(violation -> report(violation, eitherWay.contains(violation.pointer())));
        }
        for (Assignment assignment : assignments) {
            if (!findings.hasErrorAt(assignment.pointer())) {
                checkShape(assignment);
            }
        }
    }

    private List<Finding> violations(Function<Parameter, JsonNode> typing) {
        ObjectNode values = JsonNodeFactory.instance.objectNode();
        int padding = 0;
        for (Assignment assignment : assignments) {
            if (parameters.isKnown(assignment.parameter())) {
                padding += HelmSet.put(values, assignment.path(), typing.apply(assignment.parameter()));
            } else if (parameters.ofDescription()
                    && defaults.at(assignment.jsonPointer()).asString("").isEmpty()) {
                // A deployment will give the value, so its key is not missing.
                padding += HelmSet.put(values, assignment.path(), JsonNodeFactory.instance.stringNode(""));
            }
            if (padding > MOST_PADDING) {
                return List.of();
            }
        }
        return chart.violations(values);
    }

    private void report(Finding violation, boolean eitherWay) {
        Optional<Assignment> cause = causeOf(violation);
        boolean unknownField = violation.rule().equals(CommonRules.FIELD_UNKNOWN.name());
        if (!unknownField
                && cause.filter(known -> !parameters.isKnown(known.parameter())).isPresent()) {
            return;
        }
        String where = violation.pointer().isEmpty()
                ? ""
                : " at " + Words.quote(String.join(".", JsonPointers.tokens(violation.pointer())));
        findings.error(
                SCHEMA,
                cause.map(Assignment::pointer).orElse(component.name()),
                "the values break the schema of the chart " + Words.quote(violation.file()) + where + ": "
                        + withoutSecrets(violation.message()).replaceFirst("^the document", "their top level"),
                eitherWay
                        ? cause.isEmpty() || violation.hint() == null || isAboutType(violation)
                                ? "set what the chart's `values.schema.json` asks for, with a parameter of that `dataType`"
                                : withoutSecrets(violation.hint())
                        : "the value passes as text but not as `helm --set` types it, so give it a `dataType`");
    }

    /** The schema's own hint would be about quotes in a file that the user never sees. */
    private static boolean isAboutType(Finding violation) {
        return violation.rule().equals(CommonRules.VALUE_TYPE.name());
    }

    /** Returns the parameter that wrote the faulty value, or else one that made the mapping or list at fault. */
    private Optional<Assignment> causeOf(Finding violation) {
        String at = violation.pointer() + "/";
        // A list that is given replaces the default one, so what its items lack is not for want of a default.
        boolean lackOfDefaults = violation.rule().equals(CommonRules.FIELD_MISSING.name())
                && defaults.at(violation.pointer()).isObject()
                && !at.matches(".*/\\d+/.*");
        return assignments.stream()
                .filter(assignment -> at.startsWith(assignment.jsonPointer() + "/"))
                .findFirst()
                .or(() -> assignments.stream()
                        .filter(assignment ->
                                !lackOfDefaults && assignment.jsonPointer().startsWith(at))
                        .max(Comparator.comparing(assignment -> parameters.isKnown(assignment.parameter()))));
    }

    private String withoutSecrets(String text) {
        String hidden = text;
        for (Assignment assignment : assignments) {
            Node value = assignment.parameter().value();
            for (Node scalar : value.isList() ? value.items() : List.of(value)) {
                hidden =
                        scalar.isScalar() ? hidden.replace(Words.quote(scalar.text()), findings.quote(scalar)) : hidden;
            }
        }
        return hidden;
    }

    private void checkShape(Assignment assignment) {
        List<Step> path = assignment.path();
        JsonNode fallback = defaults;
        for (int depth = 0; depth < path.size(); depth++) {
            if (isScalar(fallback)) {
                warnOverScalar(assignment, path.subList(0, depth), path.get(depth) instanceof Step.Index, fallback);
                return;
            }
            fallback = path.get(depth) instanceof Step.Key key ? fallback.path(key.name()) : fallback.path(0);
        }
        Parameter parameter = assignment.parameter();
        if (!parameters.isKnown(parameter) && !parameters.hasDataType(parameter)) {
            return;
        }
        JsonNode value = parameters.rendered(parameter);
        if (value.isArray() && isScalar(fallback)) {
            warnOverScalar(assignment, path, true, fallback);
        } else if (isScalar(value) && fallback.isContainer() && !isYamlForTpl(value, path)) {
            warn(assignment, path, "a scalar", fallback.isArray() ? "a list" : "a mapping");
        } else if (fallback.isBoolean()
                && parameters.asWritten(parameter).isString()
                && parameter.value().text().equalsIgnoreCase("false")) {
            findings.warning(
                    TEXT_FALSE,
                    assignment.pointer(),
                    "parameter " + Words.quote(parameter.name()) + " is the text `false` where the chart has a boolean,"
                            + " and a template takes any text as true",
                    "write it without quotes, and give it the `dataType` `boolean`");
        }
    }

    /** An empty default often means "none", for a value that the templates take in several shapes. */
    private void warnOverScalar(Assignment assignment, List<Step> path, boolean isList, JsonNode fallback) {
        boolean takesMore = isYamlForTpl(fallback, path)
                || UnreadPointers.at(chart, path).stream()
                        .anyMatch(value -> !value.keys().isEmpty()
                                || value.others().isPresent()
                                || (value.isKindTested() && fallback.asString().isEmpty()));
        if (!takesMore) {
            warn(assignment, path, isList ? "a list" : "a mapping", "a scalar");
        }
    }

    /** Many charts take a mapping or a list as text too, if that text is YAML or a template. */
    private boolean isYamlForTpl(JsonNode value, List<Step> path) {
        return Stream.of("{", "[", ": ", "- ").anyMatch(value.asString()::contains)
                && UnreadPointers.at(chart, path).stream().anyMatch(KnownValue::isKindTested);
    }

    private void warn(Assignment assignment, List<Step> path, String written, String expected) {
        findings.warning(
                SHAPE,
                assignment.pointer(),
                "parameter " + Words.quote(assignment.parameter().name()) + " makes "
                        + Words.quote(Assignment.spell(path)) + " " + written + ", where the chart "
                        + Words.quote(chart.name()) + " has " + expected,
                expected.equals("a scalar") ? "give it one plain value" : "point at one of the values inside it");
    }

    private static boolean isScalar(JsonNode value) {
        return value.isValueNode() && !value.isNull();
    }
}
