package dev.setpoint.validator.spi.margo.view;

import dev.setpoint.schema.Limits;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Secrets;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.NodeValues;
import dev.setpoint.validator.internal.margo.value.ValueCheck;
import dev.setpoint.validator.internal.margo.value.ValueSchema;
import dev.setpoint.validator.internal.margo.value.ValueType;
import dev.setpoint.validator.spi.names.margo.SettingFields;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import tools.jackson.databind.JsonNode;

/** What a description says of each parameter's value, indexed once for all of its deployments. Thread-safe. */
public final class Settings {
    private static final RuleId IMMUTABLE = RuleId.of("parameter.immutable");

    private final Description description;
    private final Map<String, ValueSchema> schemas = new LinkedHashMap<>();
    private final Map<String, Set<ValueSchema>> byParameter = new HashMap<>();
    private final Set<String> immutable = new LinkedHashSet<>();

    public Settings(Description description) {
        this.description = description;
        for (Node node : description.schemaList().items()) {
            ValueSchema.of(node).ifPresent(schema -> schemas.putIfAbsent(schema.name(), schema));
        }
        for (Node setting : description.settings()) {
            String parameter = setting.get(SettingFields.PARAMETER).text();
            ValueSchema schema = schemas.get(setting.get(SettingFields.SCHEMA).text());
            if (schema != null) {
                byParameter
                        .computeIfAbsent(parameter, name -> new LinkedHashSet<>())
                        .add(schema);
            }
            if (Boolean.parseBoolean(setting.get(SettingFields.IMMUTABLE).text())) {
                immutable.add(parameter);
            }
        }
    }

    public Collection<ValueSchema> schemas() {
        return Collections.unmodifiableCollection(schemas.values());
    }

    /** Returns the schemas that a parameter's value must pass: one for each of its settings. */
    private Collection<ValueSchema> schemasOf(String parameter) {
        return byParameter.getOrDefault(parameter, Set.of());
    }

    /** Returns the schema that gives a parameter its type, if it has a setting. */
    private Optional<ValueSchema> schemaOf(String parameter) {
        return schemasOf(parameter).stream().findFirst();
    }

    /** Whether a setting gives the parameter a validation schema. */
    public boolean hasSchema(String parameter) {
        return byParameter.containsKey(parameter);
    }

    public boolean takesList(String parameter) {
        return schemaOf(parameter).filter(ValueSchema::takesList).isPresent();
    }

    /** Returns a value as its {@code dataType} has it, if the parameter has one. */
    public Optional<JsonNode> typed(String parameter, Node value) {
        return schemaOf(parameter).map(schema -> schema.typed(value));
    }

    /** Returns a check of one document's values, which takes a parameter's name and its value. */
    public BiConsumer<String, Node> valueCheck(Limits limits, Findings findings) {
        ValueCheck check = new ValueCheck(this::looksSecret, limits, findings);
        return (parameter, value) -> check.check(parameter, value, schemasOf(parameter));
    }

    public Set<String> immutableParameters() {
        return Collections.unmodifiableSet(immutable);
    }

    /** Words the error for an immutable parameter whose value changes. */
    public Problem immutableChanged(String parameter, Node at, Node before, Node after, Findings findings) {
        if (looksSecret(parameter)) {
            List.of(before, after).forEach(findings::conceal);
        }
        return Problem.error(
                IMMUTABLE,
                at,
                "parameter " + Words.quote(parameter) + " is immutable, but changes from " + findings.quote(before)
                        + " to " + findings.quote(after),
                "keep the value at " + NodeValues.where(before) + ", or install anew under another id");
    }

    /** Whether a deployment must give a value: there is no default, and a setting forbids an empty one. */
    public boolean needsValue(String parameter) {
        return !description.parameter(parameter).isFilled()
                && schemasOf(parameter).stream().anyMatch(schema -> !schema.allowsEmpty());
    }

    /** Whether the parameter's name, targets or validation schema suggest a secret. */
    public boolean looksSecret(String parameter) {
        return Secrets.looksSecret(parameter)
                || description.parameter(parameter).looksSecret()
                || schemasOf(parameter).stream()
                        .anyMatch(schema -> Secrets.looksSecret(schema.name())
                                || Boolean.parseBoolean(
                                        schema.node().get("sensitive").text()));
    }

    /** Whether two values of a parameter mean the same, as {@code 120} and {@code "120"} do. */
    public boolean sameValue(String parameter, Node a, Node b) {
        ValueType type = schemaOf(parameter).map(ValueSchema::type).orElse(ValueType.STRING);
        return canonical(a, type).equals(canonical(b, type));
    }

    private static List<String> canonical(Node value, ValueType type) {
        boolean filled = value.isScalar() && !value.text().isEmpty();
        return filled
                ? List.of(type.canonical(value))
                : value.items().stream().map(type::canonical).toList();
    }
}
