package dev.setpoint.schema.internal.linkml.syntax;

import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.Problem;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Spelling;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.tree.Node;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Reads one file's tree into elements, and reports unknown keys and values of the wrong form. */
final class Parser {
    private static final RuleId UNKNOWN_KEY = RuleId.of("schema.unknown-key");
    private static final RuleId WRONG_FORM = RuleId.of("schema.wrong-form");
    private static final Map<Metaclass, Set<String>> ALLOWED_KEYS = new ConcurrentHashMap<>();

    private final Origin origin;
    private final Findings findings;

    Parser(Origin origin, Findings findings) {
        this.origin = origin;
        this.findings = findings;
    }

    Element schema(Node root) {
        if (root.exists() && !root.isMapping()) {
            findings.error(
                    WRONG_FORM,
                    root,
                    "a schema must be a mapping, but this is " + findings.quote(root),
                    "start it with `id`, `name` and `classes`");
        }
        return element(Metaclass.SCHEMA, root, root);
    }

    private Element element(Metaclass kind, Node name, Node body) {
        Map<Key, List<Node>> values = new TreeMap<>();
        Map<Key, List<Element>> children = new TreeMap<>();
        Map<Key, Map<String, Node>> tables = new TreeMap<>();
        for (Node member : body.members()) {
            Key key = keyOf(kind, member);
            if (key == null || !member.hasValue()) {
                continue;
            }
            switch (key.form()) {
                case TABLE -> tables.put(key, table(key, member));
                case EXPRESSION -> putAny(children, key, expressions(kind.under(key), List.of(member)));
                case EXPRESSIONS -> putAny(children, key, expressions(kind.under(key), oneOrMany(member)));
                case DEFINITIONS -> putAny(children, key, definitions(kind.under(key), member));
                default -> putAny(values, key, scalars(key, member));
            }
        }
        if (kind == Metaclass.PERMISSIBLE_VALUE && body.isScalar() && !body.equals(name)) {
            values.put(Key.DESCRIPTION, List.of(body));
        }
        return new Element(kind, name, origin, values, children, tables);
    }

    private @Nullable Key keyOf(Metaclass kind, Node member) {
        // The metamodel names some of its slots with spaces, and schemas follow it.
        String spelling = member.name().replace(' ', '_');
        Set<String> allowed = ALLOWED_KEYS.computeIfAbsent(kind, Metaclass::allowedKeys);
        if (allowed.contains(spelling)) {
            return kind.key(spelling);
        }
        findings.add(Problem.warning(
                        UNKNOWN_KEY,
                        member.key(),
                        Words.quote(member.name()) + " is not a key of " + kind.noun() + ", and is ignored",
                        Spelling.closest(spelling, allowed)
                                .map(closest -> "the closest key is " + Words.quote(closest))
                                .orElse("check its indentation, or put data of your own under `annotations`"))
                .respeltAs(allowed));
        return null;
    }

    private List<Node> scalars(Key key, Node value) {
        List<Node> sound = new ArrayList<>();
        for (Node item : key.form() == Key.Form.TEXTS ? oneOrMany(value) : List.of(value)) {
            boolean fits = switch (key.form()) {
                case FLAG -> expect(Literals.flag(item).isPresent(), key, item, "`true` or `false`");
                case COUNT -> expect(Literals.count(item).isPresent(), key, item, "a whole number from 0 up");
                case COUNT_OR_FALSE ->
                    expect(
                            Literals.count(item).isPresent()
                                    || !Literals.flag(item).orElse(true),
                            key,
                            item,
                            "a whole number or `false`");
                case TEXT -> expect(item.isScalar(), key, item, "one name or value");
                case TEXTS -> item.hasValue() && expect(item.isScalar(), key, item, "names or values");
                case PROSE -> item.isScalar();
                default -> true;
            };
            if (fits) {
                sound.add(item);
            }
        }
        return sound;
    }

    private List<Element> expressions(Metaclass kind, List<Node> bodies) {
        List<Element> elements = new ArrayList<>();
        for (Node body : bodies) {
            if (body.hasValue() && expectBody(kind, body)) {
                elements.add(element(kind, body, body));
            }
        }
        return elements;
    }

    /** Reads a mapping by name, or a list of bare names, of such mappings, or of bodies that hold their name. */
    private List<Element> definitions(Metaclass kind, Node collection) {
        List<Element> elements = new ArrayList<>();
        for (Node entry : oneOrMany(collection)) {
            Node name = entry.get(nameKey(kind));
            if (entry.isScalar()) {
                elements.add(element(kind, entry, entry));
            } else if (collection.isList() && name.isScalar()) {
                elements.add(element(kind, name, entry));
            } else if (expectBody(kind, entry)) {
                for (Node body : entry.members()) {
                    if (!body.isScalar()) {
                        expectBody(kind, body);
                    } else if (kind != Metaclass.PERMISSIBLE_VALUE) {
                        reportScalarBody(kind, body);
                    }
                    // A faulty definition still declares its name, so that each use of it is not an error too.
                    elements.add(element(kind, body.key(), body));
                }
            }
        }
        return elements;
    }

    private Map<String, Node> table(Key key, Node collection) {
        String nameKey = key == Key.PREFIXES ? "prefix_prefix" : key == Key.SETTINGS ? "setting_key" : "tag";
        String valueKey = key == Key.PREFIXES ? "prefix_reference" : key == Key.SETTINGS ? "setting_value" : "value";
        Map<String, Node> table = new LinkedHashMap<>();
        for (Node entry : oneOrMany(collection)) {
            if (entry.get(nameKey).isScalar() && entry.has(valueKey)) {
                table.put(entry.get(nameKey).text(), entry.get(valueKey));
            } else if (key == Key.ANNOTATIONS || expect(entry.isMapping(), key, entry, "a mapping")) {
                entry.members().forEach(item -> table.put(item.name(), item.has(valueKey) ? item.get(valueKey) : item));
            }
        }
        if (key != Key.ANNOTATIONS) {
            table.values().removeIf(value -> !value.hasValue() || !expect(value.isScalar(), key, value, "text values"));
        }
        return table;
    }

    /** The reference reads such a definition as an empty one. */
    private void reportScalarBody(Metaclass kind, Node body) {
        findings.warning(
                WRONG_FORM,
                body,
                kind.noun() + " must be a mapping, so " + findings.quote(body) + " is ignored",
                "write its keys and values, such as `" + exampleKey(kind) + ": …`");
    }

    private boolean expectBody(Metaclass kind, Node body) {
        if (body.hasValue() && !body.isMapping()) {
            findings.error(
                    WRONG_FORM,
                    body,
                    kind.noun() + " must be a mapping, but this is " + findings.quote(body),
                    "write its keys and values, such as `" + exampleKey(kind) + ": …`");
            return false;
        }
        return true;
    }

    private boolean expect(boolean fits, Key key, Node value, String form) {
        if (!fits) {
            findings.error(
                    WRONG_FORM,
                    value,
                    "`" + key + "` takes " + form + ", not " + findings.quote(value),
                    key.form() == Key.Form.TEXT
                            ? "quote the value if it starts with `[` or `{`; for alternatives, use `any_of`"
                            : "write " + form);
        }
        return fits;
    }

    private static String exampleKey(Metaclass kind) {
        return switch (kind) {
            case SLOT, SLOT_EXPRESSION -> "range";
            case CLASS -> "attributes";
            case CLASS_EXPRESSION -> "slot_conditions";
            case TYPE -> "typeof";
            case ENUM, ENUM_EXPRESSION -> "permissible_values";
            case RULE -> "postconditions";
            case UNIQUE_KEY -> "unique_key_slots";
            case ARRAY -> "dimensions";
            case PATTERN -> "syntax";
            case EXTRA_SLOTS -> "allowed";
            case SCHEMA, PERMISSIBLE_VALUE, DIMENSION -> "description";
        };
    }

    private static String nameKey(Metaclass kind) {
        return kind == Metaclass.PERMISSIBLE_VALUE ? "text" : kind == Metaclass.UNIQUE_KEY ? "unique_key_name" : "name";
    }

    /** Real schemas write one value where the metamodel has a list. */
    private static List<Node> oneOrMany(Node value) {
        return value.isList() ? value.items() : List.of(value);
    }

    private static <T> void putAny(Map<Key, List<T>> map, Key key, List<T> items) {
        if (!items.isEmpty()) {
            map.put(key, items);
        }
    }
}
