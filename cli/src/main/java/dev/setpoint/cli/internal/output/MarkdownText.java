package dev.setpoint.cli.internal.output;

import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.text.Printable;
import java.util.List;
import java.util.regex.Pattern;

/** Gathers a comment for a pull request. A user's text stays text in it, and it stays short enough to be posted. */
final class MarkdownText {
    /** GitHub takes a comment of 65,536 characters. */
    private static final int ROOM = 60_000;

    private static final Pattern UNFIT_FOR_CODE = Pattern.compile("[`|<\\\\]");
    private static final Pattern MARKUP = Pattern.compile("[\\\\`*_\\[\\]|~$]");
    private static final Pattern LINK_OR_MENTION = Pattern.compile("@|#(?=\\d)|(?<=www)\\.|:(?=//)");
    private static final Pattern BACKQUOTES = Pattern.compile("`+");

    private final StringBuilder text = new StringBuilder();
    private int leftOut;

    /** Returns a name as code, where Markdown allows that inside a table, and else escaped. */
    static String name(String name) {
        String shown = Printable.of(name);
        return shown.isEmpty() || UNFIT_FOR_CODE.matcher(shown).find() ? escape(name) : "`" + shown + "`";
    }

    /** Returns a text on one line that makes no markup, link or mention. */
    static String escape(String raw) {
        String plain = MARKUP.matcher(Printable.of(raw))
                .replaceAll("\\\\$0")
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;");
        // A word joiner cannot be seen, and keeps GitHub from recognising what follows.
        return LINK_OR_MENTION.matcher(plain).replaceAll("$0&#8288;");
    }

    /** Returns printable lines as a block that none of them can close. */
    static String diff(List<String> lines) {
        String body = String.join("\n", lines);
        int longest = BACKQUOTES
                .matcher(body)
                .results()
                .mapToInt(run -> run.group().length())
                .max()
                .orElse(0);
        String fence = "`".repeat(Math.max(3, longest + 1));
        return fence + "diff\n" + body + "\n" + fence + "\n\n";
    }

    /** Adds a piece whole. After one that has no room, none is added, since it could stand under the wrong heading. */
    void add(CharSequence piece) {
        if (leftOut > 0 || text.length() + piece.length() > ROOM) {
            leftOut++;
        } else {
            text.append(piece);
        }
    }

    String finish(String nameOfPiece) {
        String body = text.toString().stripTrailing() + "\n";
        return leftOut == 0
                ? body
                : body + "\nThere is no room for " + Words.count(leftOut, "more " + nameOfPiece)
                        + ". `--format html` shows everything.\n";
    }
}
