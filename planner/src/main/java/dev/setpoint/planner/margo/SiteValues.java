package dev.setpoint.planner.margo;

import dev.setpoint.planner.internal.margo.ParameterWriter;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.Limits;
import dev.setpoint.schema.spi.read.ParsedDocument;
import dev.setpoint.schema.spi.report.CommonRules;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Hints;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Scalars;
import dev.setpoint.schema.spi.tree.Source;
import dev.setpoint.validator.spi.margo.view.Description;
import dev.setpoint.validator.spi.margo.view.Parameter;
import dev.setpoint.validator.spi.margo.view.Provider;
import dev.setpoint.validator.spi.margo.view.Settings;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import tools.jackson.databind.JsonNode;

/** The values that a site gives an application's parameters, over the defaults of its description. */
final class SiteValues {
    private static final String ASSIGNMENTS = "--set";

    private final Description description;
    private final List<String> names;
    private final Settings settings;
    private final Limits limits;
    private final Findings findings;
    private final Map<String, Node> given = new LinkedHashMap<>();
    private final Set<String> misspelt = new HashSet<>();
    private boolean allWereRead = true;

    SiteValues(Description description, Limits limits, Findings findings) {
        this.description = description;
        this.names = description.parameters().stream().map(Parameter::name).toList();
        this.settings = new Settings(description);
        this.limits = limits;
        this.findings = findings;
    }

    void addAll(Document values) {
        Node root = ParsedDocument.onlyRoot(values, findings);
        allWereRead &= root.isMapping();
        if (root.exists() && !root.isMapping()) {
            findings.conceal(root);
            findings.error(
                    CommonRules.VALUE_TYPE,
                    root,
                    "the values are not a mapping",
                    "write one `name: value` for each parameter");
        }
        root.members().forEach(value -> add(value.key(), value));
    }

    /** Takes the text as it is, except that a parameter of several values reads it as a list, {@code [a, b]}. */
    void add(String name, String text) {
        Source source = new Source(ASSIGNMENTS, name + "=" + text);
        int end = name.length() + 1 + text.length();
        Node key = Node.scalar(Node.Kind.STRING, Node.Style.QUOTED, name, source, 0, name.length());
        Node value = Node.scalar(kindOf(name, text), Node.Style.QUOTED, text, source, name.length() + 1, end);
        Node.mapping(List.of(value.under(key)), source, 0, end);
        if (settings.takesList(name)) {
            Findings ofReading = new Findings();
            Node list = ParsedDocument.onlyRoot(Document.of(text, ASSIGNMENTS, limits), ofReading);
            value = (list.isList() && !ofReading.hasErrors()) ? list : value;
        }
        add(key, value);
    }

    /** Holds each value that was given, and not overridden, to its validation schemas. */
    void check() {
        BiConsumer<String, Node> check = settings.valueCheck(limits, findings);
        given.forEach((name, value) -> {
            if (value.isMapping() || !value.items().stream().allMatch(Node::isScalar)) {
                findings.error(
                        CommonRules.VALUE_TYPE,
                        value,
                        "the value of " + Words.quote(name) + " is neither a scalar nor a list of them",
                        "write text, a number, a boolean or a list of those");
            } else {
                check.accept(name, value);
            }
        });
    }

    /** Returns a parameter's value as a deployment writes it, or reports that it has none and needs one. */
    Optional<JsonNode> valueOf(Parameter parameter, Provider provider) {
        String name = parameter.name();
        Node value = given.get(name);
        if (value == null && parameter.value().hasValue() && !settings.needsValue(name)) {
            value = parameter.value();
        }
        if (value != null) {
            return Optional.of(new ParameterWriter(settings, provider, findings).write(name, value));
        }
        if (allWereRead && !misspelt.contains(name)) {
            reportMissing(parameter);
        }
        return Optional.empty();
    }

    /** Bare text has no type. Where neither a schema nor a default gives it one, it gets that of {@code helm --set}. */
    private Node.Kind kindOf(String name, String text) {
        Parameter parameter = description.parameter(name);
        boolean isText = settings.hasSchema(name)
                || (parameter.isFilled() && parameter.value().isString());
        return !isText && text.matches("true|false|0|-?[1-9][0-9]{0,14}") ? Scalars.kindOf(text) : Node.Kind.STRING;
    }

    private void add(Node key, Node value) {
        String name = key.text();
        boolean known = description.parameterMap().has(name);
        // A name that is misspelt no longer shows whether its value is a secret.
        if (!known || settings.looksSecret(name)) {
            findings.conceal(value);
        }
        if (known) {
            given.put(name, value);
            return;
        }
        Hints.closest(name, names, findings).ifPresent(misspelt::add);
        findings.error(
                Parameter.UNKNOWN,
                key,
                Words.quote(name) + " is not a parameter of "
                        + Words.quote(description.id().text()),
                Hints.choice(name, names, findings));
    }

    private void reportMissing(Parameter parameter) {
        String name = parameter.name();
        String message = "parameter " + Words.quote(name) + " has no default and is given no value";
        String hint = "give it one in --values, or with " + Words.quote("--set " + name + "=VALUE");
        if (settings.needsValue(name)) {
            findings.error(Parameter.MISSING, parameter.node(), message, hint);
        } else if (!settings.hasSchema(name)) {
            findings.warning(Parameter.MISSING, parameter.node(), message + ", so it is left out", hint);
        }
    }
}
