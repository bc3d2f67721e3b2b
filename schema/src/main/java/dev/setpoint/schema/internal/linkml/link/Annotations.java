package dev.setpoint.schema.internal.linkml.link;

import dev.setpoint.schema.internal.linkml.model.DeclaredAdvice;
import dev.setpoint.schema.internal.linkml.model.Documentation;
import dev.setpoint.schema.internal.linkml.syntax.Element;
import dev.setpoint.schema.internal.linkml.syntax.Key;
import dev.setpoint.schema.internal.linkml.syntax.Literals;
import dev.setpoint.schema.internal.linkml.syntax.Metaclass;
import dev.setpoint.schema.spi.model.Provenance;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Trees;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import tools.jackson.databind.JsonNode;

/** Reads the annotations that mean something to Setpoint. */
final class Annotations {
    static final String RULE_ID = "rule_id";
    static final String SEVERITY = "severity";
    static final String SENSITIVE = "sensitive";
    static final String DICT_VALUE = "simple_dict_value";

    private static final String HINT = "hint";
    private static final String EXPECTED = "expected";
    private static final String EXTRA_KEYS = "extra_keys";
    private static final String VALUE_SLOT = "value_slot";

    /** Those that pass from a slot to its children, along with the constraints that they are about. */
    static final Set<String> INHERITED = Set.of(RULE_ID, HINT, EXPECTED, SEVERITY, SENSITIVE);

    private static final Set<String> READ =
            Set.of(RULE_ID, HINT, EXPECTED, SEVERITY, SENSITIVE, DICT_VALUE, EXTRA_KEYS, VALUE_SLOT);

    private Annotations() {}

    static DeclaredAdvice advice(Element element) {
        if (element.table(Key.ANNOTATIONS).isEmpty()) {
            return DeclaredAdvice.NONE;
        }
        return new DeclaredAdvice(
                text(element, RULE_ID).filter(SchemaValueCheck::isRuleId).orElse(null),
                text(element, HINT).orElse(null),
                text(element, EXPECTED).orElse(null),
                text(element, SEVERITY).filter("warning"::equalsIgnoreCase).isPresent());
    }

    /** Returns the documentation of some definitions together; a later one has the last word. */
    static Documentation documentation(List<Element> definitions) {
        String description = null;
        boolean deprecated = false;
        Map<String, JsonNode> annotations = new LinkedHashMap<>();
        for (Element definition : definitions) {
            description = definition.text(Key.DESCRIPTION).map(String::strip).orElse(description);
            deprecated |= definition
                    .value(Key.DEPRECATED)
                    .map(reason -> Literals.flag(reason).orElse(true))
                    .orElse(false);
            definition.table(Key.ANNOTATIONS).forEach((tag, value) -> {
                if (!READ.contains(tag)) {
                    annotations.put(tag, Trees.toJson(value));
                }
            });
        }
        return new Documentation(
                description, deprecated, annotations, definitions.isEmpty() ? null : provenance(definitions));
    }

    /** Takes the definitions of one element, the nearest last. */
    static Provenance provenance(List<Element> definitions) {
        List<Node> bodies = new ArrayList<>();
        definitions.forEach(definition -> bodies.add(0, definition.body()));
        return new Provenance(definitions.get(definitions.size() - 1).place(), bodies, null, null);
    }

    static boolean isTrue(Element element, String tag) {
        return scalar(element, tag).flatMap(Literals::flag).orElse(false);
    }

    /** Whether a schema file asks that its patterns mean what they do in JSON Schema, and not what they do in Python. */
    static boolean hasEcmaScriptPatterns(Element file) {
        return text(file, "patterns").filter("ecmascript"::equalsIgnoreCase).isPresent();
    }

    /** Returns the pattern of a class's extra keys. */
    static Optional<Node> extraKeys(Element definition) {
        return definition.kind() == Metaclass.CLASS ? scalar(definition, EXTRA_KEYS) : Optional.empty();
    }

    /** Returns the name of the attribute that says what a value of the class is, which makes the class a union. */
    static Optional<Node> valueSlot(Element definition) {
        return scalar(definition, VALUE_SLOT);
    }

    private static Optional<String> text(Element element, String tag) {
        return scalar(element, tag).map(value -> value.text().strip());
    }

    private static Optional<Node> scalar(Element element, String tag) {
        return Optional.ofNullable(element.table(Key.ANNOTATIONS).get(tag)).filter(Node::isScalar);
    }
}
