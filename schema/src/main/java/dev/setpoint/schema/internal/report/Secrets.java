package dev.setpoint.schema.internal.report;

import dev.setpoint.schema.internal.tree.Node;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells a secret by its name or by its place in a link, where no schema says so. */
public final class Secrets {
    static final String MASK = "***";

    private static final Pattern WORD_BREAK = Pattern.compile("[^A-Za-z]+|(?<=[a-z])(?=[A-Z])");
    private static final List<String> SECRET_ENDINGS = List.of(
            "password",
            "passwd",
            "passphrase",
            "secret",
            "token",
            "credential",
            "credentials",
            "apikey",
            "accesskey",
            "privatekey",
            "secretkey",
            "connectionstring");
    private static final Set<String> SECRET_WORDS = Set.of("pass", "pwd", "psk", "auth", "authorization");
    /** A name that ends so is about a secret without being one: {@code secretName}, {@code tokenUrl}. */
    private static final Set<String> ABOUT_A_SECRET = Set.of(
            "name",
            "ref",
            "url",
            "uri",
            "endpoint",
            "path",
            "file",
            "location",
            "length",
            "ttl",
            "timeout",
            "type",
            "enabled",
            "mode",
            "policy",
            "provider",
            "method");

    private static final Pattern IN_LINK = Pattern.compile(
            "://(?!git@)([^\\s/]*)@|://[^\\s/:@]*+:(?!\\d*+(?:[/\\s`\"']|$))([^\\s]{1,200})@"
                    + "|[?&;#][\\w.-]{0,40}?(?:token|password|passwd|secret|signature|sig|credential|key|auth)=([^&\\s`\"']++)",
            Pattern.CASE_INSENSITIVE);

    private Secrets() {}

    /** Whether a key, parameter or variable of this name is likely to hold a secret. */
    public static boolean looksSecret(String name) {
        List<String> words = Arrays.stream(WORD_BREAK.split(name))
                .map(word -> word.toLowerCase(Locale.ROOT))
                .toList();
        if (words.isEmpty() || ABOUT_A_SECRET.contains(words.get(words.size() - 1))) {
            return false;
        }
        for (int i = 0; i < words.size(); i++) {
            String pair = (i > 0 ? words.get(i - 1) : "") + words.get(i);
            if (SECRET_ENDINGS.stream().anyMatch(pair::endsWith)) {
                return true;
            }
        }
        return SECRET_WORDS.contains(words.get(words.size() - 1));
    }

    /** Whether a scalar sits under a secret name, directly or as the {@code value} of something so named. */
    public static boolean looksSecret(Node scalar) {
        Node value = scalar.parent().isList() ? scalar.parent() : scalar;
        if (value.name().equals("value")) {
            Node owner = value.parent();
            return looksSecret(owner.name()) || looksSecret(owner.get("name").text());
        }
        return looksSecret(value.name());
    }

    /** Hides the credentials of any link in the text: its user part, and query values that are named as secrets. */
    public static String maskLinks(String text) {
        StringBuilder masked = new StringBuilder();
        int copied = 0;
        for (Matcher link = IN_LINK.matcher(text); link.find(); ) {
            int group = secretGroup(link);
            masked.append(text, copied, link.start(group)).append(MASK);
            copied = link.end(group);
        }
        return copied == 0 ? text : masked.append(text, copied, text.length()).toString();
    }

    /** Marks the characters of a source line that {@link #maskLinks} would hide. */
    static void markLinks(String line, boolean[] hidden) {
        for (Matcher link = IN_LINK.matcher(line); link.find(); ) {
            int group = secretGroup(link);
            Arrays.fill(hidden, link.start(group), link.end(group), true);
        }
    }

    private static int secretGroup(Matcher link) {
        return link.start(1) >= 0 ? 1 : link.start(2) >= 0 ? 2 : 3;
    }
}
