package dev.setpoint.validator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.setpoint.schema.Document;
import dev.setpoint.schema.EditedFile;
import dev.setpoint.schema.Severity;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Damages valid examples as people do, and holds the fixes to their three promises. */
class FixPropertiesTest {
    private static final Validator VALIDATOR = Validator.create();
    private static final Pattern KEY = Pattern.compile("^([ -]*)([a-zA-Z]{5,})(: ?)(.*)$");

    @Test
    void fixesKeepEveryOtherByteAddNoErrorAndLeaveNothingForASecondRun() throws IOException {
        Random random = new Random(23);
        List<String> examples = examples();
        int restored = 0;
        for (int round = 0; round < 200; round++) {
            List<String> lines =
                    examples.get(random.nextInt(examples.size())).lines().toList();
            List<String> damaged = new ArrayList<>(lines);
            for (int i = random.nextInt(3); i >= 0; i--) {
                int line = random.nextInt(lines.size());
                damaged.set(line, damage(lines.get(line), lines, random));
            }
            String lineEnd = random.nextBoolean() ? "\n" : "\r\n";
            Charset charset = random.nextInt(4) == 0 ? StandardCharsets.UTF_16LE : StandardCharsets.UTF_8;
            String mark = charset.equals(StandardCharsets.UTF_16LE) || random.nextBoolean() ? "\uFEFF" : "";
            String text = mark + String.join(lineEnd, damaged);
            Document before = Document.of(text.getBytes(charset), "a.yaml");

            Document after = fixed(before);

            List<String> result = List.of(
                    new String(after.bytes(), charset).substring(mark.length()).split(lineEnd, -1));
            assertThat(new String(after.bytes(), charset).startsWith("\uFEFF")).isEqualTo(!mark.isEmpty());
            assertThat(result).as(text).hasSameSizeAs(lines);
            for (int line = 0; line < lines.size(); line++) {
                assertThat(result.get(line)).as(text).isIn(lines.get(line), damaged.get(line));
            }
            assertThat(errorsOf(after)).as(text).isSubsetOf(errorsOf(before));
            assertThat(VALIDATOR.checker().fixDocuments(List.of(after)))
                    .as(text)
                    .isEmpty();
            restored += result.equals(lines) && !damaged.equals(lines) ? 1 : 0;
        }
        assertThat(restored).isGreaterThan(70);
    }

    private static String damage(String line, List<String> all, Random random) {
        Matcher key = KEY.matcher(line);
        // If a name that the document declares is misspelt, the fix rightly makes its uses follow it.
        if (!key.matches()
                || all.stream()
                        .anyMatch(other -> other.contains(": " + key.group(2)) || other.contains("[" + key.group(2)))) {
            return line;
        }
        String name = key.group(2);
        int at = 1 + random.nextInt(name.length() - 2);
        return switch (random.nextInt(6)) {
            case 0 -> line.replaceFirst(name, name.substring(0, at) + name.substring(at + 1));
            case 1 -> line.replaceFirst(name, name.substring(0, at + 1) + name.substring(at));
            case 2 -> line.replaceFirst(name, name.toUpperCase(Locale.ROOT));
            case 3 -> line.replaceFirst(": ", ":\u00A0");
            case 4 -> line.replaceFirst(name + ": ", name + "\uFF1A");
            default -> key.group(1) + "unheardOf" + key.group(3) + key.group(4);
        };
    }

    /** Returns the valid examples that have nothing to fix. */
    private static List<String> examples() throws IOException {
        List<String> texts = new ArrayList<>();
        for (String format : List.of("margo", "ankaios", "akri")) {
            try (Stream<Path> files =
                    Files.walk(Path.of(System.getProperty("setpoint.root"), "examples", format, "valid"))) {
                for (Path file : files.filter(path -> path.toString().endsWith(".yaml"))
                        .sorted()
                        .toList()) {
                    if (VALIDATOR.validate(file).findings().isEmpty()) {
                        texts.add(Files.readString(file));
                    }
                }
            }
        }
        return texts;
    }

    private static Document fixed(Document document) {
        return VALIDATOR.checker().fixDocuments(List.of(document)).stream()
                .map(EditedFile::after)
                .findFirst()
                .orElse(document);
    }

    private static List<String> errorsOf(Document document) {
        return VALIDATOR.validate(document).findings().stream()
                .filter(finding -> finding.severity() == Severity.ERROR)
                .map(finding -> finding.rule() + " " + finding.span().line())
                .toList();
    }
}
