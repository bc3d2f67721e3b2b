package dev.setpoint.pull;

import static dev.setpoint.pull.Fixtures.BASIC;
import static dev.setpoint.pull.Fixtures.SECRET;
import static dev.setpoint.pull.Fixtures.chart;
import static dev.setpoint.pull.Fixtures.chartAt;
import static dev.setpoint.pull.Fixtures.checked;
import static dev.setpoint.pull.Fixtures.compose;
import static dev.setpoint.pull.Fixtures.deployment;
import static dev.setpoint.pull.Fixtures.filesIn;
import static dev.setpoint.pull.Fixtures.findings;
import static dev.setpoint.pull.Fixtures.loggedIn;
import static dev.setpoint.pull.Fixtures.packageAt;
import static dev.setpoint.pull.Fixtures.run;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.setpoint.pull.PullProgress.Stage;
import dev.setpoint.schema.Document;
import dev.setpoint.schema.Report;
import dev.setpoint.schema.spi.write.Digests;
import dev.setpoint.validator.spi.artifact.ArtifactLock;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PullerTest {
    private static final Puller ANONYMOUS = Puller.builder().build();

    private final TestServer server = new TestServer();
    private final TestServer other = new TestServer();

    @TempDir
    Path out;

    PullerTest() throws IOException {}

    @AfterEach
    void stop() {
        server.close();
        other.close();
    }

    @Test
    void pinsAFileAndRefusesOtherBytesUntilUpdate() throws IOException {
        List<Document> documents = deployment("compose", packageAt(server.url("/app.tar.gz")));
        String digest = Digests.of(compose("one"));
        String file = "app-" + digest.substring(7, 19) + ".tgz";
        List<Stage> stages = new ArrayList<>();
        Puller puller =
                Puller.builder().progress(step -> stages.add(step.stage())).build();
        server.file("/app.tar.gz", compose("one"));

        assertThat(findings(puller.pull(documents, out)) + findings(puller.pull(documents, out)))
                .isEmpty();
        assertThat(server.log).containsExactly("GET /app.tar.gz 200 -", "GET /app.tar.gz 304 -");
        assertThat(stages)
                .containsSubsequence(Stage.STARTED, Stage.DOWNLOADING, Stage.PULLED, Stage.STARTED, Stage.UNCHANGED);
        assertThat(out.resolve(ArtifactLock.FILE)).content().contains("lockVersion: 1", digest, "file: " + file);
        assertThat(checked(documents, out)).contains("compose.unread-variable");

        Files.writeString(out.resolve(file), "tampered");
        assertThat(checked(documents, out)).startsWith("11 artifact.unreadable");
        assertThat(findings(puller.pull(documents, out))).isEmpty();

        server.file("/app.tar.gz", compose("two"));
        assertThat(findings(puller.pull(documents, out))).startsWith("11 pull.changed");
        assertThat(out.resolve(file)).hasBinaryContent(compose("one"));
        assertThat(findings(Puller.builder().update(true).build().pull(documents, out)))
                .isEmpty();
        assertThat(out.resolve(file)).doesNotExist();
        assertThat(out.resolve(ArtifactLock.FILE)).content().contains(Digests.of(compose("two")));
    }

    @Test
    void fileWithOnlyATimeIsNotDownloadedAgain() throws IOException {
        server.on("/a.tgz", exchange -> {
            exchange.getResponseHeaders().add("Content-Length", Integer.toString(compose("a").length));
            server.answer(exchange, 200, compose("a"), "Last-Modified", "Mon, 01 Jan 2024 00:00:00 GMT");
        });
        List<Document> documents = deployment("compose", packageAt(server.url("/a.tgz")));

        assertThat(findings(ANONYMOUS.pull(documents, out)) + findings(ANONYMOUS.pull(documents, out)))
                .isEmpty();
        assertThat(server.log).containsExactly("GET /a.tgz 200 -", "HEAD /a.tgz 200 -");
    }

    @Test
    void secretStaysWithItsHostAndOffPlainHttp() throws IOException {
        server.requiring(BASIC).status("/a.tgz", 302, "Location", other.url("/b.tgz"));
        other.file("/b.tgz", compose("a"));
        List<Document> documents = deployment("compose", packageAt(server.url("/a.tgz")));

        assertThat(findings(
                        loggedIn(server.host(), SECRET).plainHttp(false).build().pull(documents, out)))
                .startsWith("11 pull.refused")
                .contains("--plain-http");
        assertThat(server.log).containsExactly("GET /a.tgz 401 -");
        assertThat(findings(loggedIn(server.host(), SECRET).build().pull(documents, out)))
                .isEmpty();

        other.status("/b.tgz", 401, "WWW-Authenticate", "Bearer realm=\"" + other.url("/token") + "\"");
        assertThat(findings(loggedIn(server.host(), SECRET).build().pull(documents, out)))
                .contains("redirects to");
        assertThat(other.log).containsExactly("GET /b.tgz 200 -", "GET /b.tgz 401 -");
    }

    @Test
    void registryIsEnteredWithATokenAndItsBlobIsVerified() throws IOException {
        String digest = Digests.of(chart(1));
        byte[] manifest = ("{\"layers\": [{\"digest\": \"" + digest + "\"}]}").getBytes(UTF_8);
        String challenge = "Bearer realm=\"" + other.url("/token") + "\",service=\"hub\",scope=\"repository:app:pull\"";
        other.requiring(BASIC).file("/token", "{\"access_token\": \"t1\"}".getBytes(UTF_8));
        server.file("/v2/app/blobs/" + digest, chart(2)).on("/v2/app/manifests/1.0.0", exchange -> {
            boolean known = TestServer.authorizationOf(exchange).equals("Bearer t1");
            server.answer(exchange, known ? 200 : 401, manifest, "WWW-Authenticate", challenge);
        });
        List<Document> documents = deployment("helm", chartAt("oci://" + server.host() + "/app", "1.0.0"));
        Puller puller = loggedIn(server.host(), SECRET).build();

        assertThat(findings(puller.pull(documents, out)))
                .startsWith("11 pull.damaged")
                .contains(digest);
        assertThat(filesIn(out)).isEmpty();
        assertThat(other.log).containsExactly("GET /token?service=hub&scope=repository%3Aapp%3Apull 200 " + BASIC);
        assertThat(findings(loggedIn(server.host(), "wrong").build().pull(documents, out)))
                .startsWith("11 pull.refused");

        server.file("/v2/app/blobs/" + digest, chart(1));
        assertThat(findings(puller.pull(documents, out)) + findings(puller.pull(documents, out)))
                .isEmpty();
        assertThat(server.log).filteredOn(line -> line.contains("blobs")).hasSize(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"/charts", "/charts/", "/charts/app"})
    void chartRepositoryIsSearchedByNameAndVersion(String path) throws IOException {
        String index = """
                entries:
                  other: []
                  app: [{version: 1.0.0, urls: [app.tgz], digest: %s}, {version: 1.2.0}, {version: 0.3.0}, {version: 4.0.0}]
                """.formatted(Digests.of(chart(1)).substring(7));
        server.file("/charts/index.yaml", index.getBytes(UTF_8)).file("/charts/app.tgz", chart(1));
        List<Document> documents = deployment("helm", chartAt(server.url(path), "1.0.0"));

        assertThat(findings(ANONYMOUS.pull(documents, out)) + findings(ANONYMOUS.pull(documents, out)))
                .isEmpty();
        assertThat(server.log).filteredOn(line -> line.contains("app.tgz")).hasSize(1);
        assertThat(checked(documents, out)).startsWith("7 chart.unread-pointer");
        assertThat(findings(ANONYMOUS.pull(deployment("helm", chartAt(server.url(path), "1.2.1")), out)))
                .startsWith("11 pull.not-found")
                .endsWith("the nearest are `1.2.0`, `1.0.0` and `0.3.0`");
    }

    @Test
    void oneFailureDoesNotStopTheOthersAndLeavesNothing() throws IOException {
        AtomicInteger tries = new AtomicInteger();
        server.on(
                "/busy.tgz",
                exchange -> server.answer(
                        exchange, tries.incrementAndGet() < 3 ? 429 : 200, compose("a"), "Retry-After", "0"));
        server.on("/cut.tgz", exchange -> {
            exchange.getResponseHeaders().add("Connection", "close");
            exchange.sendResponseHeaders(200, 1000);
            exchange.getResponseBody().write(new byte[10]);
            exchange.getResponseBody().close();
        });
        List<Document> documents =
                deployment("compose", packageAt(server.url("/busy.tgz")), packageAt(server.url("/cut.tgz")));

        assertThat(findings(ANONYMOUS.pull(documents, out))).matches("12 pull.unreachable.* cut short.*");
        assertThat(filesIn(out))
                .satisfiesExactly(
                        lock -> assertThat(lock).isEqualTo(ArtifactLock.FILE),
                        file -> assertThat(file).startsWith("busy-"));
    }

    @Test
    void serverThatNeverAnswersTimesOut() throws IOException {
        try (ServerSocket silent = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"))) {
            List<Document> documents =
                    deployment("compose", packageAt("http://127.0.0.1:" + silent.getLocalPort() + "/slow.tgz"));

            Report report =
                    Puller.builder().timeout(Duration.ofMillis(20)).build().pull(documents, out);

            assertThat(findings(report)).matches("11 pull.unreachable.* timed out.*");
        }
    }

    @Test
    void gitRevisionIsPinnedToItsCommit(@TempDir Path work) throws IOException {
        Path chart = Files.createDirectories(work.resolve("repo/charts/app"));
        Files.writeString(chart.resolve("Chart.yaml"), "{apiVersion: v2, name: app, version: 0.1.0}");
        run(work, "git", "init", "--quiet", "--separate-git-dir=app.git", "repo");
        String commit = release(chart, 1);
        server.serving(work).requiring(BASIC);
        Function<String, List<Document>> at =
                revision -> deployment("helm", chartAt(server.url("/app.git"), revision) + ", path: charts/app");
        Puller puller = loggedIn(server.host(), SECRET).build();

        assertThat(findings(puller.pull(at.apply("v1.0.0"), out))
                        + findings(puller.pull(at.apply(commit.substring(0, 10)), out)))
                .isEmpty();
        assertThat(out.resolve(ArtifactLock.FILE)).content().contains(commit);
        assertThat(filesIn(out)).hasSize(3);
        assertThat(checked(at.apply("v1.0.0"), out)).contains("7 chart.unread-pointer");
        assertThat(findings(puller.pull(at.apply("v1.0.1"), out)))
                .startsWith("11 pull.not-found")
                .contains("are `v1.0.0`");
        assertThat(findings(loggedIn(server.host(), "wrong").build().pull(at.apply("v1.0.0"), out)))
                .startsWith("11 pull.refused");

        release(chart, 2);
        assertThat(findings(puller.pull(at.apply("v1.0.0"), out))).startsWith("11 pull.changed");

        server.log.clear();
        other.status("/app.git/info/refs", 302, "Location", server.url("/app.git/info/refs?service=git-upload-pack"));
        loggedIn(other.host(), SECRET).build().pull(deployment("helm", chartAt(other.url("/app.git"), "v1.0.0")), out);
        assertThat(server.log).isNotEmpty().allMatch(line -> line.endsWith("401 -"));
    }

    private static String release(Path chart, int replicas) throws IOException {
        Files.writeString(chart.resolve("values.yaml"), "replicaCount: " + replicas);
        run(chart, "git", "add", ".");
        run(chart, "git", "-c", "user.name=Test", "-c", "user.email=test@example.com", "commit", "-qm", "Release");
        run(
                chart,
                "git",
                "-c",
                "user.name=Test",
                "-c",
                "user.email=test@example.com",
                "tag",
                "-fam",
                "Release",
                "v1.0.0");
        run(chart, "git", "update-server-info");
        return run(chart, "git", "rev-parse", "HEAD").strip();
    }
}
