package dev.setpoint.validator.internal.margo.artifact;

import dev.setpoint.schema.spi.report.Spelling;
import java.util.Collection;
import java.util.Comparator;
import java.util.Optional;

/** Finds what a name was meant to be, where it may be a guess at the name as well as a slip. */
final class NearestName {
    private static final int FEWEST_SHARED = 4;

    private NearestName() {}

    /** Returns a name within a slip or two, or else the one that shares most of its start and its end. */
    static Optional<String> of(String written, Collection<String> names) {
        return Spelling.closest(written, names)
                .or(() -> names.stream()
                        .filter(name -> shared(written, name)
                                >= Math.max(FEWEST_SHARED, Math.min(name.length(), written.length()) / 2))
                        .max(Comparator.comparingInt((String name) -> shared(written, name))
                                .thenComparingInt(name -> -name.length())));
    }

    private static int shared(String a, String b) {
        int most = Math.min(a.length(), b.length());
        int start = 0;
        while (start < most && a.regionMatches(true, start, b, start, 1)) {
            start++;
        }
        int end = 0;
        while (start + end < most && a.regionMatches(true, a.length() - 1 - end, b, b.length() - 1 - end, 1)) {
            end++;
        }
        return start + end;
    }
}
