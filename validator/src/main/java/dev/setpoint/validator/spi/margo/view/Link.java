package dev.setpoint.validator.spi.margo.view;

import dev.setpoint.schema.spi.report.Secrets;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/**
 * The address of an artifact, split without judging it: a URL, or Git's {@code user@host:path}.
 *
 * @param scheme in lower case; {@code ssh} for Git's short form
 * @param user all before the {@code @}, a password included
 * @param host with its port, if it has one
 * @param path without a slash before it
 * @param suffix the query and the fragment
 */
public record Link(String scheme, String user, String host, String path, String suffix) {
    /** The first label of a Git server's name, as in {@code gitlab.example.com}. */
    private static final Set<String> GIT_SERVERS = Set.of("git", "github", "gitlab", "gitea", "bitbucket", "codeberg");

    private static final List<String> TOKEN_PREFIXES =
            List.of("ghp_", "gho_", "ghs_", "github_pat_", "glpat-", "gldt-");
    private static final int SHORTEST_TOKEN = 20;

    /** Empty if the text has neither a scheme nor Git's short form. */
    public static Optional<Link> parse(String text) {
        int separator = text.indexOf("://");
        if (separator < 0) {
            int at = text.indexOf('@');
            int colon = text.indexOf(':', at);
            return at > 0 && colon > at && text.lastIndexOf('/', colon) < 0
                    ? Optional.of(new Link(
                            "ssh", text.substring(0, at), text.substring(at + 1, colon), text.substring(colon + 1), ""))
                    : Optional.empty();
        }
        int start = separator + "://".length();
        int pathEnd = indexOfAny(text, "?#", start);
        int hostEnd = Math.min(pathEnd, indexOfAny(text, "/", start));
        int hostStart = Math.max(start, text.lastIndexOf('@', hostEnd - 1) + 1);
        return Optional.of(new Link(
                text.substring(0, separator).toLowerCase(Locale.ROOT),
                text.substring(start, Math.max(start, hostStart - 1)),
                text.substring(hostStart, hostEnd),
                text.substring(Math.min(hostEnd + 1, pathEnd), pathEnd),
                text.substring(pathEnd)));
    }

    public boolean isOci() {
        return scheme.equals("oci");
    }

    public boolean isWeb() {
        return scheme.equals("https") || scheme.equals("http");
    }

    /** Whether the address itself shows that it is a Git repository's. */
    public boolean isGit() {
        if (!isWeb()) {
            return scheme.equals("ssh") || scheme.equals("git") || scheme.startsWith("git+");
        }
        List<String> segments = segments(path);
        return namesProject(segments) || path.endsWith(".git") || path.endsWith(".git/") || segments.contains("_git");
    }

    /** Only GitLab nests its groups. The chart repositories of these servers lie under {@code api}. */
    private boolean namesProject(List<String> segments) {
        String server = registry(host).substring(0, indexOfAny(registry(host), ".:", 0));
        boolean nested = server.equals("gitlab") && segments.size() > 2 && !segments.contains("-");
        return GIT_SERVERS.contains(server)
                && (segments.size() == 2 || nested)
                && !segments.get(0).equals("api");
    }

    /** Whether the address carries a password, a token in place of a user's name, or a signed query. */
    public boolean holdsSecret() {
        if (user.contains(":")
                || user.toUpperCase(Locale.ROOT).contains("%3A")
                || (!suffix.isEmpty() && !Secrets.maskLinks(suffix).equals(suffix))) {
            return true;
        }
        if (!user.isEmpty()) {
            boolean random = user.length() >= SHORTEST_TOKEN && user.chars().anyMatch(Character::isDigit);
            return !scheme.endsWith("ssh")
                    && (random
                            || Secrets.looksSecret(user)
                            || TOKEN_PREFIXES.stream().anyMatch(user::startsWith));
        }
        // A password with `/`, `?` or `#` in it ends the host early, and is then taken for its port.
        return host.contains(":") && !hasValidHost() && (path.contains("@") || suffix.contains("@"));
    }

    /** Whether there is a host name or address, followed by nothing but a port. */
    public boolean hasValidHost() {
        boolean bracketed = host.startsWith("[");
        int end = bracketed ? host.indexOf(']') + 1 : indexOfAny(host, ":", 0);
        for (int i = 0; i < end; i++) {
            char c = host.charAt(i);
            if (!Character.isLetterOrDigit(c) && (bracketed ? "[:.]" : "-._").indexOf(c) < 0) {
                return false;
            }
        }
        return end > 0 && (end == host.length() || (host.charAt(end) == ':' && isPort(host.substring(end + 1))));
    }

    /** Returns a host as credentials are filed under it: in lower case, and without port 443. */
    static String registry(String host) {
        String lower = host.toLowerCase(Locale.ROOT);
        return lower.endsWith(":443") ? lower.substring(0, lower.length() - ":443".length()) : lower;
    }

    static List<String> segments(String path) {
        return Arrays.stream(path.split("/", -1))
                .filter(segment -> !segment.isEmpty())
                .toList();
    }

    /** Leaves out the user and the query, where a secret would be. */
    @Override
    public String toString() {
        return scheme + "://" + host + "/" + path;
    }

    private static boolean isPort(String text) {
        return !text.isEmpty()
                && text.length() <= 5
                && text.chars().allMatch(c -> c >= '0' && c <= '9')
                && Integer.parseInt(text) <= 65_535;
    }

    private static int indexOfAny(String text, String wanted, int from) {
        int first = text.length();
        for (int i = 0; i < wanted.length(); i++) {
            int at = text.indexOf(wanted.charAt(i), from);
            first = at < 0 ? first : Math.min(first, at);
        }
        return first;
    }
}
