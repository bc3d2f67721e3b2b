package dev.setpoint.schema.spi.report;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Finds the name that a misspelt one was meant to be. */
public final class Spelling {
    /** Bounds the cost of one suggestion, so that many mistakes among many names stay linear. */
    public static final int MOST_CANDIDATES = 1000;

    private static final int LONGEST_NAME = 100;
    private static final int SHORTEST_ABBREVIATION = 3;

    private Spelling() {}

    /** Returns the same names in a form that is quicker to search, for a caller who searches them many times. */
    public static Collection<String> prepared(Collection<String> names) {
        return names.size() > MOST_CANDIDATES ? names : Candidates.of(names);
    }

    /** Returns the nearest candidate within a slip or two; letter case, {@code _} and {@code -} cost nothing. */
    public static Optional<String> closest(String written, Collection<String> candidates) {
        return closest(written, candidates, name -> true);
    }

    /** Returns the nearest of the candidates that are still free to be chosen. */
    public static Optional<String> closest(String written, Collection<String> candidates, Predicate<String> free) {
        List<String> nearest = search(written, candidates, free);
        return nearest.isEmpty() ? Optional.empty() : Optional.of(nearest.get(0));
    }

    /** Returns all the candidates that are as near as the nearest, in their order. */
    public static List<String> allClosest(String written, Collection<String> candidates) {
        return search(written, candidates, name -> true);
    }

    /** Finds {@code repository} for {@code repo} or for {@code repositoryUrl}. */
    public static Optional<String> shorterOrLonger(String written, Collection<String> candidates) {
        if (candidates.size() <= MOST_CANDIDATES) {
            for (String name : candidates) {
                int shorter = Math.min(name.length(), written.length());
                if (shorter >= SHORTEST_ABBREVIATION && name.regionMatches(true, 0, written, 0, shorter)) {
                    return Optional.of(name);
                }
            }
        }
        return Optional.empty();
    }

    private static List<String> search(String written, Collection<String> candidates, Predicate<String> free) {
        List<String> nearest = new ArrayList<>();
        if (written.length() > LONGEST_NAME || candidates.size() > MOST_CANDIDATES) {
            return nearest;
        }
        Name wanted = new Name(written);
        int slips = wanted.folded.length < 3 ? 0 : wanted.folded.length < 7 ? 1 : 2;
        for (Name candidate : Candidates.of(candidates).names) {
            if (wanted.isWithin(slips, candidate) && free.test(candidate.text)) {
                for (; slips > 0 && wanted.isWithin(slips - 1, candidate); slips--) {
                    nearest.clear();
                }
                nearest.add(candidate.text);
            }
        }
        return nearest;
    }

    /** A name, and what is compared of it. */
    private static final class Name {
        private final String text;
        private final char[] folded;

        /** A bit for each character that occurs. One slip sets at most one, and clears at most one. */
        private long letters;

        Name(String text) {
            this.text = text;
            char[] kept = new char[Math.min(text.length(), 2 * LONGEST_NAME)];
            int length = 0;
            for (int i = 0; i < kept.length; i++) {
                char c = Character.toLowerCase(text.charAt(i));
                if (c != '_' && c != '-') {
                    kept[length++] = c;
                    letters |= 1L << (c < 'a' ? c - '0' : c);
                }
            }
            this.folded = length == kept.length ? kept : Arrays.copyOf(kept, length);
        }

        boolean isWithin(int slips, Name other) {
            return Long.bitCount(letters & ~other.letters) <= slips
                    && Long.bitCount(other.letters & ~letters) <= slips
                    && isWithin(slips, folded, 0, other.folded, 0);
        }

        /** Whether so many insertions, deletions, replacements and swaps of neighbours make the rests of two texts equal. */
        private static boolean isWithin(int slips, char[] a, int fromA, char[] b, int fromB) {
            if (Math.abs((a.length - fromA) - (b.length - fromB)) > slips) {
                return false;
            }
            int i = fromA;
            int j = fromB;
            while (i < a.length && j < b.length && a[i] == b[j]) {
                i++;
                j++;
            }
            if (i == a.length || j == b.length) {
                return true;
            }
            boolean swapped = i + 1 < a.length && j + 1 < b.length && a[i] == b[j + 1] && a[i + 1] == b[j];
            return slips > 0
                    && (isWithin(slips - 1, a, i + 1, b, j + 1)
                            || isWithin(slips - 1, a, i + 1, b, j)
                            || isWithin(slips - 1, a, i, b, j + 1)
                            || (swapped && isWithin(slips - 1, a, i + 2, b, j + 2)));
        }
    }

    private static final class Candidates extends AbstractList<String> {
        private final Name[] names;

        private Candidates(Collection<String> texts) {
            names = new Name[texts.size()];
            int next = 0;
            for (String text : texts) {
                names[next++] = new Name(text);
            }
        }

        static Candidates of(Collection<String> texts) {
            return texts instanceof Candidates prepared ? prepared : new Candidates(texts);
        }

        @Override
        public String get(int index) {
            return names[index].text;
        }

        @Override
        public int size() {
            return names.length;
        }
    }
}
