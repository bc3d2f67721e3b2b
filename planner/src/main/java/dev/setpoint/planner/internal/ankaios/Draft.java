package dev.setpoint.planner.internal.ankaios;

import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Node.Kind;
import dev.setpoint.schema.spi.tree.Node.Style;
import dev.setpoint.schema.spi.tree.Trees;
import dev.setpoint.validator.internal.ankaios.PlainScalars;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * A tree that can be edited, and whose parts remember where they were written. A state made of two files therefore
 * gets each finding in the file that the mistake came from.
 */
final class Draft {
    private static final Pattern INTEGER = Pattern.compile("0|-?[1-9][0-9]{0,17}");

    private final Node origin;
    private final Kind kind;
    private final Map<String, Draft> members = new LinkedHashMap<>();
    private final List<Draft> items = new ArrayList<>();

    private Draft(Node origin, Kind kind) {
        this.origin = origin;
        this.kind = kind;
    }

    static Draft of(Node node) {
        Draft draft = new Draft(node, node.kind());
        node.members().forEach(member -> draft.members.put(member.name(), of(member)));
        node.items().forEach(item -> draft.items.add(of(item)));
        return draft;
    }

    /** Returns an empty mapping that stands where a node does. */
    static Draft mappingAt(Node node) {
        return new Draft(node, Kind.MAPPING);
    }

    /** Returns text that stands where a node does. */
    static Draft textAt(Node node, String text) {
        return of(text(text, node).under(node.key().copy()));
    }

    Node origin() {
        return origin;
    }

    boolean isMapping() {
        return kind == Kind.MAPPING;
    }

    boolean isNull() {
        return kind == Kind.NULL;
    }

    Optional<Draft> get(String key) {
        return Optional.ofNullable(members.get(key));
    }

    /** Returns the members of a mapping or the items of a list. */
    Stream<Draft> children() {
        return Stream.concat(members.values().stream(), items.stream());
    }

    Draft put(String key, Draft value) {
        members.put(key, value);
        return value;
    }

    boolean remove(String key) {
        return members.remove(key) != null;
    }

    /** Changes a key, if it is there, and keeps the order. */
    void rename(String from, String to) {
        Map<String, Draft> before = new LinkedHashMap<>(members);
        members.clear();
        before.forEach((key, value) -> members.put(key.equals(from) ? to : key, value));
    }

    Node toNode() {
        if (kind == Kind.LIST) {
            return Node.list(items.stream().map(Draft::toNode).toList(), origin.source(), origin.start(), origin.end());
        }
        if (kind != Kind.MAPPING) {
            return origin.copy();
        }
        List<Node> nodes = new ArrayList<>();
        members.forEach((name, value) -> {
            Node key = value.origin.key();
            nodes.add(value.toNode().under(value.origin.name().equals(name) ? key.copy() : text(name, key)));
        });
        return Node.mapping(nodes, origin.source(), origin.start(), origin.end());
    }

    /** Returns data that Ankaios reads as it reads this tree, however it is written out. */
    JsonNode toJson() {
        if (kind == Kind.LIST) {
            return JsonNodeFactory.instance
                    .arrayNode()
                    .addAll(items.stream().map(Draft::toJson).toList());
        }
        if (kind != Kind.MAPPING) {
            // `010` and `1.10` are text to Ankaios wherever it takes them, and would not survive as numbers.
            boolean survives = INTEGER.matcher(origin.text()).matches()
                    || origin.text().equals("true")
                    || origin.text().equals("false");
            return survives ? Trees.toJson(origin) : PlainScalars.asText(origin);
        }
        ObjectNode object = JsonNodeFactory.instance.objectNode();
        members.forEach((name, value) -> {
            // A bare colon is an empty value there, but a written null is an error.
            if (!value.isNull() || !PlainScalars.isBlank(value.origin)) {
                object.set(name, value.toJson());
            } else if (name.equals("workloads") || name.equals("configs")) {
                object.putObject(name);
            }
        });
        return object;
    }

    private static Node text(String text, Node at) {
        return Node.scalar(Kind.STRING, Style.QUOTED, text, at.source(), at.start(), at.end());
    }
}
