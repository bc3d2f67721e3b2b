package dev.setpoint.schema;

import java.util.List;

/**
 * A change to a finding's file that mends the finding. It holds no secret.
 *
 * @param title what it does, in a few words
 * @param automatic whether it is the one right answer, and so may be applied without asking
 * @param edits in the order of the text; they do not overlap, and all refer to the text as it was checked
 */
public record Fix(String title, boolean automatic, List<Edit> edits) {
    public Fix {
        edits = List.copyOf(edits);
    }

    /** Puts text in the place of a span. An empty span inserts, and empty text deletes. */
    public record Edit(Span span, String text) {}
}
