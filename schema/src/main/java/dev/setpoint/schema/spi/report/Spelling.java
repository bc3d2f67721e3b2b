package dev.setpoint.schema.spi.report;

import java.util.Collection;
import java.util.Locale;
import java.util.Optional;

/** Finds the name that a misspelt one was meant to be. */
public final class Spelling {
    /** Bounds the cost of one suggestion, so that many mistakes among many names stay linear. */
    private static final int MOST_CANDIDATES = 1000;

    private static final int LONGEST_NAME = 100;

    private Spelling() {}

    /** Returns the nearest candidate within a slip or two; letter case, {@code _} and {@code -} cost nothing. */
    public static Optional<String> closest(String written, Collection<String> candidates) {
        if (written.length() > LONGEST_NAME || candidates.size() > MOST_CANDIDATES) {
            return Optional.empty();
        }
        String folded = fold(written);
        int best = (folded.length() < 3 ? 0 : folded.length() < 7 ? 1 : 2) + 1;
        String closest = null;
        for (String candidate : candidates) {
            String other = fold(candidate);
            int distance = Math.abs(other.length() - folded.length()) < best ? distance(folded, other) : best;
            if (distance < best) {
                best = distance;
                closest = candidate;
            }
        }
        return Optional.ofNullable(closest);
    }

    private static String fold(String name) {
        return name.toLowerCase(Locale.ROOT).replace("_", "").replace("-", "");
    }

    /** Counts insertions, deletions, replacements and swaps of neighbours. */
    private static int distance(String a, String b) {
        int[][] cost = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                    continue;
                }
                int replace = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                cost[i][j] = Math.min(replace, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
                }
            }
        }
        return cost[a.length()][b.length()];
    }
}
