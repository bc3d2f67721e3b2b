package dev.setpoint.schema.spi.read;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Carries a {@code .} or {@code /} in the name of an anchor past snakeyaml-engine, which refuses them although YAML does
 * not. Text that only looks like an anchor is masked as well, and gets its characters back.
 */
final class AnchorNames {
    private static final Pattern NAME = Pattern.compile("[&*](?<![^\\s,\\[{:].)[\\p{L}\\p{N}_][^\\s,\\[\\]{}\\\\]*+");

    /** Noncharacters, one for one, so that every offset holds. */
    private static final char DOT = '\uFDED';

    private static final char SLASH = '\uFDEE';

    private AnchorNames() {}

    static boolean mayBeIn(String text) {
        return (text.contains("&") || text.contains("*"))
                && NAME.matcher(text)
                        .results()
                        .anyMatch(name -> !masked(name.group()).equals(name.group()))
                && text.indexOf(DOT) < 0
                && text.indexOf(SLASH) < 0;
    }

    static String mask(String text) {
        return NAME.matcher(text).replaceAll(name -> Matcher.quoteReplacement(masked(name.group())));
    }

    static String unmask(String text) {
        return text.replace(DOT, '.').replace(SLASH, '/');
    }

    private static String masked(String name) {
        return name.replace('.', DOT).replace('/', SLASH);
    }
}
