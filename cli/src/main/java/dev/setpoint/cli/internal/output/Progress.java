package dev.setpoint.cli.internal.output;

import dev.setpoint.schema.internal.report.Words;
import java.util.concurrent.TimeUnit;

/** A running count on a terminal. It appears only once a run has taken long enough to make someone wonder. */
public final class Progress {
    private static final long FIRST_AFTER = TimeUnit.MILLISECONDS.toNanos(750);
    private static final long EVERY = TimeUnit.MILLISECONDS.toNanos(100);
    private static final String CLEAR_LINE = "\r\033[K";

    private final Screen screen;
    private final boolean wanted;
    private long due = System.nanoTime() + FIRST_AFTER;
    private boolean shown;

    public Progress(Screen screen, boolean quiet) {
        this.screen = screen;
        this.wanted = screen.isTerminal() && !quiet;
    }

    public void show(int documents) {
        if (wanted && System.nanoTime() - due >= 0) {
            due = System.nanoTime() + EVERY;
            shown = true;
            write(CLEAR_LINE + Words.count(documents, "document") + " checked…");
        }
    }

    /** Makes way for other output. */
    public void clear() {
        if (shown) {
            shown = false;
            write(CLEAR_LINE);
        }
    }

    private void write(String text) {
        screen.print(text);
        screen.writer().flush();
    }
}
