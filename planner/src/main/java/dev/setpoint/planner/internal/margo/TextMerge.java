package dev.setpoint.planner.internal.margo;

import dev.setpoint.schema.Document;
import dev.setpoint.schema.Limits;
import dev.setpoint.schema.spi.edit.TextEdit;
import dev.setpoint.schema.spi.edit.TextEdits;
import dev.setpoint.schema.spi.read.ParsedDocument;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Trees;
import dev.setpoint.validator.spi.names.margo.TargetFields;
import dev.setpoint.validator.spi.names.margo.rc3.ComponentFields;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * Edits a document's text until it holds the wanted data, and leaves comments, quotes and the order of keys alone. Edits
 * to one container could overlap, so each round makes one kind of them, and then reads the text again.
 */
final class TextMerge {
    /** A few for each level of a deployment. Only aliases that pull against each other use them up. */
    private static final int MOST_ROUNDS = 20;

    /** The fields by which an item of a list is known again, so that its comments stay with it. */
    private static final List<String> ITEM_KEYS = List.of(ComponentFields.NAME, TargetFields.POINTER);

    private final List<TextEdit> edits = new ArrayList<>();

    private TextMerge() {}

    /** Empty if the edits do not lead there. */
    static Optional<String> into(Node root, JsonNode wanted, Limits limits) {
        Node current = root;
        for (int round = 0; round < MOST_ROUNDS && current.isMapping(); round++) {
            String text = current.source().text();
            if (holds(current, wanted)) {
                return Optional.of(text);
            }
            TextMerge merge = new TextMerge();
            merge.members(current, wanted);
            Document edited =
                    Document.of(TextEdit.apply(text, merge.edits), root.source().name(), limits);
            if (edited.report().hasErrors()) {
                break;
            }
            current = ParsedDocument.partsOf(edited).get(0).root();
        }
        return Optional.empty();
    }

    private static boolean holds(Node node, JsonNode wanted) {
        return Trees.toJson(node).equals(wanted);
    }

    private void value(Node node, JsonNode wanted) {
        if (holds(node, wanted)) {
            return;
        }
        // What an alias stands for is written before it.
        boolean editable =
                node.start() >= node.key().start() && !node.children().isEmpty() && !wanted.isEmpty();
        if (editable && node.isMapping() && wanted.isObject()) {
            members(node, wanted);
        } else if (editable && node.isList() && wanted.isArray()) {
            items(node, wanted);
        } else {
            edits.addAll(TextEdits.set(node, wanted));
        }
    }

    private void members(Node mapping, JsonNode wanted) {
        ObjectNode added = JsonNodeFactory.instance.objectNode();
        wanted.propertyStream()
                .filter(member -> !mapping.has(member.getKey()))
                .forEach(member -> added.set(member.getKey(), member.getValue()));
        List<Node> gone = mapping.members().stream()
                .filter(member -> !wanted.has(member.name()))
                .toList();
        if (!added.isEmpty()) {
            edits.addAll(TextEdits.add(mapping, added));
        } else if (!gone.isEmpty()) {
            edits.addAll(TextEdits.remove(mapping, gone));
        } else {
            mapping.members().forEach(member -> value(member, wanted.get(member.name())));
        }
    }

    private void items(Node list, JsonNode wanted) {
        List<String> keys = wanted.valueStream().map(TextMerge::keyOf).toList();
        List<Node> gone = new ArrayList<>();
        Map<Node, ArrayNode> before = new LinkedHashMap<>();
        int next = 0;
        for (Node item : list.items()) {
            int skipped = keys.subList(next, keys.size()).indexOf(keyOf(Trees.toJson(item)));
            if (skipped < 0) {
                gone.add(item);
            } else if (skipped > 0) {
                before.put(item, slice(wanted, next, next + skipped));
            }
            next += skipped + 1;
        }
        if (gone.size() == list.items().size() && gone.size() != wanted.size()) {
            edits.addAll(TextEdits.set(list, wanted));
        } else if (!gone.isEmpty() && gone.size() < list.items().size()) {
            edits.addAll(TextEdits.remove(list, gone));
        } else if (!before.isEmpty()) {
            before.forEach((item, more) -> edits.addAll(TextEdits.insertBefore(item, more)));
        } else if (wanted.size() > list.items().size()) {
            edits.addAll(TextEdits.add(list, slice(wanted, next, wanted.size())));
        } else {
            IntStream.range(0, wanted.size()).forEach(i -> value(list.get(i), wanted.get(i)));
        }
    }

    private static String keyOf(JsonNode item) {
        return ITEM_KEYS.stream()
                .filter(item::has)
                .findFirst()
                .map(item::get)
                .orElse(item)
                .toString();
    }

    private static ArrayNode slice(JsonNode list, int from, int to) {
        return JsonNodeFactory.instance
                .arrayNode()
                .addAll(IntStream.range(from, to).mapToObj(list::get).toList());
    }
}
