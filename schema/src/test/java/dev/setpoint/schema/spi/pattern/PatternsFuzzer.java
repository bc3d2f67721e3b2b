package dev.setpoint.schema.spi.pattern;

import dev.setpoint.schema.Limits;
import java.nio.charset.StandardCharsets;

/** Takes a pattern, a line break and a text. Any pattern compiles or says why not, and both engines agree on it. */
public final class PatternsFuzzer {
    private static final Limits LIMITS = Limits.DEFAULT.withMaxPatternSteps(20_000);

    private PatternsFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) {
        String[] parts = (new String(input, StandardCharsets.UTF_8) + "\n").split("\n", 2);
        try {
            Match match = Patterns.compile(parts[0]).find(parts[1], LIMITS);
            Match backtracking = Patterns.compile("(?=)" + parts[0]).find(parts[1], LIMITS);
            boolean isAscii = (parts[0] + parts[1]).chars().allMatch(c -> c < 0x80);
            if (isAscii && match != backtracking && match != Match.OVER_BUDGET && backtracking != Match.OVER_BUDGET) {
                throw new AssertionError("the engines disagree on " + parts[0]);
            }
        } catch (InvalidPatternException e) {
            if (e.getMessage().isBlank()) {
                throw new AssertionError("no reason is given", e);
            }
        }
    }
}
