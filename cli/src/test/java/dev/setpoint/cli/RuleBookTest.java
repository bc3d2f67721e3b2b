package dev.setpoint.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.setpoint.validator.rules.RuleBook;
import dev.setpoint.validator.rules.RuleBook.Chapter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RuleBookTest {
    private static final Pattern DECLARATION = Pattern.compile("(?:RuleId\\.of\\(\"|\\brule_id: )([^\"\\s,}]+)");
    private static final String NOTICE =
            "<!-- Written from validator/src/main/resources/dev/setpoint/validator/rules by `mvn test -Dsetpoint.rewrite`. -->\n";

    private final RuleBook book = RuleBook.builtIn();

    @Test
    void explainsEachRuleThatTheSourcesDeclare() throws IOException {
        assertThat(book.ids()).containsExactlyInAnyOrderElementsOf(new TreeSet<>(declaredIn(".java", ".yaml")));
    }

    /** A schema has no constants, so it may give one id to several constraints. */
    @Test
    void javaDeclaresEachIdOnce() throws IOException {
        assertThat(declaredIn(".java")).contains("field.unknown").doesNotHaveDuplicates();
    }

    @Test
    void idsNameASubjectAndAFault() {
        assertThat(book.ids()).allMatch(id -> id.matches("[a-z]+(-[a-z0-9]+)*\\.[a-z]+(-[a-z0-9]+)*"));
    }

    @Test
    void referencePagesComeFromTheSameSource() throws IOException {
        StringBuilder index = new StringBuilder(NOTICE + """
                # Rules

                Each finding ends in the id of its rule, such as `[field.unknown]`. `setpoint explain RULE` gives the rule's reason with a
                wrong and a right example, and `--ignore RULE` drops its findings. In Java, `RuleBook.builtIn()` holds the same entries.

                | Page | Ids start with |
                |---|---|
                """);
        for (Chapter chapter : book.chapters()) {
            StringBuilder page = new StringBuilder(NOTICE + "# Rules: " + chapter.title() + "\n\n");
            page.append("An example shows only the lines that matter. [Rules](../rules.md) lists the other pages.\n");
            chapter.rules().forEach(rule -> page.append("\n## " + rule.id() + "\n\n" + rule.toMarkdown()));
            Committed.assertCurrent("docs/rules/" + chapter.name() + ".md", page.toString());
            List<String> subjects = chapter.rules().stream()
                    .map(rule -> "`" + rule.id().split("\\.")[0] + "`")
                    .distinct()
                    .toList();
            index.append("| [%s](rules/%s.md) | %s |\n"
                    .formatted(chapter.title(), chapter.name(), String.join(", ", subjects)));
        }

        Committed.assertCurrent("docs/rules.md", index.toString());
    }

    private static List<String> declaredIn(String... extensions) throws IOException {
        List<String> declared = new ArrayList<>();
        List<Path> sources;
        try (Stream<Path> modules = Files.list(Committed.ROOT)) {
            sources = modules.map(module -> module.resolve("src/main"))
                    .filter(Files::isDirectory)
                    .toList();
        }
        for (Path source : sources) {
            try (Stream<Path> files = Files.walk(source)) {
                for (Path file : files.filter(path -> Stream.of(extensions).anyMatch(path.toString()::endsWith))
                        .toList()) {
                    // The examples of the rule book declare rules of their own.
                    if (!file.getParent().endsWith("rules") || file.toString().endsWith(".java")) {
                        DECLARATION.matcher(Files.readString(file)).results().forEach(id -> declared.add(id.group(1)));
                    }
                }
            }
        }
        return declared;
    }
}
