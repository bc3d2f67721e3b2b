package dev.setpoint.diff.report;

import dev.setpoint.generator.spi.text.Markdown;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Writes changes as Markdown, each under the worst that it does. */
final class ReleaseNotes {
    private static final List<Map.Entry<BreakKind, String>> SECTIONS = List.of(
            Map.entry(BreakKind.DOCUMENTS, "Documents that were valid are now refused"),
            Map.entry(BreakKind.MEANING, "Documents now read differently"),
            Map.entry(BreakKind.JAVA, "Java code must change"),
            Map.entry(BreakKind.READERS, "Older readers refuse new documents"));

    private ReleaseNotes() {}

    static String of(SchemaChanges all) {
        String summary = all.summary();
        StringBuilder out = new StringBuilder("# Changes to the schema\n\n")
                .append(Character.toUpperCase(summary.charAt(0)))
                .append(summary.substring(1))
                .append(".\n");
        List<SchemaChange> rest = new ArrayList<>(all.changes());
        for (Map.Entry<BreakKind, String> section : SECTIONS) {
            Predicate<SchemaChange> belongs = change -> change.breaks().contains(section.getKey());
            section(section.getValue(), rest.stream().filter(belongs).toList(), out);
            rest.removeIf(belongs);
        }
        section("Other changes", rest, out);
        return out.toString();
    }

    private static void section(String title, List<SchemaChange> changes, StringBuilder out) {
        out.append(changes.isEmpty() ? "" : "\n## " + title + "\n\n");
        for (SchemaChange change : changes) {
            out.append("- ")
                    .append(Markdown.text(change.summary()))
                    .append(", at ")
                    .append(Markdown.code(change.file() + ":" + change.span().line()))
                    .append('\n');
            if (!change.breaks().isEmpty()) {
                out.append("  - What to do: ")
                        .append(Markdown.text(change.hint()))
                        .append('\n');
            }
            change.example()
                    .ifPresent(example -> out.append("  - Example, of ")
                            .append(Markdown.code(example.rootClass()))
                            .append(": ")
                            .append(Markdown.code(example.json()))
                            .append('\n'));
        }
    }
}
