package dev.setpoint.cli;

import static dev.setpoint.cli.Run.setpoint;
import static org.assertj.core.api.Assertions.assertThat;

import dev.setpoint.schema.Document;
import dev.setpoint.validator.Validator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Plants a marker wherever a sample has {@code §}, damages the document, and searches every output for the marker. */
class SecretLeakTest {
    private static final String MARKER = "Zq7xk";
    private static final int TRIES = Integer.getInteger("setpoint.tries", 150);
    private static final Pattern KEY = Pattern.compile("(?m)(?<=^ {0,20}(?:- )?|[{,] ?)[A-Za-z]{4,}(?=: |:$)");

    /** Passwords that YAML reads as something else when nobody quotes them. */
    private static final List<String> AWKWARD =
            List.of("{§}", "ab,§", "[§]", "*§", "&§", "!§", "§: x", "@§", "{{§", "\"§", "{§, §}", "%§", "§ #§", "|§");

    private static final List<String> REVIEW_FORMATS = List.of("text", "json", "markdown", "html");

    @TempDir
    Path folder;

    static List<Path> samples() throws IOException {
        try (Stream<Path> files = Files.list(Committed.ROOT.resolve("cli/src/test/resources/secrets"))) {
            return files.sorted().toList();
        }
    }

    @ParameterizedTest
    @MethodSource("samples")
    void noFindingShowsASecret(Path sample) throws IOException {
        String sound = Files.readString(sample);
        Random random = new Random(15);
        for (int i = 0; i < TRIES; i++) {
            write("damaged/" + i + ".yaml", damage(sound, random), MARKER);
        }
        List<Object> files = new ArrayList<>();
        try (Stream<Path> damaged = Files.list(folder.resolve("damaged"))) {
            damaged.sorted().forEach(files::add);
        }

        for (String format : List.of("text", "json", "sarif", "junit", "github")) {
            Run run = setpoint(Stream.concat(Stream.of("validate", "--format", format), files.stream())
                    .toArray());
            assertThat(run.status()).as(run.err()).isEqualTo(1);
            assertThat(leaksOf(run)).isEmpty();
        }
        assertThat(leaksOf(setpoint("validate", "--fix", "--diff", folder.resolve("damaged"))))
                .isEmpty();
    }

    @ParameterizedTest
    @MethodSource("samples")
    void noPlanShowsASecret(Path sample) throws IOException {
        String text = Files.readString(sample);
        Path empty = Files.createDirectory(folder.resolve("empty"));
        Path before = write("before/state.yaml", text, MARKER + "1");
        Path rotated = write("rotated/state.yaml", text, MARKER + "2");
        Path resized = write("resized/state.yaml", text.replaceAll("(?i)(size\\W+)1", "$12"), MARKER + "1");

        for (Path other : List.of(empty, rotated, resized)) {
            for (String format : REVIEW_FORMATS) {
                assertThat(leaksOf(setpoint("plan", other, before, "--format", format)))
                        .isEmpty();
                assertThat(leaksOf(setpoint("plan", before, other, "--format", format)))
                        .isEmpty();
            }
        }
    }

    @ParameterizedTest
    @MethodSource("samples")
    void noStatusShowsASecret(Path sample) throws IOException {
        write("state.yaml", Files.readString(sample), MARKER);
        write("status.json", """
                {"deploymentId": "b7f2c6a8-3e49-4d10-a6b3-91d8e0c5f247", "adoptedManifestVersion": 1, "status": {"state": "installed"},
                 "components": [{"name": "db", "state": "failed", "error": {"code": "token=§", "source": "other",
                   "message": "cannot pull https://robot:§@registry.example.com with password=§"}}]}
                """, MARKER);

        for (String format : REVIEW_FORMATS) {
            Run run = setpoint("status", folder, "--format", format);
            assertThat(run.out()).contains("cannot pull");
            assertThat(leaksOf(run)).isEmpty();
        }
    }

    @ParameterizedTest
    @MethodSource("samples")
    void noModelObjectShowsASecret(Path sample) throws IOException {
        for (Document document : Document.of(Files.readString(sample).replace("§", MARKER), "a.yaml")
                .split()) {
            Object model = Validator.create().read(document).orElseThrow();
            // A plain Kubernetes object binds to fabric8's class, whose text is not ours to choose.
            if (model.getClass().getName().startsWith("dev.setpoint.")) {
                assertThat(model.toString()).contains("***").doesNotContain(MARKER);
            }
        }
    }

    private static List<String> leaksOf(Run run) {
        return (run.out() + run.err())
                .lines()
                .filter(line -> line.contains(MARKER))
                .toList();
    }

    private Path write(String name, String sample, String secret) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, sample.replace("§", secret));
    }

    /** Makes one mistake. None takes away what names a secret, since nobody could tell it after that. */
    private static String damage(String text, Random random) {
        List<String> lines = new ArrayList<>(text.lines().toList());
        int at = random.nextInt(lines.size());
        String line = lines.get(at);
        switch (random.nextInt(6)) {
            case 0 -> lines.add(at, line);
            case 1 -> lines.set(at, (random.nextBoolean() ? " " : "\t") + line);
            case 2 -> lines.set(at, line + pick(List.of(": x", "\"", " ]", "\u0007", ","), random));
            case 3 -> {
                MatchResult key = pick(KEY.matcher(text).results().toList(), random);
                int swap = key.start() + random.nextInt(key.group().length() - 1);
                return text.substring(0, swap) + text.charAt(swap + 1) + text.charAt(swap) + text.substring(swap + 2);
            }
            default -> {
                MatchResult value =
                        pick(Pattern.compile("(?<=: )§").matcher(text).results().toList(), random);
                return text.substring(0, value.start()) + pick(AWKWARD, random) + text.substring(value.end());
            }
        }
        return String.join("\n", lines) + "\n";
    }

    private static <T> T pick(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
