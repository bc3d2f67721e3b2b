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

    /** A password in a sentence of {@code .netrc}, SQL or Redis, and what is fed to a program that reads one from its input. */
    private static final Pattern IN_STATEMENT =
            Pattern.compile("\\b(?:(?:login|user|username)\\h++\\S{1,100}+\\s{1,20}+password\\h++"
                    + "|(?i:identified\\h++(?:with\\h++\\w++\\h++)?by)\\h++(?=[\"'])"
                    + "|user\\h++\\S{1,100}+\\h++on\\h[^>\\n]{0,100}+>"
                    + "|wpa_passphrase\\h++(?:\"[^\"\\n]{0,40}+\"|\\S{1,40}+)\\h++)"
                    + "(?![\"']?\\$[({])(\"[^\"\\n]*+\"|'[^'\\n]*+'|\\S++)"
                    + "|\\b(?:echo|printf)\\h++(?![^|\\n]{0,40}\\$[({])([^|\\n]{1,200}?)\\h*+\\|[^|\\n]{0,200}?"
                    + "(?:passwd\\b|-stdin\\b|sudo -S|cryptsetup)"
                    + "|(?:passwd|-stdin)\\b[^<\\n]{0,100}+<<(?:<\\h*+(?![^\\n]{0,40}\\$[({])([^\\n]++)"
                    + "|[^\\n]{1,20}+\\n((?:[^\\n:]{1,100}+:[^\\n]*+\\n)++))");

    /** Tokens that say what they are: GitHub's, GitLab's, Slack's, a password's hash, and a JSON Web Token. */
    private static final Pattern SELF_NAMING =
            Pattern.compile("(?<![\\w-])(?:gh[pousr]_|github_pat_|glpat-|xox[abp]-)([\\w-]{16,}+)"
                    + "|\\$(?:apr1|2[aby]|[67y]|argon2i?d?)\\$([\\w./$=,+]{12,}+)"
                    + "|hooks\\.slack\\.com/services/([\\w/]++)"
                    + "|(?<![\\w-])(eyJ[\\w-]{8,}+\\.eyJ[\\w.-]++)");

    private SecretForms() {}

    static void markLinks(String text, boolean[] hidden) {
        markAll(IN_LINK, text, hidden);
    }

    static void markOthers(String text, boolean[] hidden) {
        markAll(UNNAMED, text, hidden);
        markAll(IN_STATEMENT, text, hidden);
        markAll(SELF_NAMING, text, hidden);
    }

    static void markGroups(Matcher match, boolean[] hidden) {
        for (int group = 1; group <= match.groupCount(); group++) {
            if (match.start(group) >= 0) {
                Arrays.fill(hidden, match.start(group), match.end(group), true);
            }
        }
    }

    private static void markAll(Pattern pattern, String text, boolean[] hidden) {
        for (Matcher match = pattern.matcher(text); match.find(); ) {
            markGroups(match, hidden);
        }
    }
}
