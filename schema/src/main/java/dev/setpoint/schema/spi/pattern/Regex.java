package dev.setpoint.schema.spi.pattern;

import dev.setpoint.schema.Limits;
import java.util.concurrent.CompletableFuture;

/** A compiled pattern. Thread-safe. */
public abstract sealed class Regex permits LinearRegex, BacktrackingRegex {
    private static final long STACK_BYTES_PER_STEP = 4;
    private static final long LARGEST_STACK = 1L << 30;

    private final String source;

    Regex(String source) {
        this.source = source;
    }

    /** Returns the pattern as it was written. */
    public final String source() {
        return source;
    }

    /** Searches anywhere in the text, as JSON Schema and LinkML do. */
    public final Match find(String text, Limits limits) {
        return match(text, false, limits.maxPatternSteps());
    }

    /** Matches the whole text. */
    public final Match matches(String text, Limits limits) {
        return match(text, true, limits.maxPatternSteps());
    }

    abstract Match run(String text, boolean whole, long steps);

    private Match match(String text, boolean whole, long steps) {
        try {
            return run(text, whole, steps);
        } catch (StackOverflowError e) {
            return matchOnOwnStack(text, whole, steps);
        }
    }

    /** A repeated group recurses for each repeat. A stack that grows with the budget lets one limit govern both. */
    private Match matchOnOwnStack(String text, boolean whole, long steps) {
        long stack = Math.min(steps, LARGEST_STACK / STACK_BYTES_PER_STEP) * STACK_BYTES_PER_STEP;
        return CompletableFuture.supplyAsync(
                        () -> {
                            try {
                                return run(text, whole, steps);
                            } catch (StackOverflowError e) {
                                return Match.OVER_BUDGET;
                            }
                        },
                        task -> new Thread(null, task, "setpoint-pattern", stack).start())
                .join();
    }
}
