package dev.setpoint.validator.internal.kubernetes;

import dev.setpoint.schema.spi.report.Spelling;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.spi.format.Format;
import dev.setpoint.validator.spi.kubernetes.Envelope;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * How a custom resource of ours is told from those of other projects, which also have a {@code Configuration}, an
 * {@code Instance} or a {@code Component}.
 *
 * @param ownFields fields of {@code spec} that are peculiar to this kind
 */
public record CustomKind(String apiVersion, String name, Set<String> ownFields) {
    private static final int EXACT = 4;
    private static final int NEARLY = 2;

    /** Returns the candidate that a document is or is meant to be. Of two that are equally likely, the first. */
    public static <T> Optional<T> likeliest(Node root, List<T> candidates, Function<T, CustomKind> kindOf) {
        Envelope envelope = Envelope.of(root);
        T likeliest = null;
        int best = 0;
        for (T candidate : candidates) {
            int evidence = kindOf.apply(candidate).evidence(envelope, root);
            if (evidence > best) {
                best = evidence;
                likeliest = candidate;
            }
        }
        return Optional.ofNullable(likeliest);
    }

    /** Returns how sure the match is, for a document that is {@linkplain #likeliest meant} to be of this kind. */
    public Format.Match match(Node root) {
        boolean exact = root.get("apiVersion").text().equals(apiVersion)
                && root.get("kind").text().equals(name);
        return exact ? Format.Match.CERTAIN : Format.Match.NEAR;
    }

    /** Weighs what speaks for this kind; 0 if the document is plainly something else. */
    private int evidence(Envelope envelope, Node root) {
        int byKind = envelope.kind().equals(name)
                ? EXACT
                : Spelling.closest(envelope.kind(), List.of(name)).isPresent() ? NEARLY : 0;
        int byGroup = envelope.apiVersion().equals(apiVersion) ? NEARLY : envelope.isInGroupOf(apiVersion) ? 1 : 0;
        int byFields = ownFields.stream().anyMatch(envelope.spec()::has) ? 1 : 0;
        boolean unclaimed = !envelope.hasDomain() && (envelope.spec().exists() || root.has("metadata"));
        boolean meant = byKind > 0
                ? byGroup > 0 || byFields > 0 || unclaimed
                : byFields > 0 && (byGroup > 0 || (unclaimed && envelope.kind().isEmpty()));
        return meant ? 2 * byKind + byGroup + byFields : 0;
    }
}
