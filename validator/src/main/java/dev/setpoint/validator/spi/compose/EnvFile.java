package dev.setpoint.validator.spi.compose;

import dev.setpoint.schema.spi.tree.Source;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A {@code .env} file, or one that {@code env_file} names.
 *
 * @param values the variables that it sets, as written but without their quotes
 * @param uses the variables that it reads without having set them
 */
record EnvFile(Map<String, String> values, List<VariableUse> uses) {
    private static final Pattern ENTRY = Pattern.compile(
            "^[ \\t\\uFEFF]*+(?:export[ \\t]++)?([\\w.-]++)[ \\t]*+"
                    + "(?:$|[=:][ \\t]*+(?:'([^']*+)'|\"((?:[^\"\\\\]++|\\\\[\\s\\S])*+)\"|(.*+)))",
            Pattern.MULTILINE);

    static EnvFile of(String text, String path) {
        Source source = new Source(path, text);
        Map<String, String> values = new HashMap<>();
        List<VariableUse> uses = new ArrayList<>();
        for (Matcher entry = ENTRY.matcher(text); entry.find(); ) {
            String place = path + ":" + source.line(entry.start());
            if (entry.group(2) != null) {
                values.put(entry.group(1), entry.group(2));
            } else if (entry.group(3) != null || entry.group(4) != null) {
                String value = entry.group(3) != null
                        ? entry.group(3).replace("\\$", "$$")
                        : entry.group(4).split(" #", 2)[0].strip();
                Interpolation.usesIn(value, place).stream()
                        .filter(use -> !values.containsKey(use.name()))
                        .forEach(uses::add);
                values.put(entry.group(1), value);
            } else {
                uses.add(new VariableUse(entry.group(1), VariableUse.Need.NONE, place));
            }
        }
        return new EnvFile(values, uses);
    }
}
