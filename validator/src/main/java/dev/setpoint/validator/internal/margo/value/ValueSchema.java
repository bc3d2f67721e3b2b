package dev.setpoint.validator.internal.margo.value;

import dev.setpoint.schema.spi.pattern.InvalidPatternException;
import dev.setpoint.schema.spi.pattern.Patterns;
import dev.setpoint.schema.spi.pattern.Regex;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.NodeValues;
import dev.setpoint.validator.spi.names.margo.ValidationSchemaFields;
import java.math.BigDecimal;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;

/** One of a description's validation schemas, ready for many values. A constraint that is faulty itself is left out. */
public final class ValueSchema {
    private final Node node;
    private final ValueType type;
    private final Set<String> options;
    private final String choices;
    private final @Nullable Regex pattern;
    private final @Nullable String patternFault;

    private ValueSchema(Node node, ValueType type) {
        this.node = node;
        this.type = type;
        this.options = node.get(ValidationSchemaFields.OPTIONS).items().stream()
                .map(type::canonical)
                .collect(Collectors.toSet());
        this.choices = Words.anyOf(
                NodeValues.texts(node.get(ValidationSchemaFields.OPTIONS).items()));
        Regex compiled = null;
        String fault = null;
        if (type == ValueType.STRING
                && node.get(ValidationSchemaFields.REGEX_MATCH).isString()) {
            try {
                compiled = Patterns.compile(
                        node.get(ValidationSchemaFields.REGEX_MATCH).text());
            } catch (InvalidPatternException e) {
                fault = e.getMessage();
            }
        }
        this.pattern = compiled;
        this.patternFault = fault;
    }

    /** Empty if the schema has no known {@code dataType}. */
    public static Optional<ValueSchema> of(Node node) {
        return ValueType.ofDataType(node.get(ValidationSchemaFields.DATA_TYPE).text())
                .map(type -> new ValueSchema(node, type));
    }

    public Node node() {
        return node;
    }

    public String name() {
        return node.get(ValidationSchemaFields.NAME).text();
    }

    public ValueType type() {
        return type;
    }

    /** Where a schema says that {@code 1.0} is a number, nobody need be warned that YAML reads it as one. */
    public boolean settlesReadingOf(Node scalar) {
        return type == ValueType.DOUBLE
                && scalar.kind() == Node.Kind.NUMBER
                && scalar.text().contains(".");
    }

    public boolean takesList() {
        return node.get(ValidationSchemaFields.DATA_TYPE).text().startsWith("array")
                || (!options.isEmpty() && isTrue(ValidationSchemaFields.MULTISELECT));
    }

    public boolean allowsEmpty() {
        return isTrue(ValidationSchemaFields.ALLOW_EMPTY);
    }

    /** Returns why {@code regexMatch} does not compile, if it does not. */
    public Optional<String> patternFault() {
        return Optional.ofNullable(patternFault);
    }

    /** Returns a value as its {@code dataType} has it. What is not of the type, such as an empty value, stays text. */
    public JsonNode typed(Node value) {
        if (!value.isList()) {
            return type.read(value).orElseGet(() -> JsonNodeFactory.instance.stringNode(value.text()));
        }
        ArrayNode list = JsonNodeFactory.instance.arrayNode();
        value.items().forEach(item -> list.add(typed(item)));
        return list;
    }

    Optional<Regex> pattern() {
        return Optional.ofNullable(pattern);
    }

    /** Lists the options for a message. */
    String choices() {
        return choices;
    }

    boolean offers(Node scalar) {
        return options.isEmpty() || options.contains(type.canonical(scalar));
    }

    /** Returns a bound; none if it lies beyond its opposite, which is the description's mistake and no value's. */
    Optional<BigDecimal> bound(Measure measure, boolean upper) {
        return isContradictory(measure) ? Optional.empty() : NodeValues.number(node.get(measure.key(upper)));
    }

    /** Whether the minimum is above the maximum. */
    public boolean isContradictory(Measure measure) {
        Optional<BigDecimal> least = NodeValues.number(node.get(measure.key(false)));
        Optional<BigDecimal> most = NodeValues.number(node.get(measure.key(true)));
        return least.isPresent() && most.isPresent() && least.get().compareTo(most.get()) > 0;
    }

    private boolean isTrue(String key) {
        return Boolean.parseBoolean(node.get(key).text());
    }
}
