package dev.setpoint.schema.internal.linkml.link;

import dev.setpoint.schema.internal.linkml.model.Names;
import dev.setpoint.schema.internal.linkml.model.Range;
import dev.setpoint.schema.internal.linkml.model.Slot;
import dev.setpoint.schema.internal.linkml.model.SlotExpression;
import dev.setpoint.schema.internal.linkml.syntax.Element;
import dev.setpoint.schema.internal.linkml.syntax.Key;
import dev.setpoint.schema.spi.model.Temporals;
import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;

/** Works out the slots of a class. Classes that have a slot alike share one result. */
final class SlotResolver {
    private static final RuleId SLOT_CLASH = RuleId.of("schema.slot-clash");

    private static final Pattern CALL = Pattern.compile("([^()]++)\\((.*)\\)", Pattern.DOTALL);

    private final Symbols symbols;
    private final SlotInducer inducer;
    private final ExpressionResolver expressions;
    private final Findings findings;
    private final Map<List<Element>, Slot> shared = new HashMap<>();
    private final Map<Element, Map<String, Slot>> byClass = new HashMap<>();

    SlotResolver(Symbols symbols, Hierarchy hierarchy, ExpressionResolver expressions, Findings findings) {
        this.symbols = symbols;
        this.inducer = new SlotInducer(symbols, hierarchy, findings);
        this.expressions = expressions;
        this.findings = findings;
    }

    Map<String, Slot> slotsOf(Element owner) {
        return byClass.computeIfAbsent(owner, this::resolveAll);
    }

    private Map<String, Slot> resolveAll(Element owner) {
        Map<String, Slot> slots = new LinkedHashMap<>();
        Map<String, Slot> byProperty = new HashMap<>();
        Map<Slot.Role, Slot> byRole = new EnumMap<>(Slot.Role.class);
        inducer.slotsOf(owner).forEach((name, layers) -> {
            boolean dependsOnOwner = layers.text(Key.IFABSENT).orElse("").startsWith("class_");
            Slot slot = dependsOnOwner
                    ? resolve(name, layers, owner)
                    : shared.computeIfAbsent(layers.nearestFirst(), same -> resolve(name, layers, owner));
            Element at = layers.nearestFirst().get(0);
            slots.put(name, slot);
            Slot replaced = byProperty.put(slot.property(), slot);
            if (replaced != null) {
                slots.remove(replaced.name());
                reportClash(at, replaced, "have the key " + Words.quote(slot.property()) + " in data", name);
            }
            if (slot.is(Slot.Role.IDENTIFIER) || slot.is(Slot.Role.KEY)) {
                Optional.ofNullable(byRole.putIfAbsent(Slot.Role.IDENTIFIER, slot))
                        .ifPresent(first -> reportClash(at, first, "identify an object", first.name()));
            }
            if (slot.is(Slot.Role.DESIGNATOR)) {
                Optional.ofNullable(byRole.putIfAbsent(Slot.Role.DESIGNATOR, slot))
                        .ifPresent(first -> reportClash(at, first, "designate the type", first.name()));
            }
        });
        return slots;
    }

    private void reportClash(Element slot, Slot other, String what, String winner) {
        findings.warning(
                SLOT_CLASH,
                slot,
                Words.allOf(List.of(other.name(), slot.name())) + " both " + what + ", and only " + Words.quote(winner)
                        + " counts",
                "change one of the two, or keep them in different classes");
    }

    private Slot resolve(String name, Layers layers, Element owner) {
        inducer.reportReplacements(layers);
        SlotExpression expression = expressions.slot(layers);
        return new Slot(
                name,
                Names.underscored(layers.text(Key.ALIAS).orElse(name)),
                expression,
                roles(layers),
                layers.value(Key.IFABSENT)
                        .flatMap(written -> defaultValue(written, layers, expression, owner))
                        .orElse(null),
                Annotations.documentation(layers.farthestFirst())
                        .linked(symbols.uriOf(named(layers)), expression.range()));
    }

    private static Set<Slot.Role> roles(Layers layers) {
        Set<Slot.Role> roles = EnumSet.noneOf(Slot.Role.class);
        for (Slot.Role role : Slot.Role.values()) {
            boolean hasRole = switch (role) {
                case IDENTIFIER -> layers.isTrue(Key.IDENTIFIER);
                case KEY -> layers.isTrue(Key.KEY);
                case DESIGNATOR -> layers.isTrue(Key.DESIGNATES_TYPE);
                case RECOMMENDED -> layers.isTrue(Key.RECOMMENDED);
                case SENSITIVE -> isAnnotated(layers, Annotations.SENSITIVE);
                case DICT_VALUE -> isAnnotated(layers, Annotations.DICT_VALUE);
            };
            if (hasRole) {
                roles.add(role);
            }
        }
        return roles;
    }

    private static boolean isAnnotated(Layers layers, String tag) {
        return layers.nearest(layer -> Annotations.isTrue(layer, tag)).isPresent();
    }

    private Optional<JsonNode> defaultValue(Node written, Layers layers, SlotExpression expression, Element owner) {
        if (written.text().equals("bnode")) {
            // A new blank node each time is no constant.
            return Optional.empty();
        }
        Matcher call = CALL.matcher(written.text());
        String function = call.matches() ? call.group(1) : "";
        String text = function.isEmpty() ? constant(written.text(), layers, owner) : argument(function, call.group(2));
        Optional<JsonNode> value = typed(text, function, expression.range());
        if (value.isEmpty()) {
            findings.warning(
                    SchemaValueCheck.INVALID_VALUE,
                    written,
                    "the default " + findings.quote(written) + " does not fit the slot's range, and is ignored",
                    "write it as `string(text)`, `int(5)`, `float(0.5)`, `true` or `EnumName(VALUE)`");
        }
        return expression.members().multivalued()
                ? value.map(one -> JsonNodeFactory.instance.arrayNode().add(one))
                : value;
    }

    /** Returns the definition that gives a slot its URI. */
    private Element named(Layers layers) {
        return layers.nearest(Key.SLOT_URI)
                .or(() -> symbols.topLevelSlot(layers.nearestFirst().get(0).name()))
                .orElse(layers.nearestFirst().get(0));
    }

    private String constant(String word, Layers layers, Element owner) {
        Element slot = named(layers);
        return switch (word) {
            case "class_curie" -> symbols.curieOf(owner);
            case "class_uri" -> symbols.uriOf(owner);
            case "slot_curie" -> symbols.curieOf(slot);
            case "slot_uri" -> symbols.uriOf(slot);
            case "default_range" -> expressions.defaultRange(slot).orElse("string");
            case "default_ns" -> symbols.fileOf(slot).text(Key.DEFAULT_PREFIX).orElse("");
            default -> word;
        };
    }

    /** The text of {@code string(…)} stands as it is; the other functions may quote theirs. */
    private static String argument(String function, String written) {
        return function.equals("string")
                ? written
                : ValueConstraints.literal(written)
                        .filter(JsonNode::isString)
                        .map(JsonNode::asString)
                        .orElse(written);
    }

    private static Optional<JsonNode> typed(String text, String function, @Nullable Range range) {
        JsonNode string = JsonNodeFactory.instance.stringNode(text);
        Optional<JsonNode> literal = ValueConstraints.literal(text);
        if (range instanceof Range.OfEnum values) {
            return Optional.of(string)
                    .filter(value -> values.open() || values.values().containsKey(text));
        }
        return switch (range instanceof Range.OfType type ? String.valueOf(type.jsonType()) : "") {
            case "string" -> Optional.of(string).filter(value -> isWellFormed(text, range));
            case "boolean" -> literal.filter(JsonNode::isBoolean);
            case "number" -> literal.filter(JsonNode::isNumber);
            case "integer" -> literal.filter(JsonNode::isIntegralNumber);
            default -> Optional.of(function.equals("string") ? string : literal.orElse(string));
        };
    }

    /** Generated getters parse dates and times, so a default such as {@code datetime(now)} must not reach them. */
    private static boolean isWellFormed(String text, @Nullable Range range) {
        return !(range instanceof Range.OfType type) || Temporals.isWellFormed(text, String.valueOf(type.builtIn()));
    }
}
