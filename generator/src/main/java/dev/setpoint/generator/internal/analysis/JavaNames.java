package dev.setpoint.generator.internal.analysis;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.lang.model.SourceVersion;

/** Makes Java identifiers of any text. */
public final class JavaNames {
    private static final Pattern SEPARATORS = Pattern.compile("[^\\p{L}\\p{Nd}\\p{Mn}\\p{Mc}]+");
    private static final Pattern HUMPS =
            Pattern.compile("(?<=[\\p{Ll}\\p{Nd}])(?=\\p{Lu}\\p{Ll})|(?<=\\p{Ll})(?=\\p{Lu})");
    private static final Pattern LEADING_CAPITALS = Pattern.compile("^\\p{Lu}(\\p{Lu}*(?!\\p{Ll}))?");

    /** The signs that tell values apart, as in {@code -1}, {@code <5} and {@code A+}; others only separate words. */
    private static final Pattern SIGN = Pattern.compile("^(?:[<>]=?|[-+\u2264\u2265])(?= ?\\d)|(?<![-+])[-+]++$");

    private static final Map<String, String> SIGN_WORDS = Map.of(
            "+", "plus",
            "-", "minus",
            "<", "less than",
            ">", "more than",
            "<=", "at most",
            ">=", "at least",
            "\u2264", "at most",
            "\u2265", "at least");

    private static final Set<String> NO_TYPE_NAMES = Set.of("var", "yield", "record", "sealed", "permits");

    private JavaNames() {}

    /** Keeps the capitals that are there, as LinkML does: {@code HTTP endpoint} gives {@code HTTPEndpoint}. */
    public static String type(String text) {
        return legal(words(text).stream().map(JavaNames::capitalize).collect(Collectors.joining()), "Unnamed");
    }

    /** {@code max-age} and {@code MAX_AGE} give {@code maxAge}; {@code URLPath} gives {@code urlPath}. */
    static String member(String text) {
        boolean shouted = text.codePoints().noneMatch(Character::isLowerCase);
        List<String> words = words(shouted ? lower(text) : text);
        String joined = IntStream.range(0, words.size())
                .mapToObj(i -> i == 0 ? words.get(i) : capitalize(words.get(i)))
                .collect(Collectors.joining());
        return legal(LEADING_CAPITALS.matcher(joined).replaceFirst(start -> lower(start.group())), "value");
    }

    /** {@code helm.v3} gives {@code HELM_V3}; a value of signs alone is spelt out: {@code EQUALS_SIGN}. */
    public static String constant(String text) {
        String spelt = words(text).isEmpty()
                ? text.codePoints()
                        .mapToObj(Character::getName)
                        .map(String::valueOf)
                        .collect(Collectors.joining(" "))
                : SIGN.matcher(HUMPS.matcher(text).replaceAll(" ")).replaceAll(sign -> spell(sign.group()));
        return legal(String.join("_", words(spelt)).toUpperCase(Locale.ROOT), "EMPTY");
    }

    static String packagePart(String folder) {
        return legal(lower(String.join("_", words(folder))), "unnamed");
    }

    /** Whether a name that the user has chosen can be that of a type, a method or a constant. */
    public static boolean isUsable(String name) {
        return SourceVersion.isIdentifier(name)
                && !SourceVersion.isKeyword(name)
                && !NO_TYPE_NAMES.contains(name)
                && name.codePoints().noneMatch(Character::isIdentifierIgnorable);
    }

    public static boolean isInJavaLang(String simpleName) {
        return Object.class.getResource(simpleName + ".class") != null;
    }

    public static String capitalize(String name) {
        int first = name.offsetByCodePoints(0, 1);
        return Character.toString(Character.toUpperCase(name.codePointAt(0))) + name.substring(first);
    }

    /** Returns the wanted name if it is free, and otherwise the first numbered one that is. */
    public static String firstFree(String wanted, String separator, Predicate<String> isFree) {
        String name = wanted;
        for (int number = 2; !isFree.test(name); number++) {
            name = wanted + separator + number;
        }
        return name;
    }

    static String lower(String text) {
        return text.toLowerCase(Locale.ROOT);
    }

    private static String spell(String signs) {
        return SIGN_WORDS.containsKey(signs)
                ? " " + SIGN_WORDS.get(signs) + " "
                : signs.replace("+", " plus ").replace("-", " minus ");
    }

    private static List<String> words(String text) {
        return Arrays.stream(SEPARATORS.split(text))
                .filter(word -> !word.isEmpty())
                .toList();
    }

    private static String legal(String name, String fallback) {
        if (name.isEmpty()) {
            return fallback;
        }
        if (!Character.isJavaIdentifierStart(name.codePointAt(0))) {
            return "_" + name;
        }
        return SourceVersion.isKeyword(name) ? name + "_" : name;
    }
}
