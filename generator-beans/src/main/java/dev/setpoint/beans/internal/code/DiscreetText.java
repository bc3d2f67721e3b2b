package dev.setpoint.beans.internal.code;

import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Passes the fields in a stock {@code toString} through the filter for secrets. The code model cannot edit a method's body. */
final class DiscreetText {
    private static final Pattern FIELD = Pattern.compile("(?<=\\?\"<null>\":)this\\.([\\w$]++)(?=\\))");

    /** The fields that can say what the {@code value} beside them is. */
    private static final List<String> NAMING = List.of("name", "key", "targets");

    private DiscreetText() {}

    /** Rewrites the source of one bean. The filter's name is asked for only if it is needed. */
    static String of(String source, Supplier<String> filter) {
        String naming = FIELD.matcher(source)
                .results()
                .map(field -> field.group(1))
                .filter(NAMING::contains)
                .map(name -> "\" " + name + "=\" + this." + name)
                .collect(Collectors.joining(" + "));
        return FIELD.matcher(source).replaceAll(field -> {
            String shown = filter.get() + ".show(" + field.group() + ")";
            return Matcher.quoteReplacement(
                    field.group(1).equals("value") && !naming.isEmpty()
                            ? filter.get() + ".nameASecret(" + naming + ")?\"***\":" + shown
                            : shown);
        });
    }
}
