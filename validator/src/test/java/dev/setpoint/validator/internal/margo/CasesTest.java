package dev.setpoint.validator.internal.margo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.setpoint.model.margo.Role;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.Finding;
import dev.setpoint.validator.Validator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * Runs the cases in {@code src/test/resources/margo}. After its {@code == title}, a case lists its inputs as {@code
 * option: example [as name]}, each followed by its edits as indented {@code old => new}, and then the findings after
 * {@code >}. Run with {@code -Dsetpoint.rewrite} to write the actual findings there, for review.
 */
class CasesTest {
    private static final Path CASES = Path.of("src/test/resources/margo");

    @TestFactory
    Stream<DynamicTest> eachCaseGivesExactlyItsFindings() throws IOException {
        List<DynamicTest> tests = new ArrayList<>();
        try (Stream<Path> files = Files.list(CASES)) {
            for (Path file : files.sorted().toList()) {
                if (System.getProperty("setpoint.rewrite") != null) {
                    Files.writeString(
                            file, cases(file).map(CasesTest::run).collect(Collectors.joining("\n\n", "", "\n")));
                }
                cases(file)
                        .forEach(text -> tests.add(dynamicTest(
                                file.getFileName() + " "
                                        + text.lines().findFirst().orElseThrow(),
                                () -> assertThat(run(text)).isEqualTo(text))));
            }
        }
        return tests.stream();
    }

    private static Stream<String> cases(Path file) throws IOException {
        return Pattern.compile("(?m)^(?=== )")
                .splitAsStream(Files.readString(file))
                .map(String::strip);
    }

    /** Returns the case with its actual findings. */
    private static String run(String text) {
        String given = text.lines().filter(line -> !line.startsWith(">")).collect(Collectors.joining("\n"));
        Validator.Builder validator = Validator.builder();
        List<Document> checked = new ArrayList<>();
        Pattern.compile("\n(?! )").splitAsStream(given).skip(1).forEach(input -> {
            String[] head = input.lines().findFirst().orElseThrow().split(": | as ", -1);
            switch (head[0]) {
                case "together" -> validator.together(true);
                case "role" -> validator.role(Role.valueOf(head[1]));
                case "revision" -> validator.revision(head[1]);
                case "client" -> validator.client(head[1]);
                case "check" -> checked.add(document(head, input));
                case "device" -> validator.device(document(head, input));
                case "application" -> validator.application(document(head, input));
                case "previous" -> validator.previous(document(head, input));
                case "credentials" -> validator.credentials(document(head, input));
                default -> throw new AssertionError(input);
            }
        });
        List<Finding> findings = validator.build().validate(checked).findings();
        assertThat(findings.stream().map(finding -> finding + " " + finding.hint() + finding.excerpt()))
                .as(given)
                .noneMatch(shown -> shown.contains("hunter2"));
        return findings.isEmpty()
                ? given + "\n> no findings"
                : findings.stream()
                        .map(finding -> "\n> " + finding + "\n>   " + finding.hint())
                        .collect(Collectors.joining("", given, ""));
    }

    private static Document document(String[] head, String input) {
        String[] edits = input.lines()
                .skip(1)
                .flatMap(edit -> Arrays.stream(edit.substring(2).split(" => ?", -1)))
                .map(side -> side.replace("\\n", "\n"))
                .toArray(String[]::new);
        return Document.of(Examples.text(head[1], edits), head[head.length - 1]);
    }
}
