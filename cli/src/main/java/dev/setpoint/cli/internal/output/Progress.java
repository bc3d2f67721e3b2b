package dev.setpoint.cli.internal.output;

import dev.setpoint.schema.spi.report.Words;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/** A running count on a terminal. It appears only once a run has taken long enough to make someone wonder. */
public final class Progress {
    private static final long FIRST_AFTER = TimeUnit.MILLISECONDS.toNanos(750);
    private static final long EVERY = TimeUnit.MILLISECONDS.toNanos(100);
    private static final String CLEAR_LINE = "\r\033[K";

    private final Screen screen;
    private final LongSupplier nanoTime;
    private long due;
    private int files;
    private boolean shown;

    public Progress(Screen screen, LongSupplier nanoTime) {
        this.screen = screen;
        this.nanoTime = nanoTime;
        this.due = nanoTime.getAsLong() + FIRST_AFTER;
    }

    public void countFile() {
        files++;
        show(() -> Words.count(files, "file") + " read…");
    }

    /** Replaces the line, if it is time to. */
    public void show(Supplier<String> line) {
        if (screen.isTerminal() && nanoTime.getAsLong() - due >= 0) {
            due = nanoTime.getAsLong() + EVERY;
            shown = true;
            write(CLEAR_LINE + line.get());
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
