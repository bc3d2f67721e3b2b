package dev.setpoint.schema.spi.report;

import dev.setpoint.schema.spi.tree.Source;
import java.util.Arrays;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds secrets in source text for which no tree can speak, by names and indentation. In doubt, it hides. */
final class SecretLines {
    private static final int LINES_ABOVE = 500;
    private static final int LINES_BESIDE = 2;
    private static final int HEAD = 400;

    private static final Pattern WORD = Pattern.compile("([\\w.-]++)[\"']?\\h*+([:\\uFF1A])?\\h*+");
    private static final Pattern KEY =
            Pattern.compile("((?:\\h|-\\h)*+)[\"']?([\\w./-]++)[\"']?\\h*+[:\\uFF1A](?:\\h++|$)");

    private SecretLines() {}

    /** Marks what follows a secret name in a part of a line that the tree does not hold, such as another document's. */
    static void markLeftOut(String line, boolean[] hidden) {
        for (Matcher word = WORD.matcher(line); word.find(); ) {
            int value = word.end();
            boolean isPair = word.start(2) >= 0 && value < line.length();
            // The tree has dealt with a value that is hidden already, and with one that is a mapping or a list.
            if (isPair
                    && !hidden[value]
                    && "{[".indexOf(line.charAt(value)) < 0
                    && Secrets.looksSecret(word.group(1))) {
                Arrays.fill(hidden, value, hidden.length, true);
                return;
            }
        }
    }

    /** Marks the part of a line, from an offset on, that did not parse. There is no telling where a value ends, so the rest of the line goes. */
    static void markUnparsed(Source source, int offset, String line, boolean[] hidden) {
        afterSecretName(line).ifPresent(value -> Arrays.fill(hidden, value, hidden.length, true));
        int lineStart = source.lineStart(offset);
        if (isUnderSecret(source, lineStart)) {
            Matcher key = KEY.matcher(line);
            Arrays.fill(hidden, offset == lineStart && key.lookingAt() ? key.end() : 0, hidden.length, true);
        }
    }

    private static OptionalInt afterSecretName(String line) {
        for (Matcher word = WORD.matcher(line); word.find(); ) {
            if (Secrets.looksSecret(word.group(1))) {
                return OptionalInt.of(word.end());
            }
        }
        return OptionalInt.empty();
    }

    /** Follows the keys that enclose a line. A line without a key, or oddly indented, may belong to any key above. */
    private static boolean isUnderSecret(Source source, int lineStart) {
        int bound = Integer.MAX_VALUE;
        int start = lineStart;
        for (int i = 0; i < LINES_ABOVE && bound > 0; i++) {
            Matcher key = KEY.matcher(head(source, start));
            if (key.lookingAt() && key.end(1) < bound) {
                String name = key.group(2);
                if (Secrets.looksSecret(name)
                        || (Secrets.SECRET_DATA.contains(name) && start < lineStart)
                        || (name.equals("value") && isBesideSecretName(source, start))) {
                    return true;
                }
                bound = key.group(1).chars().allMatch(c -> c == ' ' || c == '-') ? key.end(1) : bound;
            }
            if (start == 0) {
                break;
            }
            start = source.lineStart(start - 1);
        }
        return false;
    }

    private static boolean isBesideSecretName(Source source, int lineStart) {
        int start = lineStart;
        for (int i = 0; i < LINES_BESIDE && start > 0; i++) {
            start = source.lineStart(start - 1);
        }
        String around = source.text().substring(start, Math.min(source.text().length(), lineStart + HEAD));
        return around.lines()
                .limit(2L * LINES_BESIDE + 1)
                .anyMatch(line -> (line.contains("name") || line.contains(Secrets.POINTER))
                        && afterSecretName(line).isPresent());
    }

    private static String head(Source source, int lineStart) {
        return source.text().substring(lineStart, Math.min(source.lineEnd(lineStart), lineStart + HEAD));
    }
}
