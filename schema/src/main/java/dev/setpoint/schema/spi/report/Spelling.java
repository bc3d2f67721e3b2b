package dev.setpoint.schema.spi.report;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** Finds the name that a misspelt one was meant to be. */
public final class Spelling {
    /** Bounds the cost of one suggestion, so that many mistakes among many names stay linear. */
    public static final int MOST_CANDIDATES = 1000;

    private static final int LONGEST_NAME = 100;
    private static final int SHORTEST_ABBREVIATION = 3;

    private Spelling() {}

    /** Returns the nearest candidate within a slip or two; letter case, {@code _} and {@code -} cost nothing. */
    public static Optional<String> closest(String written, Collection<String> candidates) {
        List<String> nearest = allClosest(written, candidates);
        return nearest.isEmpty() ? Optional.empty() : Optional.of(nearest.get(0));
    }

    /** Returns all the candidates that are as near as the nearest, in their order. */
    public static List<String> allClosest(String written, Collection<String> candidates) {
        List<String> nearest = new ArrayList<>();
        if (written.length() > LONGEST_NAME || candidates.size() > MOST_CANDIDATES) {
            return nearest;
        }
        StringBuilder folded = fold(written, new StringBuilder());
        StringBuilder other = new StringBuilder();
        int slips = folded.length() < 3 ? 0 : folded.length() < 7 ? 1 : 2;
        for (String candidate : candidates) {
            if (candidate.length() <= 2 * LONGEST_NAME && isWithin(slips, folded, 0, fold(candidate, other), 0)) {
                for (; slips > 0 && isWithin(slips - 1, folded, 0, other, 0); slips--) {
                    nearest.clear();
                }
                nearest.add(candidate);
            }
        }
        return nearest;
    }

    /** Finds {@code repository} for {@code repo} or for {@code repositoryUrl}. */
    public static Optional<String> shorterOrLonger(String written, Collection<String> candidates) {
        if (candidates.size() > MOST_CANDIDATES) {
            return Optional.empty();
        }
        return candidates.stream()
                .filter(name -> {
                    int shorter = Math.min(name.length(), written.length());
                    return shorter >= SHORTEST_ABBREVIATION && name.regionMatches(true, 0, written, 0, shorter);
                })
                .findFirst();
    }

    private static StringBuilder fold(String name, StringBuilder folded) {
        folded.setLength(0);
        for (int i = 0; i < name.length(); i++) {
            char c = name.charAt(i);
            if (c != '_' && c != '-') {
                folded.append(Character.toLowerCase(c));
            }
        }
        return folded;
    }

    /** Whether so many insertions, deletions, replacements and swaps of neighbours make the rests of two texts equal. */
    private static boolean isWithin(int slips, StringBuilder a, int fromA, StringBuilder b, int fromB) {
        if (Math.abs((a.length() - fromA) - (b.length() - fromB)) > slips) {
            return false;
        }
        int i = fromA;
        int j = fromB;
        while (i < a.length() && j < b.length() && a.charAt(i) == b.charAt(j)) {
            i++;
            j++;
        }
        if (i == a.length() || j == b.length()) {
            return true;
        }
        boolean swapped = i + 1 < a.length()
                && j + 1 < b.length()
                && a.charAt(i) == b.charAt(j + 1)
                && a.charAt(i + 1) == b.charAt(j);
        return slips > 0
                && (isWithin(slips - 1, a, i + 1, b, j + 1)
                        || isWithin(slips - 1, a, i + 1, b, j)
                        || isWithin(slips - 1, a, i, b, j + 1)
                        || (swapped && isWithin(slips - 1, a, i + 2, b, j + 2)));
    }
}
