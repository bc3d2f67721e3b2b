package dev.setpoint.schema.spi.edit;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;

/** Puts text in the place of a {@code char} range. {@link TextEdits} works these out for the nodes of a document. */
public record TextEdit(int start, int end, String text) {
    public static TextEdit insert(int offset, String text) {
        return new TextEdit(offset, offset, text);
    }

    public static TextEdit delete(int start, int end) {
        return new TextEdit(start, end, "");
    }

    /** Returns edits in the order of the text. Insertions at one offset keep the order that they are given in. */
    public static List<TextEdit> inOrder(Collection<TextEdit> edits) {
        return edits.stream()
                .sorted(Comparator.comparingInt(TextEdit::start).thenComparingInt(TextEdit::end))
                .toList();
    }

    /** Makes all edits at once. What two of them take out is taken out once. */
    public static String apply(String original, Collection<TextEdit> edits) {
        StringBuilder result = new StringBuilder();
        int copied = 0;
        for (TextEdit edit : inOrder(edits)) {
            result.append(original, copied, Math.max(copied, edit.start)).append(edit.text);
            copied = Math.max(copied, edit.end);
        }
        return result.append(original, copied, original.length()).toString();
    }
}
