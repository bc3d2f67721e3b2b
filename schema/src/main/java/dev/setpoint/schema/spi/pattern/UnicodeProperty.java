package dev.setpoint.schema.spi.pattern;

import java.util.Map;
import java.util.Set;

/**
 * What {@code \p{…}} names.
 *
 * @param name as the engines know it
 * @param isCategory whether it is a general category, which is all that both engines spell alike
 */
record UnicodeProperty(String name, boolean isCategory) {
    private static final Set<String> CATEGORIES = Set.of(
            "L", "Lu", "Ll", "Lt", "Lm", "Lo", "M", "Mn", "Mc", "Me", "N", "Nd", "Nl", "No", "P", "Pc", "Pd", "Ps",
            "Pe", "Pi", "Pf", "Po", "S", "Sm", "Sc", "Sk", "So", "Z", "Zs", "Zl", "Zp", "C", "Cc", "Cf", "Co", "Cs");

    private static final Map<String, String> LONG_NAMES = Map.ofEntries(
            Map.entry("Letter", "L"),
            Map.entry("Uppercase_Letter", "Lu"),
            Map.entry("Lowercase_Letter", "Ll"),
            Map.entry("Titlecase_Letter", "Lt"),
            Map.entry("Modifier_Letter", "Lm"),
            Map.entry("Other_Letter", "Lo"),
            Map.entry("Mark", "M"),
            Map.entry("Nonspacing_Mark", "Mn"),
            Map.entry("Number", "N"),
            Map.entry("Decimal_Number", "Nd"),
            Map.entry("digit", "Nd"),
            Map.entry("Punctuation", "P"),
            Map.entry("Dash_Punctuation", "Pd"),
            Map.entry("Symbol", "S"),
            Map.entry("Currency_Symbol", "Sc"),
            Map.entry("Math_Symbol", "Sm"),
            Map.entry("Separator", "Z"),
            Map.entry("Space_Separator", "Zs"),
            Map.entry("Other", "C"),
            Map.entry("Control", "Cc"),
            Map.entry("Format", "Cf"));

    static UnicodeProperty named(String written) {
        String value = written.substring(written.indexOf('=') + 1);
        String name = LONG_NAMES.getOrDefault(value, value);
        if (CATEGORIES.contains(name)) {
            return new UnicodeProperty(name, true);
        }
        if (name.equals("Any")) {
            return new UnicodeProperty("all", false);
        }
        boolean spelledForJava = name.matches("(?:I[sn]|java)[A-Z].*");
        return new UnicodeProperty(spelledForJava ? name : "Is" + name, false);
    }
}
