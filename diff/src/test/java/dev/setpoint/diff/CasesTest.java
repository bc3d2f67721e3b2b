package dev.setpoint.diff;

import static org.assertj.core.api.Assertions.assertThat;

import dev.setpoint.diff.report.SchemaChanges;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Each case of {@code cases.txt} edits the last schema above it, by {@code old => new} lines, and lists the changes after
 * {@code >}. {@code -Dsetpoint.rewrite} rewrites those lists.
 */
class CasesTest {
    private static final Path CASES = Path.of("src/test/resources/cases.txt");

    @TempDir
    Path folder;

    @Test
    void eachEditGivesExactlyItsChanges() throws IOException {
        StringBuilder actual = new StringBuilder();
        String schema = "";
        for (String block : Files.readString(CASES).split("(?m)^(?=== )")) {
            String given = block.replaceAll("(?m)^>.*\n", "").stripTrailing() + "\n";
            String body = given.substring(given.indexOf('\n') + 1);
            schema = block.startsWith("== schema") ? body : schema;
            actual.append(given)
                    .append(block.startsWith("== schema") ? "" : changes(schema, body))
                    .append('\n');
        }
        if (System.getProperty("setpoint.rewrite") != null) {
            Files.writeString(CASES, actual);
        }
        assertThat(actual.toString()).isEqualTo(Files.readString(CASES));
    }

    private String changes(String schema, String edits) throws IOException {
        String edited = schema;
        for (String edit : edits.lines().filter(line -> line.contains(" =>")).toList()) {
            String[] sides = edit.replace("⏎", "\n").split(" => ?", 2);
            assertThat(edited).containsOnlyOnce(sides[0]);
            edited = edited.replace(sides[0], sides[1]);
        }
        String extension = schema.startsWith("id:") ? ".yaml" : ".yml";
        Path older = Files.writeString(folder.resolve("old" + extension), schema);
        Path newer = Files.writeString(folder.resolve("new" + extension), edited);
        SchemaChanges changes = SchemaDiff.builder()
                .strict(edits.contains("--strict"))
                .build()
                .compare(older, newer)
                .orElseThrow();
        assertThat(Versions.unconfirmed(changes, older, newer)).as(edits).isEmpty();
        return changes.changes().stream()
                .map(change -> "> " + change.span().line() + ": " + change.summary() + " [" + change.rule() + "]"
                        + change.example().map(example -> " " + example.json()).orElse("") + "\n")
                .collect(Collectors.joining());
    }
}
