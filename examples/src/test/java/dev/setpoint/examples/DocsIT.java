package dev.setpoint.examples;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.partitioningBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Runs the manual: its console sessions, its Java snippets, its quotations and its links. */
@Tag("ci")
class DocsIT {
    private static final Pattern COMMAND = Pattern.compile("(?m)^\\$ ((?:.*\\\\\\n)*.*)\\n((?:(?!\\$ ).*\\n)*)");
    private static final Pattern LINK = Pattern.compile("]\\((?!https?:)([^)#\\s]*)(?:#([^)]+))?\\)");
    private static final List<String> IMPORTED = List.of(
            "java.io",
            "java.nio.file",
            "java.time",
            "java.util",
            "dev.setpoint.schema",
            "dev.setpoint.schema.view",
            "dev.setpoint.generator",
            "dev.setpoint.diff",
            "dev.setpoint.diff.report",
            "dev.setpoint.validator",
            "dev.setpoint.validator.margo",
            "dev.setpoint.validator.settings",
            "dev.setpoint.planner",
            "dev.setpoint.planner.ankaios",
            "dev.setpoint.planner.component",
            "dev.setpoint.planner.kubernetes",
            "dev.setpoint.planner.status",
            "dev.setpoint.planner.margo",
            "dev.setpoint.pull");

    @TempDir
    Path scratch;

    @TestFactory
    Stream<DynamicTest> commandsPrintWhatIsShown() throws IOException {
        return pages().stream().map(page -> dynamicTest(page.getFileName().toString(), () -> runSessions(page)));
    }

    @TestFactory
    Stream<DynamicTest> snippetsCompile() throws IOException {
        return blocks().stream()
                .filter(block ->
                        block.language().equals("java") && block.noted("from").isEmpty())
                .map(block -> dynamicTest(block.place(), () -> compile(block)));
    }

    @TestFactory
    Stream<DynamicTest> quotationsAreInTheirFiles() throws IOException {
        return blocks().stream()
                .filter(block -> !block.noted("from").isEmpty())
                .map(block -> dynamicTest(
                        block.place(),
                        () -> assertThat(unindented(Files.readString(Shell.ROOT.resolve(block.noted("from")))))
                                .as(block.place())
                                .containsPattern(DocBlock.withGaps(unindented(block.text())))));
    }

    @TestFactory
    Stream<DynamicTest> linksLeadSomewhere() throws IOException {
        return pages().stream().map(page -> dynamicTest(page.getFileName().toString(), () -> followLinks(page)));
    }

    @Test
    void readmeListsEveryPage() throws IOException {
        String readme = Files.readString(Shell.ROOT.resolve("README.md"));

        assertThat(pages().stream().filter(page -> page.getParent().endsWith("docs")))
                .allSatisfy(page -> assertThat(readme).contains("](docs/" + page.getFileName() + ") |"));
    }

    private void runSessions(Path page) throws IOException, InterruptedException {
        if (DocBlock.of(page).stream().noneMatch(block -> block.language().equals("console"))) {
            return;
        }
        Path folder = Files.createTempDirectory(scratch, "page");
        Shell.copy(Shell.ROOT.resolve("examples"), folder.resolve("examples"));
        Shell.copy(Shell.ROOT.resolve("schema/src/main/linkml"), folder.resolve("schema/src/main/linkml"));
        // The checkout's launcher would build first.
        Path launcher = Files.writeString(folder.resolve("setpoint"), "#!/bin/sh\nexec setpoint \"$@\"\n");
        Files.setPosixFilePermissions(launcher, PosixFilePermissions.fromString("rwx------"));
        Shell shell = Shell.in(folder).withSetpoint();
        String move = "";
        for (DocBlock block : DocBlock.of(page)) {
            if (!block.language().equals("console")) {
                continue;
            }
            assertThat(block.text()).as(block.place()).startsWith("$ ");
            for (MatchResult step : COMMAND.matcher(block.text()).results().toList()) {
                String output = shell.run(move + step.group(1)).output();
                assertThat(trimmed(output))
                        .withFailMessage("%s: `%s` prints%n%s", block.place(), step.group(1), output)
                        .matches(DocBlock.withGaps(trimmed(step.group(2))));
                if (step.group(1).matches("cd \\S+")) {
                    move += step.group(1) + "\n";
                }
            }
        }
    }

    private void compile(DocBlock block) throws IOException {
        Map<Boolean, String> parts = block.text()
                .lines()
                .collect(partitioningBy(line -> line.startsWith("import "), joining("\n", "", "\n")));
        String source =
                IMPORTED.stream().map(name -> "import " + name + ".*;\n").collect(joining())
                        + parts.get(true)
                        + "class Snippet { void run(" + block.noted("given") + ") throws Exception {\n"
                        + parts.get(false) + "}}";
        Path folder = Files.createTempDirectory(scratch, "snippet");
        Path file = Files.writeString(folder.resolve("Snippet.java"), source);
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        StringWriter log = new StringWriter();
        try (StandardJavaFileManager files = javac.getStandardFileManager(null, null, null)) {
            List<String> options = List.of("-proc:none", "-encoding", "UTF-8", "-d", folder.toString());
            assertThat(javac.getTask(log, files, null, options, null, files.getJavaFileObjects(file))
                            .call())
                    .as("%s: %s", block.place(), log)
                    .isTrue();
        }
    }

    private static void followLinks(Path page) throws IOException {
        String prose = Files.readString(page).replaceAll("(?ms)^(```|~~~).*?^\\1$|`[^`\\n]*`", "");
        for (MatchResult link : LINK.matcher(prose).results().toList()) {
            Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
            assertThat(target).as("%s in %s", link.group(), page).exists();
            if (link.group(2) != null) {
                assertThat(anchors(target)).as("%s in %s", link.group(), page).contains(link.group(2));
            }
        }
    }

    private static List<String> anchors(Path page) throws IOException {
        return Files.readAllLines(page).stream()
                .filter(line -> line.startsWith("#"))
                .map(heading -> heading.toLowerCase(Locale.ROOT)
                        .replaceAll("[^\\w -]", "")
                        .strip()
                        .replace(' ', '-'))
                .toList();
    }

    private static String trimmed(String text) {
        return text.replaceAll("(?m) +$", "").stripTrailing() + "\n";
    }

    private static String unindented(String text) {
        return text.replaceAll("(?m)^ +", "");
    }

    private static List<DocBlock> blocks() throws IOException {
        List<DocBlock> blocks = new ArrayList<>();
        for (Path page : pages()) {
            blocks.addAll(DocBlock.of(page));
        }
        return blocks;
    }

    /** The README first. */
    private static List<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.walk(Shell.ROOT.resolve("docs"))) {
            return Stream.concat(
                            Stream.of(Shell.ROOT.resolve("README.md")),
                            docs.filter(file -> file.toString().endsWith(".md")).sorted())
                    .toList();
        }
    }
}
