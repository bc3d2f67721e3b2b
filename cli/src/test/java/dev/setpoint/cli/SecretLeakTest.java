package dev.setpoint.cli;

import static dev.setpoint.cli.Run.setpoint;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import dev.setpoint.schema.Document;
import dev.setpoint.validator.Validator;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Plants a marker wherever a sample has {@code §}, damages the document, and searches every output for the marker. */
class SecretLeakTest {
    private static final String MARKER = "Zq7xk";
    private static final Path SAMPLES = Committed.ROOT.resolve("cli/src/test/resources/secrets");
    private static final AtomicInteger IDS = new AtomicInteger();
    private static final int TRIES = Integer.getInteger("setpoint.tries", 150);
    private static final Pattern KEY = Pattern.compile("(?m)(?<=^ {0,20}(?:- )?|[{,] ?)[A-Za-z]{4,}(?=: |:$)");

    /** Passwords that YAML reads as something else when nobody quotes them. */
    private static final List<String> AWKWARD =
            List.of("{§}", "ab,§", "[§]", "*§", "&§", "!§", "§: x", "@§", "{{§", "\"§", "{§, §}", "%§", "§ #§", "|§");

    private static final List<String> REVIEW_FORMATS = List.of("text", "json", "markdown", "html");

    @TempDir
    Path folder;

    static List<Path> samples() throws IOException {
        try (Stream<Path> files = Files.list(SAMPLES)) {
            return files.sorted().toList();
        }
    }

    @ParameterizedTest
    @MethodSource("samples")
    void noFindingShowsASecret(Path sample) throws IOException {
        List<Path> files = writeDamaged(Files.readString(sample), TRIES);

        for (String format : List.of("text", "json", "sarif", "junit", "github")) {
            Run run = setpoint(Stream.concat(Stream.of("validate", "--format", format), files.stream())
                    .toArray());
            assertThat(run.status()).as(run.err()).isEqualTo(1);
            assertThat(leaksOf(run)).isEmpty();
        }
        assertThat(leaksOf(setpoint("validate", "--fix", "--diff", folder.resolve("damaged"))))
                .isEmpty();
    }

    @Test
    void noLintShowsASecret() throws IOException {
        writeDamaged("""
                id: https://example.com/plant
                name: plant
                imports: ["linkml:types", "https://bob:§@example.com/parts"]
                classes:
                  Login:
                    annotations:
                      apiKey: §
                    attributes:
                      password: {range: integer, ifabsent: "string(§)", examples: [{value: §}]}
                      token:
                        pattern: ^a$
                        ifabsent: §
                """, TRIES / 3);
        write("damaged/json.yaml", """
                $schema: https://json-schema.org/draft/2020-12/schema
                properties:
                  password: {type: intger, default: §, examples: [§]}
                  link: {$ref: "https://bob:§@example.com/link.json"}
                """, MARKER);

        for (String options : List.of("--format=text", "--format=sarif", "--fix --diff")) {
            Run run = setpoint(Stream.concat(Stream.of("lint", folder), Stream.of(options.split(" ", -1)))
                    .toArray());
            assertThat(run.status()).as(run.err()).isEqualTo(1);
            assertThat(leaksOf(run)).isEmpty();
        }
    }

    /** The editor shows the text itself, but logs what the server says. */
    @ParameterizedTest
    @MethodSource("samples")
    void noMessageToAnEditorShowsASecret(Path sample) throws IOException {
        StringBuilder input = new StringBuilder(message("initialize", true, Map.of("capabilities", Map.of())));
        for (Path file : writeDamaged(Files.readString(sample), TRIES / 10)) {
            String text = Files.readString(file);
            Map<String, String> id = Map.of("uri", file.toUri().toString());
            input.append(message(
                    "textDocument/didOpen",
                    false,
                    Map.of(
                            "textDocument",
                            Map.of("uri", id.get("uri"), "languageId", "yaml", "version", 1, "text", text))));
            List<String> lines = text.lines().toList();
            for (int line = 0; line < lines.size(); line++) {
                int column = lines.get(line).indexOf(MARKER);
                Map<String, Integer> at = Map.of("line", line, "character", column);
                Map<String, ?> params = Map.of(
                        "textDocument",
                        id,
                        "position",
                        at,
                        "range",
                        Map.of("start", at, "end", at),
                        "context",
                        Map.of("triggerKind", 1, "diagnostics", List.of()));
                for (String request : column < 0 ? List.<String>of() : List.of("hover", "completion", "codeAction")) {
                    input.append(message("textDocument/" + request, true, params));
                }
            }
        }

        Run run = Run.withInput(input.toString(), "lsp");

        assertThat(run.out()).contains("\"severity\":1").doesNotContain("\"error\":");
        assertThat(leaksOf(run)).isEmpty();
    }

    @Test
    void noPullShowsASecretEvenIfTheServerRepeatsIt() throws IOException {
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            boolean known = exchange.getRequestHeaders().containsKey("Authorization");
            byte[] body = "{\"errors\":[{\"code\":\"DENIED\",\"message\":\"%s with %s\"}]}"
                    .formatted(exchange.getRequestURI(), known ? MARKER : "nothing")
                    .getBytes(UTF_8);
            exchange.getResponseHeaders().add("WWW-Authenticate", "Basic realm=\"plant\"");
            exchange.sendResponseHeaders(known ? 403 : 401, body.length);
            exchange.getResponseBody().write(body);
            exchange.close();
        });
        server.start();
        try {
            String host = server.getAddress().getHostString() + ":"
                    + server.getAddress().getPort();
            Path logins = write(
                    "logins.yaml",
                    "credentials: [{registry: '" + host
                            + "', username: bob, secret: §, expiresAt: '2999-01-01T00:00:00Z'}]",
                    MARKER);
            String deployment = Files.readString(SAMPLES.resolve("margo-deployment.yaml"));
            for (String link : List.of(
                    "oci://%s/store",
                    "oci://bob:§@%s/store", "http://bob:§@%s/charts", "http://%s/store.tgz?token=§")) {
                Path file = write("a.yaml", deployment.replaceFirst("oci://.*", link.formatted(host)), MARKER);
                Run run =
                        setpoint("pull", file, "--credentials", logins, "--plain-http", "--out", folder.resolve("out"));
                assertThat(run.status()).as(run.err()).isNotZero();
                assertThat(leaksOf(run)).isEmpty();
            }
        } finally {
            server.stop(0);
        }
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

    private static String message(String method, boolean isRequest, Map<String, ?> params) {
        ObjectNode json = JsonMapper.shared().valueToTree(Map.of("jsonrpc", "2.0", "method", method, "params", params));
        String body = (isRequest ? json.put("id", IDS.incrementAndGet()) : json).toString();
        return "Content-Length: " + body.getBytes(UTF_8).length + "\r\n\r\n" + body;
    }

    private List<Path> writeDamaged(String sound, int count) throws IOException {
        Random random = new Random(15);
        List<Path> files = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            files.add(write("damaged/" + i + ".yaml", damage(sound, random), MARKER));
        }
        return files;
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
