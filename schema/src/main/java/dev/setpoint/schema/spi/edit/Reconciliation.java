package dev.setpoint.schema.spi.edit;

import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Trees;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * Works out the edits that make a document hold other data, and leave alone what it has right. Edits of different
 * sorts can get in each other's way, so each call gives those of one sort, and the caller reads the text again.
 */
public final class Reconciliation {
    private final List<String> itemKeys;
    private final boolean writesAliasesOut;
    private final Map<Sort, List<TextEdit>> edits = new EnumMap<>(Sort.class);

    /** In the order in which they are made. An alias is looked at last, since it may have followed its anchor. */
    private enum Sort {
        WRITING_OUT,
        RENAMING,
        SETTING,
        ADDING,
        INSERTING,
        REMOVING,
        UNLINKING
    }

    private Reconciliation(List<String> itemKeys, boolean writesAliasesOut) {
        this.itemKeys = itemKeys;
        this.writesAliasesOut = writesAliasesOut;
    }

    /**
     * Returns the next edits for the roots of a text's documents, and none once they hold the data.
     *
     * @param itemKeys the fields by which an item of a list is known again where it has moved; with none, by its position
     * @param writesAliasesOut whether every alias is replaced by its value first, as it must be if its anchor goes
     */
    public static List<TextEdit> next(
            List<Node> roots, List<JsonNode> wanted, List<String> itemKeys, boolean writesAliasesOut) {
        Reconciliation reconciliation = new Reconciliation(itemKeys, writesAliasesOut);
        for (int i = 0; i < roots.size(); i++) {
            reconciliation.compare(roots.get(i), wanted.get(i));
        }
        return reconciliation.edits.values().stream()
                .filter(some -> !some.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    public static boolean holds(Node node, JsonNode data) {
        return Trees.toJson(node)
                .equals(
                        (a, b) -> a.isNumber() && b.isNumber()
                                ? a.decimalValue().compareTo(b.decimalValue())
                                : a.equals(b) ? 0 : 1,
                        data);
    }

    private void compare(Node node, JsonNode wanted) {
        if (node.isList() && wanted.isArray() && !itemKeys.isEmpty() && realigns(node, wanted)) {
            return;
        }
        if (node.isMapping() && wanted.isObject()) {
            compareMembers(node, wanted);
        } else if (node.isList() && wanted.isArray() && node.items().size() == wanted.size()) {
            List<Entry> entries = Entry.allIn(node);
            for (int i = 0; i < entries.size(); i++) {
                compare(entries.get(i), wanted.get(i));
            }
        } else if (node.parent().exists() && !holds(node, wanted)) {
            note(Sort.SETTING, TextEdits.set(node, wanted));
        }
    }

    private void compare(Entry entry, JsonNode wanted) {
        if (!entry.isAlias()) {
            compare(entry.node(), wanted);
        } else if (writesAliasesOut || !holds(entry.node(), wanted)) {
            note(writesAliasesOut ? Sort.WRITING_OUT : Sort.UNLINKING, TextEdits.set(entry.node(), wanted));
        }
    }

    private void compareMembers(Node mapping, JsonNode wanted) {
        Map<String, Entry> written = new LinkedHashMap<>();
        Entry.allIn(mapping).forEach(entry -> written.put(entry.node().name(), entry));
        List<Node> gone = new ArrayList<>(written.values().stream()
                .map(Entry::node)
                .filter(member -> !wanted.has(member.name()))
                .toList());
        boolean inFlow = new Syntax(mapping.source()).isFlow(mapping);
        Node previous = null;
        ObjectNode added = JsonNodeFactory.instance.objectNode();
        for (Map.Entry<String, JsonNode> member : wanted.properties()) {
            Entry entry = written.get(member.getKey());
            if (entry != null) {
                compare(entry, member.getValue());
                if (!inFlow) {
                    add(added, mapping, previous);
                }
                previous = entry.node();
            } else if (!holds(mapping.get(member.getKey()), member.getValue()) && !renames(gone, member)) {
                added.set(member.getKey(), member.getValue());
            }
        }
        add(added, mapping, previous);
        note(Sort.REMOVING, TextEdits.remove(mapping, gone));
    }

    /** Removes or adds items around those that stay, so that each keeps its comments. False if there is none to. */
    private boolean realigns(Node list, JsonNode wanted) {
        List<JsonNode> keys = wanted.valueStream().map(this::keyOf).toList();
        List<Node> gone = new ArrayList<>();
        List<TextEdit> insertions = new ArrayList<>();
        int next = 0;
        for (Node item : list.items()) {
            int skipped = keys.subList(next, keys.size()).indexOf(keyOf(Trees.toJson(item)));
            if (skipped < 0) {
                gone.add(item);
            } else if (skipped > 0) {
                insertions.addAll(TextEdits.insertBefore(item, slice(wanted, next, next + skipped)));
            }
            next += skipped + 1;
        }
        if (gone.size() == list.items().size()) {
            return false;
        } else if (!gone.isEmpty()) {
            note(Sort.REMOVING, TextEdits.remove(list, gone));
        } else if (!insertions.isEmpty()) {
            note(Sort.INSERTING, insertions);
        } else if (next < wanted.size()) {
            note(Sort.INSERTING, TextEdits.add(list, slice(wanted, next, wanted.size())));
        }
        return !gone.isEmpty() || list.items().size() < wanted.size();
    }

    private JsonNode keyOf(JsonNode item) {
        return itemKeys.stream().filter(item::has).findFirst().map(item::get).orElse(item);
    }

    private static JsonNode slice(JsonNode list, int from, int to) {
        return JsonNodeFactory.instance
                .arrayNode()
                .addAll(IntStream.range(from, to).mapToObj(list::get).toList());
    }

    private boolean renames(List<Node> gone, Map.Entry<String, JsonNode> member) {
        Optional<Node> old = gone.stream()
                .filter(candidate -> holds(candidate, member.getValue()))
                .findFirst();
        old.ifPresent(gone::remove);
        old.ifPresent(found -> note(Sort.RENAMING, TextEdits.respell(found.key(), member.getKey())));
        return old.isPresent();
    }

    /** Puts the members that have gathered below the one that the data has before them, or else at the top. */
    private void add(ObjectNode members, Node mapping, @Nullable Node previous) {
        if (!members.isEmpty()) {
            note(Sort.ADDING, TextEdits.addAfter(mapping, previous, members));
            members.removeAll();
        }
    }

    private void note(Sort sort, List<TextEdit> more) {
        edits.computeIfAbsent(sort, key -> new ArrayList<>()).addAll(more);
    }
}
