package dev.setpoint.schema.internal.linkml.link;

import dev.setpoint.schema.internal.linkml.model.Constraint;
import dev.setpoint.schema.internal.linkml.model.Range;
import dev.setpoint.schema.internal.linkml.syntax.Element;
import dev.setpoint.schema.internal.linkml.syntax.Key;
import dev.setpoint.schema.internal.linkml.syntax.Literals;
import dev.setpoint.schema.internal.linkml.syntax.Metaclass;
import dev.setpoint.schema.spi.report.CommonRules;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Trees;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;

/** Reads the constraints that compare a value with something that the schema states. */
final class ValueConstraints {
    private final Symbols symbols;
    private final Hierarchy hierarchy;
    private final EnumResolver enums;
    private final PatternResolver patterns;
    private final Findings findings;

    ValueConstraints(
            Symbols symbols, Hierarchy hierarchy, EnumResolver enums, PatternResolver patterns, Findings findings) {
        this.symbols = symbols;
        this.hierarchy = hierarchy;
        this.enums = enums;
        this.patterns = patterns;
        this.findings = findings;
    }

    /** Returns what one layer adds: the tightest bounds count, and otherwise the nearest layer's word. */
    List<Constraint> of(Element layer, Layers layers, @Nullable Range range) {
        List<Constraint> constraints = new ArrayList<>();
        if (layers.decidesPattern(layer)) {
            patterns.of(layer).forEach(pattern -> constraints.add(new Constraint.Matches(pattern)));
        }
        tightest(layer, layers, Key.MINIMUM_VALUE, Comparator.naturalOrder())
                .ifPresent(bound -> constraints.add(new Constraint.AtLeast(bound)));
        tightest(layer, layers, Key.MAXIMUM_VALUE, Comparator.reverseOrder())
                .ifPresent(bound -> constraints.add(new Constraint.AtMost(bound)));
        if (isText(range)) {
            reportIdleBounds(layer);
        }
        if (layers.decides(layer, Key.EQUALS_STRING)) {
            String text = layer.text(Key.EQUALS_STRING).orElseThrow();
            constraints.add(new Constraint.Equals(JsonNodeFactory.instance.stringNode(text)));
        }
        if (layers.decides(layer, Key.EQUALS_NUMBER)) {
            number(layer, Key.EQUALS_NUMBER)
                    .ifPresent(value -> constraints.add(new Constraint.Equals(Trees.number(value))));
        }
        if (layers.decides(layer, Key.EQUALS_STRING_IN)) {
            constraints.add(new Constraint.Among(layer.texts(Key.EQUALS_STRING_IN)));
        }
        if (layers.decides(layer, Key.ENUM_RANGE)) {
            layer.child(Key.ENUM_RANGE)
                    .map(enums::valuesOf)
                    .filter(values -> !values.open())
                    .ifPresent(values -> constraints.add(
                            new Constraint.Among(List.copyOf(values.listed().keySet()))));
        }
        if (layers.decides(layer, Key.SUBPROPERTY_OF)) {
            subproperties(layer.value(Key.SUBPROPERTY_OF).orElseThrow(), range).ifPresent(constraints::add);
        }
        return constraints;
    }

    /** Returns the value of an {@code equals_expression} that is only a literal, such as {@code 'a'} or {@code True}. */
    static Optional<JsonNode> literal(String expression) {
        String text = expression.strip();
        if (text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false")) {
            return Optional.of(JsonNodeFactory.instance.booleanNode(Boolean.parseBoolean(text)));
        }
        if (text.matches("'[^'\\\\]*+'|\"[^\"\\\\]*+\"")) {
            return Optional.of(JsonNodeFactory.instance.stringNode(text.substring(1, text.length() - 1)));
        }
        return Literals.number(text).map(Trees::number);
    }

    private Optional<Constraint> subproperties(Node name, @Nullable Range range) {
        Optional<Element> top = symbols.find(Metaclass.SLOT, name.text());
        if (top.isEmpty()) {
            return Optional.empty();
        }
        if (!(range instanceof Range.OfType type) || !"string".equals(type.jsonType())) {
            findings.warning(
                    CommonRules.SCHEMA_NOT_ENFORCED,
                    name,
                    "`subproperty_of` is not enforced, because the slot's range is not a type of text",
                    "use `range: uriorcurie` for a slot that names slots, or `is_a` for one that refines a slot");
            return Optional.empty();
        }
        return Optional.of(new Constraint.Among(hierarchy.descendants(top.get()).stream()
                .flatMap(slot -> symbols.spellings(slot, type.builtIn()).stream())
                .toList()));
    }

    private static boolean isText(@Nullable Range range) {
        return range instanceof Range.OfEnum
                || (range instanceof Range.OfType type && "string".equals(type.jsonType()) && !type.isAssumed());
    }

    private void reportIdleBounds(Element layer) {
        for (Key key : List.of(Key.MINIMUM_VALUE, Key.MAXIMUM_VALUE)) {
            if (number(layer, key).isPresent()) {
                findings.warning(
                        CommonRules.SCHEMA_NOT_ENFORCED,
                        layer.value(key).orElseThrow(),
                        "`" + key + "` is not enforced where the slot's range is text",
                        "give the slot a range such as `integer` or `float`");
            }
        }
    }

    /** Returns a layer's bound, unless another layer has a tighter one or a nearer layer has the same. */
    private static Optional<BigDecimal> tightest(
            Element layer, Layers layers, Key key, Comparator<BigDecimal> tighter) {
        return number(layer, key)
                .filter(bound -> layers.nearestFirst().stream()
                        .filter(other -> number(other, key).isPresent())
                        .reduce((nearer, farther) -> tighter.compare(
                                                number(farther, key).orElseThrow(),
                                                number(nearer, key).orElseThrow())
                                        > 0
                                ? farther
                                : nearer)
                        .equals(Optional.of(layer)));
    }

    private static Optional<BigDecimal> number(Element layer, Key key) {
        return layer.text(key).flatMap(Literals::number);
    }
}
