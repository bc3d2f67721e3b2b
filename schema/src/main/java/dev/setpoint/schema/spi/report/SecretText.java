package dev.setpoint.schema.spi.report;

import java.util.List;

/**
 * Finds the secrets in free text, which may be a link, a command line or a whole configuration file in any syntax. Its time is
 * linear in the text. Most texts are one harmless word, and for those no pattern is run or even compiled.
 */
final class SecretText {
    /** Every token in {@link SecretForms} has one of these. Any other secret is set off from what gives it away by a separator. */
    private static final List<String> TOKEN_MARKS =
            List.of("ghp_", "gho_", "ghu_", "ghs_", "ghr_", "github_pat_", "glpat-", "xox", "hooks.slack.com", "eyJ");

    private static final int SHORTEST_TOKEN = 20;
    private static final String SEPARATORS = "=:,>$";

    private SecretText() {}

    /** Returns which characters of the text are secret. */
    static boolean[] secretsIn(String text) {
        return mayHoldSecret(text) ? search(text) : new boolean[text.length()];
    }

    /** Returns the credentials of links alone, which is all that can be told apart in a sentence. */
    static boolean[] linksIn(String text) {
        boolean[] hidden = new boolean[text.length()];
        if (mayHoldCredentials(text)) {
            SecretForms.markLinks(text, hidden);
        }
        return hidden;
    }

    static boolean[] search(String text) {
        boolean[] hidden = linksIn(text);
        SecretForms.markOthers(text, hidden);
        SecretCommands.mark(text, hidden);
        NamedValues.mark(text, hidden);
        return hidden;
    }

    /** If this is false, {@link #search} finds nothing. */
    static boolean mayHoldSecret(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c <= ' ' || c > '~' || SEPARATORS.indexOf(c) >= 0) {
                return true;
            }
        }
        if (text.length() >= SHORTEST_TOKEN) {
            for (String mark : TOKEN_MARKS) {
                if (text.contains(mark)) {
                    return true;
                }
            }
        }
        return false;
    }

    static boolean mayHoldCredentials(String text) {
        return text.indexOf('=') >= 0 || text.indexOf('@') >= 0;
    }
}
