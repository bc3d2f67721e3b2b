package dev.setpoint.validator.internal.margo;

import static org.assertj.core.api.Assertions.assertThat;

import dev.setpoint.schema.Document;
import dev.setpoint.schema.Report;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The valid examples, which the tests change in one place to see one finding. */
public final class Examples {
    public static final Path FOLDER = Path.of(System.getProperty("setpoint.root"), "examples", "margo");

    private Examples() {}

    /** Returns an example's text, in which the first of each pair of edits is replaced, once, by the second. */
    public static String text(String example, String... edits) {
        try {
            String text = Files.readString(FOLDER.resolve("valid").resolve(example));
            for (int i = 0; i < edits.length; i += 2) {
                assertThat(text).contains(edits[i]);
                text = text.replaceFirst(Pattern.quote(edits[i]), Matcher.quoteReplacement(edits[i + 1]));
            }
            return text;
        } catch (IOException e) {
            throw new AssertionError(e);
        }
    }

    public static Document document(String example, String... edits) {
        return Document.of(text(example, edits), example);
    }

    /** Returns each finding as {@code line rule}. */
    public static List<String> brief(Report report) {
        return report.findings().stream()
                .map(finding -> finding.span().line() + " " + finding.rule())
                .toList();
    }
}
