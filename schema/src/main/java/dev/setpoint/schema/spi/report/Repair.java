package dev.setpoint.schema.spi.report;

import dev.setpoint.schema.Fix;
import dev.setpoint.schema.spi.edit.TextEdit;
import dev.setpoint.schema.spi.edit.TextEdits;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Source;
import java.util.List;

/** A {@link Fix} in the making, still in the offsets of its source. One without edits is not offered. */
public record Repair(String title, boolean automatic, Source source, List<TextEdit> edits) {

    /** Gives a key or a scalar other text. */
    public static Repair respell(Node node, String text) {
        Node written = node.origin();
        boolean isText = written.isScalar() || written.kind() == Node.Kind.NULL;
        List<TextEdit> edits = isText ? TextEdits.respell(written, text) : List.of();
        return new Repair("write " + Words.quote(text), true, written.source(), edits);
    }

    public static Repair quote(Node plain) {
        return new Repair("quote it", true, plain.source(), TextEdits.quote(plain.origin()));
    }

    /** Returns the same change as one that a person has to choose. */
    public Repair onRequest() {
        return new Repair(title, false, source, edits);
    }

    /** Whether the edits bring no more than punctuation, and so say nothing about a secret. */
    boolean isWordless() {
        return edits.stream().allMatch(edit -> edit.text().chars().noneMatch(Character::isLetterOrDigit));
    }

    Fix toFix() {
        return new Fix(
                title,
                automatic,
                TextEdit.inOrder(edits).stream()
                        .map(edit -> new Fix.Edit(source.span(edit.start(), edit.end()), edit.text()))
                        .toList());
    }
}
