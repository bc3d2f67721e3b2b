package dev.setpoint.planner.margo;

import static dev.setpoint.planner.margo.Samples.ID;
import static dev.setpoint.planner.margo.Samples.data;
import static dev.setpoint.planner.margo.Samples.deployment;
import static dev.setpoint.planner.margo.Samples.render;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.setpoint.planner.Renderer;
import dev.setpoint.planner.State;
import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.Finding;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Has Helm and Docker Compose read what we write. Each is looked for on the PATH, and needs no cluster or daemon. */
class RealProgramsTest {
    private static final List<String> AWKWARD = List.of(
            "",
            " ",
            " padded ",
            "it's \"quoted\"",
            "'single'",
            "$HOME ${HOME} $$ ${X:-y} $",
            "a #comment",
            "#",
            "a,b=c",
            "{u,v}",
            "[1, 2]",
            "C:\\new\\table\\",
            "\\$HOME \\\" \\0101 \\\\",
            "one\ntwo\n",
            "\n leading\n\n",
            "cr\r\nlf\r",
            "tab\there",
            "007",
            "00",
            "0x1F",
            "1.10",
            "1e3",
            "1_000",
            "١٢",
            "12:30:45",
            "2026-01-02",
            "no",
            "on",
            "y",
            "~",
            ".inf",
            "<<",
            "- a: b",
            "*alias &anchor !tag %d @at `tick`",
            "{{ .Release.Name }}",
            "Grüße Привет 工場 مصنع 😀",
            "\u0085\u00a0\u2028\ufeff\u001b[0m");

    private static final List<String> TYPED = List.of(
            "0",
            "1",
            "-1",
            "+1",
            "-0",
            "-007",
            "1000000",
            "9007199254740992",
            "9223372036854775808",
            "true",
            "FALSE",
            "tRue",
            "null",
            "Null",
            "-",
            "+");

    @TempDir
    Path folder;

    @Test
    void helmSeesEachTextAsItWasGiven() throws Exception {
        Map<String, String> texts = numbered("v", texts());
        render(deployment("helm", texts)).writeTo(folder);

        assertThat(helm("-f", ID + "/web/values.yaml")).isEqualTo(texts);
        assertThat(helm("-f", ID + "/db/values.yaml")).isEqualTo(Map.of());
    }

    @Test
    void valuesAreTypedAndNestedAsHelmSetDoesIt() throws Exception {
        Map<String, String> values = numbered("typed.v", TYPED);
        values.putAll(numbered("plain.v", List.of("007", "1.5", "1e3", "0x1F", "no", "a,b", "x\\y", "")));
        values.putAll(Map.of(
                "hosts[1].name", "b",
                "hosts[1].port", "80",
                "grid[0][1]", "x",
                "labels.app\\.example\\.com/tier", "edge",
                "odd\\,key\\[0\\]", "1",
                "keys.on", "y",
                "keys.010", "z"));
        State state = render(deployment("helm", values));
        state.writeTo(folder);

        String assignments = values.entrySet().stream()
                .map(entry -> entry.getKey() + "="
                        + entry.getValue().replace("\\", "\\\\").replace(",", "\\,"))
                .collect(Collectors.joining(","));
        Object expected = helm("--set", assignments);

        assertThat(state.units().get(0).content().get("values")).isEqualTo(expected);
        assertThat(helm("-f", ID + "/web/values.yaml")).isEqualTo(expected);
    }

    @Test
    void helmKeepsEveryDigitOfALongInteger() throws Exception {
        render(deployment("helm", Map.of("serial", "9007199254740993"))).writeTo(folder);

        assertThat(helm("-f", ID + "/web/values.yaml")).isEqualTo(Map.of("serial", "9007199254740993"));
    }

    @Test
    void warningStartsWhereHelmPrintsAValuesFileUnlikeSet() throws Exception {
        Map<String, String> numbers = numbered("n", List.of("999999", "-999999", "1000000", "-1000000", "1048576"));
        Checked<State> state = Renderer.create().render(deployment("helm", numbers));
        state.orElseThrow().writeTo(folder);

        String printed = "{{ $all := dict }}{{ range $k, $v := .Values }}{{ $_ := set $all $k (print $v) }}{{ end }}";
        Map<?, ?> fromFile =
                (Map<?, ?>) helm(printed + "seen: {{ toJson $all | b64enc | quote }}\n", "-f", ID + "/web/values.yaml");

        assertThat(fromFile.get("n4")).isEqualTo("1.048576e+06");
        List<String> changed = numbers.keySet().stream()
                .filter(name -> !numbers.get(name).equals(fromFile.get(name)))
                .map(name -> "/spec/parameters/p" + name.substring(1) + "/value")
                .toList();
        assertThat(state.report().findings())
                .map(Finding::pointer)
                .hasSize(3)
                .containsExactlyInAnyOrderElementsOf(changed);
    }

    @Test
    void instantiatedFalseTurnsAnOptionOffWhenItsYamlTypeIsKept() throws Exception {
        String description = Samples.text(Samples.example("margo.yaml"))
                .replace("dataType: integer, minValue: 100, maxValue: 20000", "dataType: boolean")
                .replace("value: 1000", "value: false");
        Document made = Instantiation.of(Document.of(description, "margo.yaml"), Samples.example("device.json"))
                .values(Samples.example("site.yaml"))
                .id(UUID.fromString(ID))
                .deployment()
                .orElseThrow();
        Renderer.builder().client("sandbox").build().render(made).orElseThrow().writeTo(folder);

        String template =
                "seen: {{ if .Values.sampling.hertz }}{{ b64enc \"[1]\" }}{{ else }}{{ b64enc \"[0]\" }}{{ end }}\n";
        assertThat(helm(template, "-f", ID + "/analyser/values.yaml")).isEqualTo(List.of(0));
    }

    @Test
    void composeSeesEachTextAsItWasGiven() throws Exception {
        Map<String, String> texts =
                numbered("V", Stream.concat(texts().stream(), TYPED.stream()).toList());
        render(deployment("compose", texts)).writeTo(folder);
        Path project = folder.resolve(ID).resolve("web");
        String labels = texts.keySet().stream()
                .map(name -> name + ": '${" + name + "}'")
                .collect(Collectors.joining(", "));
        Files.writeString(
                project.resolve("compose.yaml"),
                "services: {app: {image: app, env_file: .env, labels: {" + labels + "}}}");

        String config = run(project, "docker-compose", "-p", "test", "config", "--format", "json");

        // Compose prints a file that can be read again, so it doubles each dollar sign.
        Map<?, ?> app = member(member(data(Document.of(config.replace("$$", "$"), "config.json")), "services"), "app");
        assertThat(app.get("environment")).isEqualTo(texts);
        assertThat(app.get("labels")).isEqualTo(texts);
    }

    /** Returns the awkward texts, and seeded mixtures of the characters that quoting is about. */
    private static List<String> texts() {
        List<String> texts = new ArrayList<>(AWKWARD);
        Random random = new Random(7);
        String alphabet = "\\\"'$#{}:,-= \n\r\tn0aé";
        for (int i = 0; i < 300; i++) {
            texts.add(random.ints(2 + random.nextInt(8), 0, alphabet.length())
                    .mapToObj(at -> alphabet.substring(at, at + 1))
                    .collect(Collectors.joining()));
        }
        texts.removeIf(text -> text.matches("-0+"));
        return texts;
    }

    private static Map<String, String> numbered(String prefix, List<String> values) {
        Map<String, String> numbered = new LinkedHashMap<>();
        values.forEach(value -> numbered.put(prefix + numbered.size(), value));
        return numbered;
    }

    private static Map<?, ?> member(Object map, String key) {
        return (Map<?, ?>) ((Map<?, ?>) map).get(key);
    }

    /** Returns the values that a chart sees. They travel as base64, since Helm parses what a template prints. */
    private Object helm(String option, String argument) throws Exception {
        return helm("seen: {{ toJson .Values | b64enc | quote }}\n", option, argument);
    }

    private Object helm(String template, String option, String argument) throws Exception {
        Path chart = Files.createDirectories(folder.resolve("chart/templates")).getParent();
        Files.writeString(chart.resolve("Chart.yaml"), "apiVersion: v2\nname: echo\nversion: 1.0.0\n");
        Files.writeString(chart.resolve("templates/echo.yaml"), template);
        Map<?, ?> printed = (Map<?, ?>) data(run(folder, "helm", "template", "test", "./chart", option, argument));
        return data(Document.of(Base64.getDecoder().decode((String) printed.get("seen")), "seen.json"));
    }

    private String run(Path directory, String program, String... arguments) throws IOException, InterruptedException {
        Optional<Path> found = Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
                .map(entry -> Path.of(entry, program).toAbsolutePath())
                .filter(Files::isExecutable)
                .findFirst();
        assumeTrue(found.isPresent(), program + " is not on the PATH");
        List<String> command = new ArrayList<>(List.of(found.get().toString()));
        command.addAll(List.of(arguments));
        Path errors = folder.resolve("errors.txt");
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(directory.toFile()).redirectError(errors.toFile());
        builder.environment().clear();
        builder.environment().putAll(Map.of("HOME", folder.toString(), "KUBECONFIG", "/dev/null"));
        Process process = builder.start();
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(Files.readString(errors)).isZero();
        return out;
    }
}
