package dev.setpoint.cli.internal.output;

import dev.setpoint.schema.EditedFile;
import dev.setpoint.schema.Finding;
import dev.setpoint.schema.spi.files.ChangedText;
import dev.setpoint.schema.spi.read.ParsedDocument;
import dev.setpoint.schema.spi.report.Secrets;
import dev.setpoint.schema.spi.text.Printable;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The changes of automatic fixes, as a unified diff. It has no lines of context, since only a line with a finding is known
 * to hold no secret. A changed line that holds one is named, but not shown.
 */
public final class FixPrinter {
    private static final Pattern AFTER_LINE = Pattern.compile("(?<=\\n)|(?<=\\r)(?!\\n)");
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}&&[^\\t\\r\\n]]|[\\u202A-\\u202E\\u2066-\\u2069]");

    private final Screen screen;

    public FixPrinter(Screen screen) {
        this.screen = screen;
    }

    public void print(EditedFile file) {
        String name = Printable.of(file.before().name());
        screen.print("--- " + name + "\n+++ " + name + "\n");
        // Automatic fixes add and remove no lines.
        String[] before = AFTER_LINE.split(ChangedText.sourceOf(file.before()).text(), -1);
        String[] after = AFTER_LINE.split(ChangedText.sourceOf(file.after()).text(), -1);
        Map<Integer, List<Finding>> byLine = file.fixed().stream()
                .collect(Collectors.groupingBy(finding -> finding.span().line()));
        boolean hasSecrets =
                ParsedDocument.partsOf(file.after()).stream().anyMatch(part -> Secrets.showsIn(part.root()));
        for (int i = 0; i < Math.min(before.length, after.length); i++) {
            if (before[i].equals(after[i])) {
                continue;
            }
            int line = i + 1;
            if (Secrets.showsIn(after[i]) || mayHide(byLine.getOrDefault(line, List.of()), hasSecrets)) {
                screen.print("# line " + line + " changes too, and is not shown since it may hold a secret\n");
            } else {
                screen.print("@@ -" + line + " +" + line + " @@\n-" + shown(before[i]) + "+" + shown(after[i]));
            }
        }
    }

    /** An excerpt knows what a schema or a rule calls secret. Without a whole one, the rest of the file has to tell. */
    private static boolean mayHide(List<Finding> findings, boolean fileHasSecrets) {
        List<String> excerpts = findings.stream()
                .map(Finding::excerpt)
                .filter(Objects::nonNull)
                .map(Finding.Excerpt::text)
                .toList();
        return excerpts.stream().anyMatch(text -> text.contains(Secrets.MASK))
                || (fileHasSecrets && excerpts.stream().allMatch(text -> text.contains("…")));
    }

    private static String shown(String line) {
        String text = CONTROL.matcher(line).replaceAll("\uFFFD");
        return text.endsWith("\n") ? text : text + "\n\\ No newline at end of file\n";
    }
}
