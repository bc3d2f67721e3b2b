package dev.setpoint.schema.spi.edit;

import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Takes entries out of one mapping or list, each with the comments on its own lines. */
final class Removal {
    private final Node container;
    private final Set<Node> removed;
    private final Source source;
    private final Syntax syntax;
    private final List<Entry> entries;
    private final List<TextEdit> edits = new ArrayList<>();

    Removal(Node container, Set<Node> removed) {
        this.container = container;
        this.removed = removed;
        this.source = container.source();
        this.syntax = new Syntax(source);
        this.entries = Entry.allIn(container);
    }

    List<TextEdit> edits() {
        List<Entry> gone = entries.stream().filter(this::goes).toList();
        if (syntax.isFlow(container)) {
            gone.forEach(this::fromFlow);
            dropLastComma();
        } else if (!gone.isEmpty()) {
            if (gone.size() == container.children().size()) {
                leaveEmpty(gone);
            } else {
                gone.forEach(this::fromBlock);
            }
        }
        return edits;
    }

    private boolean goes(Entry entry) {
        return removed.contains(entry.node());
    }

    /** A block without entries would read as null. */
    private void leaveEmpty(List<Entry> all) {
        String empty = container.isList() ? "[]" : "{}";
        Entry first = all.get(0);
        if (container.parent().isMapping() && syntax.startsLine(first.start())) {
            int properties = syntax.pastProperties(container);
            int at = properties > container.start()
                    ? properties
                    : Entry.ofMember(container).lead();
            edits.add(TextEdit.insert(at, " " + empty));
            fromBlock(first);
        } else {
            edits.add(new TextEdit(first.start(), first.end(), empty));
        }
        all.stream().skip(1).forEach(this::fromBlock);
    }

    private void fromBlock(Entry entry) {
        int end = endOfLines(entry);
        if (syntax.startsLine(entry.start())) {
            edits.add(TextEdit.delete(source.lineStart(entry.start()), end));
            return;
        }
        // The entry shares its line with a dash, so the next one that stays moves up to there.
        for (Entry next : entries.subList(1, entries.size())) {
            if (next.start() != syntax.pastSpaces(end)) {
                break;
            }
            if (!goes(next)) {
                edits.add(TextEdit.delete(entry.start(), next.start()));
                return;
            }
            end = endOfLines(next);
        }
        edits.add(TextEdit.delete(syntax.beforeSpaces(entry.start()), source.lineEnd(entry.end())));
    }

    /** Returns the start of the line after the entry and the comments that are indented under it. */
    private int endOfLines(Entry entry) {
        int end = syntax.nextLine(entry.end());
        for (int line = end; line < source.text().length(); line = syntax.nextLine(line)) {
            int first = syntax.pastSpaces(line);
            if (syntax.at(first) == '#' && first - line > syntax.column(entry.start())) {
                end = syntax.nextLine(line);
            } else if (first < source.lineEnd(line)) {
                break;
            }
        }
        return end;
    }

    private void fromFlow(Entry entry) {
        int comma = syntax.pastSpaces(entry.end());
        int end = syntax.at(comma) == ',' ? syntax.pastSpaces(comma + 1) : entry.end();
        int rest = syntax.pastSpaces(end);
        if (syntax.startsLine(entry.start()) && (rest == source.lineEnd(rest) || syntax.at(rest) == '#')) {
            edits.add(TextEdit.delete(source.lineStart(entry.start()), syntax.nextLine(end)));
        } else {
            edits.add(TextEdit.delete(entry.start(), end));
        }
        dropCommaAfter(entry);
    }

    private void dropLastComma() {
        int last = entries.size() - 1;
        while (last >= 0 && goes(entries.get(last))) {
            last--;
        }
        if (last >= 0 && last < entries.size() - 1) {
            dropCommaAfter(entries.get(last));
        }
    }

    private void dropCommaAfter(Entry entry) {
        int comma = syntax.next(entry.end());
        if (syntax.at(comma) == ',' && !(goes(entry) && comma == syntax.pastSpaces(entry.end()))) {
            int next = syntax.pastSpaces(comma + 1);
            edits.add(TextEdit.delete(comma, syntax.at(next) == '#' ? comma + 1 : next));
        }
    }
}
