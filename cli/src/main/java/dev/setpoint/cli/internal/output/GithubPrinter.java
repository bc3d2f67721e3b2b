package dev.setpoint.cli.internal.output;

import dev.setpoint.schema.Finding;
import dev.setpoint.schema.Span;
import dev.setpoint.schema.spi.batch.Outcome;
import dev.setpoint.schema.spi.text.Printable;

/** Findings as GitHub Actions workflow commands, which show as annotations on a pull request. */
public final class GithubPrinter implements FindingsPrinter {
    private final Screen screen;
    private final TextPrinter closingCount;

    public GithubPrinter(Screen screen, boolean quiet) {
        this.screen = screen;
        this.closingCount = new TextPrinter(screen, quiet);
    }

    @Override
    public void print(Outcome outcome) {
        for (Finding finding : outcome.report().findings()) {
            Span span = finding.span();
            String hint = finding.hint();
            // GitHub takes columns only within one line, and its end is inclusive.
            int last = Math.max(span.column(), span.endColumn() - 1);
            String columns = span.line() == span.endLine() ? ",col=" + span.column() + ",endColumn=" + last : "";
            screen.println("::" + finding.severity() + " file=" + property(finding.file()) + ",line=" + span.line()
                    + ",endLine=" + span.endLine() + columns + ",title=" + property(finding.rule()) + "::"
                    + data(finding.message()) + (hint == null ? "" : "%0Ahint: " + data(hint)));
        }
    }

    @Override
    public void finish(Tally tally) {
        closingCount.finish(tally);
    }

    /** An unescaped line break would let a user's text start a workflow command of its own. */
    private static String data(String text) {
        return Printable.of(text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A"));
    }

    private static String property(String text) {
        return data(text).replace(":", "%3A").replace(",", "%2C");
    }
}
