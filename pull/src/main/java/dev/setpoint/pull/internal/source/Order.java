package dev.setpoint.pull.internal.source;

import dev.setpoint.pull.internal.net.ByteMeter;
import dev.setpoint.pull.internal.net.PullFailure;
import dev.setpoint.pull.internal.net.PullFailure.Fault;
import dev.setpoint.schema.spi.report.Spelling;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.schema.spi.write.Digests;
import dev.setpoint.validator.spi.artifact.ArtifactAddress;
import dev.setpoint.validator.spi.margo.view.Provider;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * What a source is asked for.
 *
 * @param held what an earlier pull left, if its bytes are still those of the lock file
 */
public record Order(ArtifactAddress address, Provider provider, Optional<Download> held, ByteMeter meter) {
    private static final int MOST_SUGGESTED = 3;
    private static final Pattern NUMBER = Pattern.compile("\\d{1,9}");

    /** Returns the bytes that are held, if they have this digest and so need not be downloaded. */
    Optional<byte[]> heldWith(String digest) {
        return held.map(Download::bytes).filter(bytes -> Digests.of(bytes).equals(digest));
    }

    /** Says that the revision is missing, and which of those that exist are nearest to it. */
    PullFailure missing(String owner, String noun, Collection<String> existing) {
        String wanted = address.revision();
        List<String> nearest = existing.stream()
                .distinct()
                .sorted(Comparator.comparing(other -> distance(wanted, other), Arrays::compare))
                .limit(MOST_SUGGESTED)
                .toList();
        return Fault.NOT_FOUND.because(
                owner + " has no " + noun + " " + Words.quote(wanted),
                nearest.isEmpty()
                        ? "check the link and its `revision`"
                        : "the nearest " + (nearest.size() == 1 ? "is " : "are ") + Words.allOf(nearest));
    }

    /** Versions are near by their first number, then by the second and the third; words by their spelling. */
    private static long[] distance(String wanted, String other) {
        long[] a = numbersOf(wanted);
        long[] b = numbersOf(other);
        long[] distance = new long[4];
        boolean apart = false;
        for (int i = 0; i < Math.min(3, a.length); i++) {
            // Once the versions have parted, the newest of the other line is the likeliest.
            distance[i] = i >= b.length ? Long.MAX_VALUE : apart ? -b[i] : Math.abs(a[i] - b[i]);
            apart |= distance[i] != 0;
        }
        distance[3] = Spelling.closest(wanted, List.of(other)).isPresent() ? 0 : other.length();
        return distance;
    }

    private static long[] numbersOf(String version) {
        return NUMBER.matcher(version)
                .results()
                .mapToLong(number -> Long.parseLong(number.group()))
                .toArray();
    }
}
