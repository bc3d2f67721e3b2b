package dev.setpoint.cli.internal.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.setpoint.cli.Committed;
import dev.setpoint.cli.internal.rules.RuleBook.Chapter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RuleBookTest {
    private static final Pattern DECLARATION = Pattern.compile("(?:RuleId\\.of\\(\"|\\brule_id: )([^\"\\s,}]+)");

    private final RuleBook book = RuleBook.load();

    @Test
    void explainsEachRuleThatTheSourcesDeclareOnce() throws IOException {
        Set<String> declared = new TreeSet<>();
        for (String module : List.of("schema", "generator", "validator", "planner", "cli")) {
            try (Stream<Path> files = Files.walk(Committed.ROOT.resolve(module + "/src/main"))) {
                for (Path file : files.filter(Files::isRegularFile).toList()) {
                    if (!file.getParent().endsWith("rules") || file.toString().endsWith(".java")) {
                        DECLARATION.matcher(Files.readString(file)).results().forEach(id -> declared.add(id.group(1)));
                    }
                }
            }
        }

        assertThat(book.ids()).containsExactlyInAnyOrderElementsOf(declared);
    }

    @Test
    void idsNameASubjectAndAFault() {
        assertThat(book.ids()).allMatch(id -> id.matches("[a-z]+(-[a-z0-9]+)*\\.[a-z]+(-[a-z0-9]+)*"));
    }

    @Test
    void referencePageComesFromTheSameSource() throws IOException {
        StringBuilder page = new StringBuilder("""
                <!-- Written from validator/src/main/resources/dev/setpoint/validator/rules by `mvn test -Dsetpoint.rewrite`. -->
                # Rules

                `setpoint explain RULE` prints an entry of this page, and `--ignore RULE` drops a rule's findings. An example shows
                only the lines that matter.
                """);
        for (Chapter chapter : book.chapters()) {
            page.append("\n## " + chapter.title() + "\n");
            chapter.rules().forEach(rule -> page.append("\n### " + rule.id() + "\n\n" + RulePages.markdown(rule)));
        }

        Committed.assertCurrent("docs/rules.md", page.toString());
    }
}
