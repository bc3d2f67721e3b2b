package dev.setpoint.schema.spi.edit;

import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Source;

/** Finds what a tree does not keep in the text that it was read from: punctuation, anchors, comments and line ends. */
record Syntax(Source source) {

    char at(int offset) {
        return offset < source.text().length() ? source.text().charAt(offset) : '\n';
    }

    /** Returns the offset of the next character that is neither whitespace nor in a comment. */
    int next(int offset) {
        int next = offset;
        while (next < source.text().length() && (at(next) == '#' || at(next) <= ' ')) {
            next = at(next) == '#' ? source.lineEnd(next) : next + 1;
        }
        return next;
    }

    /** Steps over a character if it comes next. */
    int past(char expected, int offset) {
        int next = next(offset);
        return at(next) == expected ? next + 1 : offset;
    }

    int pastSpaces(int offset) {
        int next = offset;
        while (at(next) == ' ' || at(next) == '\t') {
            next++;
        }
        return next;
    }

    int beforeSpaces(int offset) {
        int start = offset;
        while (start > 0 && (at(start - 1) == ' ' || at(start - 1) == '\t')) {
            start--;
        }
        return start;
    }

    /** Returns the end of an anchor, an alias or a tag. */
    int endOfName(int offset) {
        int end = offset;
        while (at(end) > ' ' && ",[]{}".indexOf(at(end)) < 0) {
            end++;
        }
        return end;
    }

    /** Returns the end of a node's own anchor and tag, and its start if it has neither. */
    int pastProperties(Node node) {
        // What stands on the line of a block mapping's first key belongs to that key.
        int limit = node.members().stream()
                .limit(1)
                .mapToInt(first -> first.key().start())
                .filter(start -> start >= node.start())
                .findFirst()
                .orElse(node.end());
        int end = node.start();
        for (int next = end; next < limit && (at(next) == '&' || at(next) == '!'); next = next(end)) {
            end = endOfName(next);
        }
        return end;
    }

    int contentStart(Node node) {
        return Math.min(node.end(), next(pastProperties(node)));
    }

    boolean isFlow(Node container) {
        char first = at(contentStart(container));
        return (container.isMapping() && first == '{') || (container.isList() && first == '[');
    }

    int column(int offset) {
        return offset - source.lineStart(offset);
    }

    boolean startsLine(int offset) {
        return beforeSpaces(offset) == source.lineStart(offset);
    }

    int nextLine(int offset) {
        int end = source.lineEnd(offset);
        return Math.min(source.text().length(), end + (source.text().startsWith("\r\n", end) ? 2 : 1));
    }

    /** Gives new lines the line break that is used near an offset, and an indentation. */
    String laidOut(String lines, int near, String indentation) {
        int end = source.lineEnd(near) < source.text().length() ? source.lineEnd(near) : source.lineEnd(0);
        String lineBreak = source.text().substring(end, nextLine(end));
        return lines.replaceAll("\n(?!\n)", "\n" + indentation).replace("\n", lineBreak.isEmpty() ? "\n" : lineBreak);
    }
}
