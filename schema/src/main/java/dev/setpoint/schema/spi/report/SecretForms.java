package dev.setpoint.schema.spi.report;

import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the secrets that their form gives away, with no name before them. Each group of a pattern is a secret. */
final class SecretForms {
    /** Matches a link's credentials, or a database address such as {@code user:password@tcp(host)}, as a group. */
    static final String CREDENTIALS = "://(?!git@)([^\\s/]{0,400})@"
            + "|://[^\\s/:@]*+:(?!\\d*+(?:[/\\s`\"']|$))([^\\s]{1,200})@"
            + "|(?<![\\w.:/-])(?!mailto:)[\\w.-]++:(?!//)(?!\\d++/)([^\\s]{1,200})@(?!sha\\d|git@)(?=[\\w(\\[/])"
            + "|[?&;#][\\w.-]{0,40}?(?:token|password|passwd|secret|signature|sig|credential|key|auth)=([^&\\s`\"']++)";

    private static final Pattern IN_LINK = Pattern.compile(CREDENTIALS, Pattern.CASE_INSENSITIVE);

    /** Schemes that carry a secret with no name: HTTP's, curl's, and a PEM file's. */
    private static final Pattern UNNAMED = Pattern.compile("\\b(?:Bearer|Basic) ++([\\w.~+/=-]{8,}+)"
            + "|(?<!\\S)(?:-u|--user)[ =]++[^\\s:]{1,100}+:(?!\\d++(?!\\S))(\\S++)"
            + "|(?s)-----BEGIN[A-Z ]{0,20}PRIVATE KEY[A-Z ]{0,6}-----\\s*+(.*?)(?:\\s?-----END|\\z)");

    /** Well-known programs take a password after a flag of one letter, which elsewhere means a port or a path. */
    private static final Pattern IN_COMMAND =
            Pattern.compile("\\b(?:(?:mysql|mariadb)[\\w-]{0,10}+\\h.{0,200}?(?<=\\h)-p"
                    + "|(?:sshpass|(?:docker|podman|registry) login)\\h.{0,200}?(?<=\\h)-p\\h*+"
                    + "|(?:redis|valkey)-cli\\h.{0,200}?(?<=\\h)-a\\h++"
                    + "|mosquitto_[ps]ub\\h.{0,200}?(?<=\\h)-P\\h++"
                    + "|(?:login|user|username)\\h++\\S{1,100}+\\s{1,20}+password\\h++"
                    + "|(?i:identified\\h++by)\\h++(?=[\"']))"
                    + "(?![\"']?\\$[({])(\"[^\"\\n]*+\"|'[^'\\n]*+'|\\S++)");

    /** Tokens that say what they are: GitHub's, GitLab's, Slack's, and a JSON Web Token. */
    private static final Pattern SELF_NAMING =
            Pattern.compile("(?<![\\w-])(?:gh[pousr]_|github_pat_|glpat-|xox[abp]-)([\\w-]{16,}+)"
                    + "|hooks\\.slack\\.com/services/([\\w/]++)"
                    + "|(?<![\\w-])(eyJ[\\w-]{8,}+\\.eyJ[\\w.-]++)");

    private SecretForms() {}

    static void markLinks(String text, boolean[] hidden) {
        markGroups(IN_LINK, text, hidden);
    }

    static void markOthers(String text, boolean[] hidden) {
        markGroups(UNNAMED, text, hidden);
        markGroups(IN_COMMAND, text, hidden);
        markGroups(SELF_NAMING, text, hidden);
    }

    private static void markGroups(Pattern pattern, String text, boolean[] hidden) {
        for (Matcher match = pattern.matcher(text); match.find(); ) {
            for (int group = 1; group <= match.groupCount(); group++) {
                if (match.start(group) >= 0) {
                    Arrays.fill(hidden, match.start(group), match.end(group), true);
                }
            }
        }
    }
}
