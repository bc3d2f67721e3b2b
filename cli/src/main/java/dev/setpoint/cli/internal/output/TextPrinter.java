package dev.setpoint.cli.internal.output;

import dev.setpoint.cli.internal.output.Screen.Colour;
import dev.setpoint.schema.Finding;
import dev.setpoint.schema.Finding.Excerpt;
import dev.setpoint.schema.Report;
import dev.setpoint.schema.Severity;
import dev.setpoint.schema.spi.batch.Outcome;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.text.Printable;

/** Findings for people: the place, the source line with the fault underlined, and a hint. */
public final class TextPrinter implements FindingsPrinter {
    private final Screen screen;
    private final boolean quiet;

    /** A quiet printer leaves out the closing count. */
    public TextPrinter(Screen screen, boolean quiet) {
        this.screen = screen;
        this.quiet = quiet;
    }

    @Override
    public void print(Outcome outcome) {
        print(outcome.report());
    }

    public void print(Report report) {
        int unshown = 0;
        int unshownErrors = 0;
        for (Finding finding : report.findings()) {
            // Findings past a document's cap have no excerpt.
            Excerpt excerpt = finding.excerpt();
            if (excerpt != null) {
                print(finding, excerpt);
            } else {
                unshown++;
                unshownErrors += finding.severity() == Severity.ERROR ? 1 : 0;
            }
        }
        if (unshown > 0) {
            screen.println("… and " + Words.count(unshown, "more finding") + " (" + Words.count(unshownErrors, "error")
                    + "); --format json lists them all\n");
        }
    }

    @Override
    public void finish(Tally tally) {
        if (quiet) {
            return;
        }
        String skipped = tally.skipped() == 0 ? "" : " (" + tally.skipped() + " skipped: no known format)";
        String counts = Words.count(tally.errors(), "error") + ", " + Words.count(tally.warnings(), "warning");
        Colour colour = tally.errors() > 0 ? Colour.RED : tally.warnings() > 0 ? Colour.YELLOW : Colour.GREEN;
        screen.println(Words.count(tally.documents(), "document") + " checked" + skipped + ": "
                + screen.paint(colour, counts));
    }

    private void print(Finding finding, Excerpt excerpt) {
        Colour colour = finding.severity() == Severity.ERROR ? Colour.RED : Colour.YELLOW;
        String line = Integer.toString(finding.span().line());
        String place =
                Printable.of(finding.file()) + ":" + line + ":" + finding.span().column() + ":";
        screen.println(screen.paint(Colour.BOLD, place) + " " + screen.paint(colour, finding.severity() + ":") + " "
                + Printable.of(finding.message()) + " " + screen.paint(Colour.FAINT, "[" + finding.rule() + "]"));
        if (!excerpt.text().isBlank()) {
            int indent = width(excerpt.text().substring(0, excerpt.start()));
            int length = Math.max(1, width(excerpt.text().substring(excerpt.start(), excerpt.end())));
            screen.println(screen.paint(Colour.FAINT, "  " + line + " | ") + excerpt.text());
            screen.println(screen.paint(Colour.FAINT, " ".repeat(line.length() + 2) + " | ")
                    + " ".repeat(indent)
                    + screen.paint(colour, "^".repeat(length)));
        }
        String hint = finding.hint();
        if (hint != null) {
            screen.println("  " + screen.paint(Colour.CYAN, "hint:") + " " + Printable.of(hint));
        }
        screen.println("");
    }

    /** Counts the cells that a terminal gives to text, so that the underline stays under its place in any script. */
    private static int width(String text) {
        return text.codePoints().map(TextPrinter::width).sum();
    }

    private static int width(int c) {
        int type = Character.getType(c);
        if (type == Character.NON_SPACING_MARK || type == Character.ENCLOSING_MARK || type == Character.FORMAT) {
            return 0;
        }
        boolean wide = (c >= 0x1100 && c <= 0x115F) // Hangul initials
                || (c >= 0x2E80 && c <= 0xA4CF) // Chinese, Japanese, Yi
                || (c >= 0xAC00 && c <= 0xD7A3) // Hangul syllables
                || (c >= 0xF900 && c <= 0xFAFF) // compatibility ideographs
                || (c >= 0xFF01 && c <= 0xFF60) // full-width forms
                || (c >= 0x1F300 && c <= 0x3FFFD); // emoji, rare ideographs
        return wide ? 2 : 1;
    }
}
