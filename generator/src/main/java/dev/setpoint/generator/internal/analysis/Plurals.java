package dev.setpoint.generator.internal.analysis;

import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Names one element of a collection. It keeps to regular English, since a wrong guess stays in a user's API. */
final class Plurals {
    private static final Pattern LAST_WORD = Pattern.compile("(?:[A-Z]|(?<![a-z]))[a-z]++$");
    private static final Pattern WITH_ES = Pattern.compile(".*(ss|x|ch|sh|zz|[^aeo]us|alias|bias)es");
    private static final Pattern SINGULAR = Pattern.compile(".*(ss|ous|sis|xis|[^gp]us|[^s])");
    private static final Set<String> UNCHANGED =
            Set.of("as", "is", "has", "was", "os", "dns", "tls", "https", "alias", "bias", "gas", "series", "species");
    private static final Set<String> WITH_S = Set.of("caches", "niches", "cookies", "movies", "ties", "uses", "fuses");
    private static final Map<String, String> IRREGULAR = Map.of(
            "children", "child",
            "people", "person",
            "indices", "index",
            "vertices", "vertex",
            "matrices", "matrix",
            "axes", "axis",
            "analyses", "analysis",
            "diagnoses", "diagnosis",
            "criteria", "criterion",
            "leaves", "leaf");

    private Plurals() {}

    /** Changes the last word of a Java name: {@code hostAliases} gives {@code hostAlias}. */
    static String singular(String name) {
        Matcher last = LAST_WORD.matcher(name);
        if (!last.find() || last.group().length() == 1) {
            return name;
        }
        String word = last.group().toLowerCase(Locale.ROOT);
        boolean isAcronym =
                last.start() > 0 && word.length() == 2 && Character.isUpperCase(name.charAt(last.start() - 1));
        return isAcronym && word.endsWith("s")
                ? name.substring(0, name.length() - 1)
                : name.substring(0, last.start() + 1) + ofWord(word).substring(1);
    }

    private static String ofWord(String word) {
        if (IRREGULAR.containsKey(word)) {
            return IRREGULAR.get(word);
        }
        if (UNCHANGED.contains(word) || SINGULAR.matcher(word).matches()) {
            return word;
        }
        if (!WITH_S.contains(word) && word.length() > 3 && word.endsWith("ies")) {
            return word.substring(0, word.length() - 3) + "y";
        }
        boolean withEs = !WITH_S.contains(word) && WITH_ES.matcher(word).matches();
        return word.substring(0, word.length() - (withEs ? 2 : 1));
    }
}
