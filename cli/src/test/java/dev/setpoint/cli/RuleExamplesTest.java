package dev.setpoint.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.sun.net.httpserver.HttpServer;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.Report;
import dev.setpoint.schema.spi.read.ParsedDocument;
import dev.setpoint.schema.spi.tree.Node;
import dev.setpoint.validator.rules.Rule;
import dev.setpoint.validator.rules.Rule.Example;
import dev.setpoint.validator.rules.RuleBook;
import dev.setpoint.validator.spi.archive.Tarball;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Runs what {@code explain} shows. {@code -Drules=margo} keeps to one file. */
class RuleExamplesTest {
    private static final Pattern SLOT = Pattern.compile("( *)<example>");

    private static final String SERVED_HOST = "downloads.example.com";

    private final List<HttpServer> servers = new ArrayList<>();

    @TempDir
    Path scratch;

    @TestFactory
    Stream<DynamicTest> wrongExampleFiresAndRightOnePasses() {
        return RuleBook.builtIn().chapters().stream()
                .map(RuleBook.Chapter::name)
                .filter(file -> System.getProperty("rules", file).equals(file))
                .flatMap(file -> read(file).get("rules").members().stream())
                .map(entry -> dynamicTest(entry.name(), () -> check(entry)));
    }

    /** The frames that complete an example are no part of the public catalogue. */
    private static Node read(String file) {
        try (InputStream in = RuleBook.class.getResourceAsStream(file + ".yaml")) {
            return ParsedDocument.partsOf(Document.read(in, file)).get(0).root();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void check(Node entry) throws IOException, ClassNotFoundException {
        Rule rule = RuleBook.builtIn().find(entry.name()).orElseThrow();
        String tag = "[" + rule.id() + "]";
        assertThat(List.of(rule.summary(), rule.reason())).as(rule.id()).allMatch(text -> text.endsWith("."));

        Run wrong = run(entry.get("wrong"), rule.wrong());
        assertThat((wrong.out() + wrong.err()).lines())
                .as("the wrong example of %s: %s", rule.id(), wrong)
                .anyMatch(line -> line.endsWith(tag)
                        && line.replace(": note: ", ": warning: ").contains(": " + rule.severity() + ": "));

        Run right = run(entry.get("right"), rule.right());
        assertThat(right.out() + right.err())
                .as("the right example of " + rule.id())
                .doesNotContain(tag);
        assertThat(right.status())
                .as("the right example of %s: %s", rule.id(), right)
                .isZero();
    }

    private Run run(Node side, Example example) throws IOException, ClassNotFoundException {
        if (side.parent().get("bind").exists()) {
            return bind(example, side.parent().get("bind").text());
        }
        Path folder = Files.createTempDirectory(scratch, side.name());
        Charset encoding = Charset.forName(side.get("encoding").scalarText().orElse("UTF-8"));
        List<Node> files = new ArrayList<>(side.root()
                .at("frames", side.parent().get("frame").text(), "files")
                .members());
        files.addAll(side.get("files").members());
        Files.writeString(folder.resolve("example.yaml"), example.text(), encoding);
        Run last = null;
        String host = SERVED_HOST;
        if (files.stream().anyMatch(file -> file.name().startsWith(SERVED_HOST))) {
            host = serve(folder.resolve(SERVED_HOST));
        }
        for (Node file : files) {
            Path path = folder.resolve(file.name());
            Files.createDirectories(path.getParent());
            if (file.has("archive")) {
                byte[] content = file.get("archive").text().getBytes(encoding);
                Files.write(
                        path,
                        Tarball.pack(example.text().lines().collect(Collectors.toMap(name -> name, name -> content))));
            } else if (file.isMapping()) {
                Files.createSymbolicLink(path, Path.of(fill(file.get("link").text(), example)));
            } else {
                Files.writeString(path, fill(file.text(), example).replace(SERVED_HOST, host), encoding);
            }
        }
        for (String command : example.commands()) {
            last = Run.setpoint(Arrays.stream(command.split(" +"))
                    .map(word -> word.replaceFirst("(^|=)\\./", "$1" + Matcher.quoteReplacement(folder + "/")))
                    .toArray());
        }
        return last;
    }

    /** Serves a folder on loopback, and returns the host. A file that holds nothing but a status is answered with that. */
    private String serve(Path folder) throws IOException {
        HttpServer server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        server.createContext("/", exchange -> {
            Path file = folder.resolve(exchange.getRequestURI().getPath().substring(1));
            String text = Files.isRegularFile(file) ? Files.readString(file) : "404";
            exchange.sendResponseHeaders(text.matches("\\d{3}") ? Integer.parseInt(text) : 200, 0);
            exchange.getResponseBody().write(text.getBytes(UTF_8));
            exchange.close();
        });
        server.start();
        servers.add(server);
        return "127.0.0.1:" + server.getAddress().getPort();
    }

    @AfterEach
    void stopServers() {
        servers.forEach(server -> server.stop(0));
    }

    private static Run bind(Example example, String modelClass) throws ClassNotFoundException {
        Report report = Document.of(example.text(), "example.yaml")
                .bind(Class.forName(modelClass))
                .report();
        return new Run(report.hasErrors() ? 1 : 0, report.toString(), "");
    }

    private static String fill(String frame, Example example) {
        return SLOT.matcher(frame)
                .replaceAll(slot -> Matcher.quoteReplacement(
                        example.text().indent(slot.group(1).length()).stripTrailing()));
    }
}
