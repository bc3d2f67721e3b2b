package dev.setpoint.schema.spi.report;

import dev.setpoint.schema.spi.tree.Node;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Tells a secret by its name or by its place in a link, where no schema says so. */
public final class Secrets {
    static final String MASK = "***";

    static final Set<String> SECRET_DATA = Set.of("data", "stringData");

    private static final int LONGEST_NAME = 200;
    private static final List<String> SECRET_ENDINGS = List.of(
            "password",
            "passwords",
            "passwd",
            "passphrase",
            "secret",
            "token",
            "credential",
            "credentials",
            "apikey",
            "apikeys",
            "accesskey",
            "privatekey",
            "secretkey",
            "accountkey",
            "authkey",
            "clientkey",
            "encryptionkey",
            "licensekey",
            "masterkey",
            "sharedkey",
            "signingkey",
            "sshkey",
            "sslkey",
            "tlskey",
            "dockerconfigjson",
            "connectionstring");
    private static final Map<Character, List<String>> ENDINGS_BY_LAST_LETTER =
            SECRET_ENDINGS.stream().collect(Collectors.groupingBy(ending -> ending.charAt(ending.length() - 1)));
    private static final Set<String> SECRET_WORDS =
            Set.of("pass", "pw", "pwd", "psk", "jwt", "bearer", "auth", "authorization");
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

    /** A value that starts as a variable or a usage line does stands for a secret without being one. */
    private static final Pattern ASSIGNED =
            Pattern.compile("(?![$<{…]|VALUE\\b)(?:\"[^\"\\n]*+|'[^'\\n]*+|[^\\s&`\"']++)");

    private static final Pattern ASSIGNMENT = Pattern.compile("(?<![\\w.-])([\\w.-]++)=");

    private Secrets() {}

    /** Whether a key, parameter or variable of this name is likely to hold a secret. */
    public static boolean looksSecret(String name) {
        List<String> words = words(name);
        if (words.isEmpty() || ABOUT_A_SECRET.contains(words.get(words.size() - 1))) {
            return false;
        }
        for (int i = 0; i < words.size(); i++) {
            String word = words.get(i);
            List<String> endings = ENDINGS_BY_LAST_LETTER.get(word.charAt(word.length() - 1));
            if (endings != null && endsInOneOf(i > 0 ? words.get(i - 1) + word : word, endings)) {
                return true;
            }
        }
        return SECRET_WORDS.contains(words.get(words.size() - 1));
    }

    /**
     * Whether a scalar sits under a secret name, directly or as the {@code value} of something so named, or is the data
     * of a Kubernetes Secret.
     */
    public static boolean looksSecret(Node scalar) {
        Node value = scalar.parent().isList() ? scalar.parent() : scalar;
        Node owner = value.parent();
        if (isSecretData(value) || isSecretData(owner)) {
            return true;
        }
        if (value.name().equals("value")) {
            return looksSecret(owner.name()) || looksSecret(owner.get("name").text());
        }
        return looksSecret(value.name());
    }

    /** Hides the credentials of any link in the text: its user part, and any {@code name=value} named as a secret. */
    public static String maskLinks(String text) {
        if (text.indexOf('=') < 0 && text.indexOf('@') < 0) {
            return text;
        }
        boolean[] hidden = new boolean[text.length()];
        markLinks(text, hidden);
        return mask(text, hidden, 0, text.length());
    }

    /** Returns a range of the text with one mask for each run of hidden characters. */
    static String mask(String text, boolean[] hidden, int from, int to) {
        StringBuilder shown = new StringBuilder();
        for (int i = from; i < to; i++) {
            if (!hidden[i]) {
                shown.append(text.charAt(i));
            } else if (i == from || !hidden[i - 1]) {
                shown.append(MASK);
            }
        }
        return shown.toString();
    }

    /** Marks the characters of a source line that {@link #maskLinks} would hide. */
    static void markLinks(String line, boolean[] hidden) {
        for (Matcher link = IN_LINK.matcher(line); link.find(); ) {
            int group = secretGroup(link);
            Arrays.fill(hidden, link.start(group), link.end(group), true);
        }
        Matcher name = ASSIGNMENT.matcher(line);
        Matcher value = ASSIGNED.matcher(line);
        for (int from = 0; name.find(from); ) {
            from = name.end();
            if (looksSecret(name.group(1)) && value.region(from, line.length()).lookingAt()) {
                Arrays.fill(hidden, from, value.end(), true);
                from = value.end();
            }
        }
    }

    private static boolean endsInOneOf(String text, List<String> endings) {
        for (String ending : endings) {
            if (text.endsWith(ending)) {
                return true;
            }
        }
        return false;
    }

    private static int secretGroup(Matcher link) {
        return link.start(1) >= 0 ? 1 : link.start(2) >= 0 ? 2 : 3;
    }

    private static boolean isSecretData(Node node) {
        return SECRET_DATA.contains(node.name())
                && node.parent().get("kind").text().equals("Secret");
    }

    /** Splits at whatever is no letter and at a capital after a small letter. A name says what it is at its end. */
    private static List<String> words(String name) {
        List<String> words = new ArrayList<>();
        int start = Math.max(0, name.length() - LONGEST_NAME);
        for (int i = start; i <= name.length(); i++) {
            boolean letter = i < name.length() && Character.isLetter(name.charAt(i));
            boolean hump = letter
                    && i > start
                    && Character.isUpperCase(name.charAt(i))
                    && Character.isLowerCase(name.charAt(i - 1));
            if (!letter || hump) {
                if (i > start) {
                    words.add(name.substring(start, i).toLowerCase(Locale.ROOT));
                }
                start = letter ? i : i + 1;
            }
        }
        return words;
    }
}
