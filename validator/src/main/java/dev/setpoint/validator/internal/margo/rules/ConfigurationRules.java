package dev.setpoint.validator.internal.margo.rules;

import static dev.setpoint.validator.spi.names.margo.rc3.ApplicationDescriptionFields.PARAMETERS;

import dev.setpoint.schema.Limits;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Hints;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Soundness;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.NodeValues;
import dev.setpoint.validator.internal.margo.value.Measure;
import dev.setpoint.validator.internal.margo.value.ValueSchema;
import dev.setpoint.validator.internal.margo.value.ValueType;
import dev.setpoint.validator.spi.margo.view.Description;
import dev.setpoint.validator.spi.margo.view.Parameter;
import dev.setpoint.validator.spi.margo.view.Settings;
import dev.setpoint.validator.spi.names.margo.SettingFields;
import dev.setpoint.validator.spi.names.margo.ValidationSchemaFields;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;

/** A description's settings resolve, its validation schemas can be met, and its defaults meet them. */
final class ConfigurationRules {
    private static final RuleId UNKNOWN_PARAMETER = RuleId.of("setting.unknown-parameter");
    private static final RuleId UNKNOWN_SCHEMA = RuleId.of("setting.unknown-schema");
    private static final RuleId BOUNDS = RuleId.of("validation-schema.bounds");
    private static final RuleId PATTERN = RuleId.of("validation-schema.pattern");
    private static final RuleId MISTYPED = RuleId.of("validation-schema.type");

    private ConfigurationRules() {}

    static void check(Description description, Settings settings, Limits limits, Findings findings) {
        checkReferences(description, findings);
        settings.schemas().forEach(schema -> checkSchema(schema, findings));
        BiConsumer<String, Node> values = settings.valueCheck(limits, findings);
        for (Parameter parameter : description.parameters()) {
            if (parameter.isFilled()) {
                values.accept(parameter.name(), parameter.value());
            }
        }
    }

    /** Where a declaration is itself nameless or misspelt, a name that is not found may well be its. */
    private static void checkReferences(Description description, Findings findings) {
        Node parameters = description.parameterMap();
        boolean noneMeant = !parameters.hasValue()
                && !Soundness.misspeltIn(description.root(), PARAMETERS, findings)
                        .exists();
        if (parameters.isMapping() || noneMeant) {
            List<Node> names = parameters.members().stream().map(Node::key).toList();
            resolve(description, SettingFields.PARAMETER, names, UNKNOWN_PARAMETER, "a parameter", findings);
        }
        List<Node> schemas = description.schemaList().items().stream()
                .map(schema -> schema.get(ValidationSchemaFields.NAME))
                .toList();
        if (description.schemaList().isList() && schemas.stream().allMatch(Node::isString)) {
            resolve(description, SettingFields.SCHEMA, schemas, UNKNOWN_SCHEMA, "a validation schema", findings);
        }
    }

    private static void resolve(
            Description description, String field, List<Node> names, RuleId rule, String noun, Findings findings) {
        Set<String> declared = new LinkedHashSet<>(NodeValues.texts(names));
        for (Node setting : description.settings()) {
            Node name = setting.get(field);
            if (Soundness.isSoundText(name, findings) && !declared.contains(name.text())) {
                findings.add(Problem.error(
                                rule,
                                name,
                                findings.quote(name) + " is not " + noun + " of this application",
                                Hints.choice(name.text(), declared, findings))
                        .respeltAs(declared));
            }
        }
    }

    private static void checkSchema(ValueSchema schema, Findings findings) {
        Node node = schema.node();
        for (Measure measure : Measure.values()) {
            Node least = node.get(measure.key(false));
            Node most = node.get(measure.key(true));
            if (schema.isContradictory(measure) && !findings.hasErrorAt(least) && !findings.hasErrorAt(most)) {
                findings.error(
                        BOUNDS,
                        least,
                        Words.quote(least.name()) + " of " + findings.quote(least) + " is above "
                                + Words.quote(most.name()) + " of " + findings.quote(most),
                        "swap or correct them; no value can meet both");
            }
        }
        Node pattern = node.get(ValidationSchemaFields.REGEX_MATCH);
        schema.patternFault()
                .filter(fault -> !findings.hasErrorAt(pattern))
                .ifPresent(fault -> findings.error(
                        PATTERN,
                        pattern,
                        findings.quote(pattern) + " is not a regular expression: " + fault,
                        "correct it, with a backslash before a character that is meant literally"));
        List<Node> typed =
                new ArrayList<>(node.get(ValidationSchemaFields.OPTIONS).items());
        if (schema.type() == ValueType.INTEGER) {
            typed.addAll(
                    List.of(node.get(ValidationSchemaFields.MIN_VALUE), node.get(ValidationSchemaFields.MAX_VALUE)));
        }
        for (Node value : typed) {
            if (schema.settlesReadingOf(value)) {
                findings.dismissWarnings(value);
            }
            if (value.isScalar()
                    && !findings.hasErrorAt(value)
                    && schema.type().read(value).isEmpty()) {
                findings.dismissWarnings(value);
                findings.error(
                        MISTYPED,
                        value,
                        findings.quote(value) + " is not " + schema.type().phrase()
                                + ", as the schema's `dataType` asks",
                        "correct it, or change `dataType`");
            }
        }
    }
}
