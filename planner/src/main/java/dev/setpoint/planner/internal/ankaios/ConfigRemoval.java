package dev.setpoint.planner.internal.ankaios;

import dev.setpoint.schema.spi.edit.TextEdit;
import dev.setpoint.schema.spi.edit.TextEdits;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.ankaios.Ankaios;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;

/** Takes configs out of a manifest's own text. An alias of something in them gets the value written in its place. */
final class ConfigRemoval {
    private final Set<Node> removed;
    private final NavigableMap<Integer, Integer> endsByStart = new TreeMap<>();
    private final Set<TextEdit> edits = new LinkedHashSet<>();

    private ConfigRemoval(List<Node> entries) {
        this.removed = Set.copyOf(entries);
        entries.forEach(entry ->
                endsByStart.put(entry.key().start(), Math.max(entry.key().end(), entry.end())));
    }

    static String textWithout(Node configs, List<Node> entries) {
        ConfigRemoval removal = new ConfigRemoval(entries);
        if (!entries.isEmpty()) {
            removal.edits.addAll(TextEdits.remove(configs, entries));
            removal.writeOutAliases(configs.root());
        }
        return TextEdit.apply(configs.source().text(), removal.edits);
    }

    /** An alias has the position of its anchor, so it is a node that stays but lies in text that goes. */
    private void writeOutAliases(Node parent) {
        for (Node child : parent.children()) {
            if (removed.contains(child)) {
                continue;
            }
            Map.Entry<Integer, Integer> range = endsByStart.floorEntry(child.start());
            boolean holdsRemoved = child.children().stream().anyMatch(removed::contains);
            if (range != null && child.start() < range.getValue() && !holdsRemoved) {
                edits.addAll(TextEdits.set(child, Ankaios.toJson(child)));
            } else {
                writeOutAliases(child);
            }
        }
    }
}
