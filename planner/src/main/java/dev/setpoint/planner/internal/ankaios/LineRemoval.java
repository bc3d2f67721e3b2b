package dev.setpoint.planner.internal.ankaios;

import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Source;
import java.util.List;

/** Takes entries out of a block mapping in a file's own text, so that its comments and layout stay. */
final class LineRemoval {
    private LineRemoval() {}

    /** Returns a likely result, which the caller must read back: an anchor or a flow mapping defeats it. */
    static String without(Node mapping, List<Node> entries) {
        Source source = mapping.source();
        StringBuilder kept = new StringBuilder();
        int copied = 0;
        if (entries.size() == mapping.members().size()) {
            copied = source.text().indexOf(':', mapping.key().end()) + 1;
            kept.append(source.text(), 0, copied).append(" {}");
        }
        for (Node entry : entries) {
            kept.append(
                    source.text(),
                    copied,
                    Math.max(copied, source.lineStart(entry.key().start())));
            copied = Math.max(copied, endOf(entry));
        }
        return kept.append(source.text(), copied, source.text().length()).toString();
    }

    /** Returns the start of the line after the last one that is indented under the entry's key. */
    private static int endOf(Node entry) {
        Source source = entry.source();
        int column = entry.key().start() - source.lineStart(entry.key().start());
        int end = nextLine(source, entry.key().start());
        for (int start = end; start < source.text().length(); start = nextLine(source, start)) {
            String line = source.text().substring(start, source.lineEnd(start));
            int indent = line.length() - line.stripLeading().length();
            if (!line.isBlank()) {
                if (indent < column || (indent == column && !line.startsWith("- ", column))) {
                    break;
                }
                end = nextLine(source, start);
            }
        }
        return end;
    }

    private static int nextLine(Source source, int offset) {
        int end = source.lineEnd(offset);
        return Math.min(source.text().length(), end + (source.text().startsWith("\r\n", end) ? 2 : 1));
    }
}
