package dev.setpoint.schema.spi.report;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** What the words of a name say about the value that it names. */
final class SecretWords {
    private static final int LONGEST_NAME = 200;
    private static final List<String> SECRET_ENDINGS = List.of(
            "password",
            "passwords",
            "passwd",
            "passphrase",
            "passcode",
            "requirepass",
            "masterauth",
            "dbpass",
            "storepass",
            "keypass",
            "sshpass",
            "bindpw",
            "rootpw",
            "secret",
            "secrets",
            "token",
            "tokens",
            "credential",
            "credentials",
            "apikey",
            "apikeys",
            "accesskey",
            "privatekey",
            "secretkey",
            "accountkey",
            "appkey",
            "authkey",
            "clientkey",
            "encryptionkey",
            "hmackey",
            "jwtkey",
            "licensekey",
            "masterkey",
            "sharedkey",
            "signingkey",
            "sshkey",
            "sslkey",
            "tlskey",
            "dockerconfigjson",
            "dockercfg",
            "connectionstring",
            "appliedconfiguration");
    private static final Collection<String> SPELLINGS = Spelling.prepared(SECRET_ENDINGS);
    private static final Map<Character, List<String>> ENDINGS_BY_LAST_LETTER =
            SECRET_ENDINGS.stream().collect(Collectors.groupingBy(ending -> ending.charAt(ending.length() - 1)));

    /** These are too short to be sought inside other words, so they count only as the whole last word. */
    private static final List<String> SHORT_WORDS =
            List.of("pass", "pw", "pwd", "psk", "jwt", "bearer", "auth", "authorization", "cookie");

    /** Beside one of these words, tokens are counted or switched off, and not given. */
    private static final List<String> COUNTING_WORDS =
            List.of("max", "min", "num", "total", "input", "output", "per", "limit", "count", "server");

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
            "expiry",
            "lifetime",
            "issuer",
            "timeout",
            "type",
            "enabled",
            "mode",
            "policy",
            "provider",
            "method");

    /** Inside a group of secrets, these say where a secret comes from, where it goes or whose it is. */
    private static final Set<String> BESIDE_A_SECRET = Set.of(
            "targets",
            "items",
            "kind",
            "version",
            "host",
            "port",
            "registry",
            "repository",
            "scope",
            "user",
            "username",
            "audience",
            "seconds",
            "at",
            "description",
            "namespace",
            "from",
            "optional");

    private SecretWords() {}

    /** Whether a value of this name is likely to be a secret. */
    static boolean nameASecret(String name) {
        List<String> words = words(name);
        if (words.isEmpty() || ABOUT_A_SECRET.contains(last(words))) {
            return false;
        }
        for (int i = 0; i < words.size(); i++) {
            if (endsSecretly(words, i)) {
                return true;
            }
        }
        return SHORT_WORDS.contains(last(words));
    }

    /** Whether a mapping of this name holds secrets, as {@code credentials} does and {@code token-service} does not. */
    static boolean nameAGroup(String name) {
        List<String> words = words(name);
        return !words.isEmpty() && endsSecretly(words, words.size() - 1);
    }

    /** Whether a field of this name is harmless even in a group of secrets. */
    static boolean describeASecret(String name) {
        List<String> words = words(name);
        return !words.isEmpty() && (ABOUT_A_SECRET.contains(last(words)) || BESIDE_A_SECRET.contains(last(words)));
    }

    /** Whether a name would be that of a secret but for a slip of the keys. */
    static boolean misspellASecret(String name) {
        List<String> words = words(name);
        return !words.isEmpty()
                && (Spelling.closest(last(words), SPELLINGS).isPresent()
                        || Spelling.closest(name, SPELLINGS).isPresent());
    }

    /** Returns {@link #nameASecret} as a pattern that is found in such a name. In doubt, it matches. */
    static String pattern() {
        String endings = String.join("|", SECRET_ENDINGS)
                .replace("key", "[-_.]?key")
                .replace("string", "[-_.]?string")
                .replace("tokens", "(?<!(?:" + String.join("|", COUNTING_WORDS) + ")[-_.]?)tokens");
        return "^(?!.*(?i:" + String.join("|", ABOUT_A_SECRET.stream().sorted().toList()) + ")$).*(?:(?i:" + endings
                + ")(?![a-z])|(?:(?<![A-Za-z])|(?=[A-Z]))(?i:" + String.join("|", SHORT_WORDS) + ")[^A-Za-z]*$)";
    }

    private static boolean endsSecretly(List<String> words, int index) {
        String word = words.get(index);
        List<String> endings = ENDINGS_BY_LAST_LETTER.get(word.charAt(word.length() - 1));
        if (endings == null) {
            return false;
        }
        String pair = index > 0 ? words.get(index - 1) + word : word;
        for (String ending : endings) {
            if (pair.endsWith(ending)) {
                // Kubernetes's `imagePullSecrets` holds only the names of Secrets.
                return !pair.equals("pullsecrets")
                        && (!ending.equals("tokens") || Collections.disjoint(words, COUNTING_WORDS));
            }
        }
        return false;
    }

    private static String last(List<String> words) {
        return words.get(words.size() - 1);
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
