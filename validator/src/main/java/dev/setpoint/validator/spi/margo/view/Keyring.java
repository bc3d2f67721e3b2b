package dev.setpoint.validator.spi.margo.view;

import static dev.setpoint.validator.spi.names.margo.RegistryCredentialsFields.CREDENTIALS;

import dev.setpoint.schema.spi.report.Findings;
import dev.setpoint.schema.spi.report.RuleId;
import dev.setpoint.schema.spi.report.Soundness;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.schema.spi.tree.NodeValues;
import dev.setpoint.validator.spi.names.margo.RegistryCredentialFields;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The entries of a RegistryCredentials document, filed by the links that they are for. Thread-safe. */
public final class Keyring {
    private static final RuleId UNMATCHED = RuleId.of("credential.unmatched");
    private static final RuleId EXPIRED = RuleId.of("credential.expired");

    /** Each key is a host followed by the segments of a path prefix. */
    private final Map<List<String>, Entry> byPrefix = new HashMap<>();

    private final String file;
    private int longestPrefix;

    /**
     * One credential.
     *
     * @param position its place in the document's list
     * @param node has its {@code registry}, {@code username} and {@code secret}
     */
    public record Entry(int position, Node node, Instant expiry) {
        public boolean hasExpired(Instant now) {
            return !now.isBefore(expiry);
        }
    }

    /** Takes a document that has passed its schema. */
    public Keyring(Node root) {
        this.file = root.source().name();
        List<Node> entries = root.get(CREDENTIALS).items();
        for (int i = 0; i < entries.size(); i++) {
            Node node = entries.get(i);
            Entry entry = new Entry(
                    i,
                    node,
                    Instant.parse(
                            node.get(RegistryCredentialFields.EXPIRES_AT).text().replace(' ', 'T')));
            List<String> prefixes = NodeValues.texts(
                    node.get(RegistryCredentialFields.REPOSITORIES).items());
            for (String prefix : prefixes.isEmpty() ? List.of("") : prefixes) {
                List<String> key =
                        key(node.get(RegistryCredentialFields.REGISTRY).text(), prefix);
                longestPrefix = Math.max(longestPrefix, key.size());
                // While a credential is rotated there are two for one place.
                byPrefix.merge(key, entry, (old, next) -> next.expiry.isAfter(old.expiry) ? next : old);
            }
        }
    }

    /** Returns the entry with the link's host and the longest prefix of whole path segments, expired or not. */
    public Optional<Entry> entryFor(String address) {
        List<String> key =
                Link.parse(address).map(link -> key(link.host(), link.path())).orElse(List.of());
        for (int length = Math.min(key.size(), longestPrefix); length > 0; length--) {
            Entry entry = byPrefix.get(key.subList(0, length));
            if (entry != null) {
                return Optional.of(entry);
            }
        }
        return Optional.empty();
    }

    /** Returns the entries that some profiles' links use, each once and in the document's order. */
    public List<Entry> neededBy(List<Profile> profiles) {
        return profiles.stream()
                .flatMap(Keyring::links)
                .flatMap(link -> entryFor(link.text()).stream())
                .distinct()
                .sorted(Comparator.comparingInt(Entry::position))
                .toList();
    }

    /** Reports each link that has no entry, or one that has expired. */
    public void check(Profile profile, Instant now, Findings findings) {
        links(profile)
                .filter(link -> Soundness.isSound(link, findings)
                        && Link.parse(link.text()).isPresent())
                .forEach(link -> check(link, now, findings));
    }

    private void check(Node link, Instant now, Findings findings) {
        Entry entry = entryFor(link.text()).orElse(null);
        if (entry == null) {
            findings.warning(
                    UNMATCHED,
                    link,
                    "no credential matches " + findings.quote(link),
                    "add an entry for it to " + file + ", unless it is public or the device has its own");
        } else if (entry.hasExpired(now)) {
            findings.error(
                    EXPIRED,
                    link,
                    "the credential for " + findings.quote(link) + " expired at " + entry.expiry,
                    "renew the entry at " + NodeValues.where(entry.node));
        }
    }

    private static Stream<Node> links(Profile profile) {
        return profile.components().stream().flatMap(component -> component.links().stream());
    }

    private static List<String> key(String host, String path) {
        List<String> key = new ArrayList<>(List.of(Link.registry(host)));
        key.addAll(Link.segments(path));
        // `team/charts.git` is the repository `team/charts`.
        if (key.size() > 1 && path.endsWith(".git")) {
            String last = key.get(key.size() - 1);
            key.set(key.size() - 1, last.substring(0, last.length() - ".git".length()));
        }
        return key;
    }
}
