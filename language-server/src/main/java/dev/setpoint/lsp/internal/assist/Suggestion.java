package dev.setpoint.lsp.internal.assist;

import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.Place;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A key or value that fits a place. Completion lists these, and hover and go to definition look for the one that is written.
 *
 * @param detail a few words, such as its type
 * @param documentation Markdown, or nothing
 * @param rank lower ones are listed first
 */
public record Suggestion(
        String text,
        Sort sort,
        String detail,
        String documentation,
        @Nullable Place declaration,
        int rank) {
    /** What is suggested, which decides how it is written. */
    public enum Sort {
        KEY,
        /** One of a fixed choice of texts. */
        CHOICE,
        /** The name of something that is declared elsewhere. */
        NAME,
        /** A number or a flag, which is never quoted. */
        LITERAL
    }

    static final List<Suggestion> FLAGS = List.of(of("true", Sort.LITERAL, ""), of("false", Sort.LITERAL, ""));

    static Suggestion of(String text, Sort sort, String detail) {
        return new Suggestion(text, sort, detail, "", null, 1);
    }

    /** Suggests the name that a node declares. */
    static Suggestion naming(Node name, String detail) {
        return new Suggestion(name.text(), Sort.NAME, detail, "", name.place(), 0);
    }

    /** Returns the text and the detail as a line of Markdown. */
    public String heading() {
        return "**" + SlotText.code(text) + "**" + (detail.isEmpty() ? "" : ": " + detail);
    }

    Suggestion undeclared() {
        return new Suggestion(text, sort, detail, documentation, null, rank);
    }

    Suggestion asKey() {
        return new Suggestion(text, Sort.KEY, detail, documentation, declaration, rank);
    }

    Suggestion documented(String markdown) {
        return new Suggestion(text, sort, detail, markdown, declaration, rank);
    }
}
