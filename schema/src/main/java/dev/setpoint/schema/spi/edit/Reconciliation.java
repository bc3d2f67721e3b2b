package dev.setpoint.schema.spi.edit;

import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Trees;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * Works out the edits that make a document hold other data, and leave alone what it has right. Edits of different
 * sorts can get in each other's way, so each call gives those of one sort, and the caller reads the text again.
 */
public final class Reconciliation {
    private final boolean writesAliasesOut;
    private final Map<Sort, List<TextEdit>> edits = new EnumMap<>(Sort.class);

    /** In the order in which they are made. An alias is looked at last, since it may have followed its anchor. */
    private enum Sort {
        WRITING_OUT,
        RENAMING,
        SETTING,
        ADDING,
        REMOVING,
        UNLINKING
    }

    private Reconciliation(boolean writesAliasesOut) {
        this.writesAliasesOut = writesAliasesOut;
    }

    /**
     * Returns the next edits for the roots of a text's documents, and none once they hold the data.
     *
     * @param writesAliasesOut whether every alias is replaced by its value first, as it must be if its anchor goes
     */
    public static List<TextEdit> next(List<Node> roots, List<JsonNode> wanted, boolean writesAliasesOut) {
        Reconciliation reconciliation = new Reconciliation(writesAliasesOut);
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
