package dev.setpoint.pull;

import static dev.setpoint.pull.Fixtures.BASIC;
import static dev.setpoint.pull.Fixtures.SECRET;
import static dev.setpoint.pull.Fixtures.chartAt;
import static dev.setpoint.pull.Fixtures.checked;
import static dev.setpoint.pull.Fixtures.compose;
import static dev.setpoint.pull.Fixtures.deployment;
import static dev.setpoint.pull.Fixtures.filesIn;
import static dev.setpoint.pull.Fixtures.findings;
import static dev.setpoint.pull.Fixtures.loggedIn;
import static dev.setpoint.pull.Fixtures.packageAt;
import static dev.setpoint.pull.Fixtures.run;
import static org.assertj.core.api.Assertions.assertThat;

import dev.setpoint.schema.Document;
import dev.setpoint.validator.spi.artifact.ArtifactLock;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Pulls what real Helm and GnuPG have made, from a real registry. It needs those and {@code htpasswd} on the PATH. */
class RealSourcesIT {
    @TempDir
    Path work;

    @Test
    void chartThatHelmPushedIsPulledAndPinned() throws Exception {
        Path out = work.resolve("artifacts");
        run(work, "helm", "create", "app");
        Process registry = startRegistry();
        List<Document> documents;
        Puller puller;
        try {
            String host = hostOf(registry);
            documents = deployment("helm", chartAt("oci://" + host + "/charts/app", "0.1.0"));
            puller = loggedIn(host, SECRET).build();
            String pushed = push(host);
            assertThat(findings(loggedIn(host, "wrong").build().pull(documents, out)))
                    .startsWith("11 pull.refused");
            assertThat(findings(Puller.builder().plainHttp(true).build().pull(documents, out)))
                    .contains("there are none");
            assertThat(findings(loggedIn(host, SECRET).plainHttp(false).build().pull(documents, out)))
                    .contains("--plain-http");
            assertThat(findings(puller.pull(documents, out))).isEmpty();
            assertThat(out.resolve(ArtifactLock.FILE)).content().contains(pushed);
            assertThat(checked(documents, out))
                    .startsWith("7 chart.unread-pointer")
                    .endsWith("`replicaCount`");
            assertThat(findings(
                            puller.pull(deployment("helm", chartAt("oci://" + host + "/charts/app", "0.1.1")), out)))
                    .startsWith("11 pull.not-found")
                    .endsWith("the nearest is `0.1.0`");

            Files.writeString(work.resolve("app/README.md"), "Changed under the same version.");
            String overwritten = push(host);
            assertThat(findings(puller.pull(documents, out))).startsWith("11 pull.changed");
            assertThat(findings(loggedIn(host, SECRET).update(true).build().pull(documents, out)))
                    .isEmpty();
            assertThat(out.resolve(ArtifactLock.FILE))
                    .content()
                    .contains(overwritten)
                    .doesNotContain(pushed);
        } finally {
            registry.destroyForcibly().waitFor();
        }
        String lock = Files.readString(out.resolve(ArtifactLock.FILE));

        assertThat(findings(puller.pull(documents, out))).startsWith("11 pull.unreachable");
        assertThat(out.resolve(ArtifactLock.FILE)).hasContent(lock);
        assertThat(filesIn(out)).hasSize(2);
    }

    @Test
    void chartIsPulledFromTheIndexThatHelmWrote() throws IOException {
        run(work, "helm", "create", "app");
        run(work, "helm", "package", "app", "--destination", "charts");
        run(work, "helm", "repo", "index", "charts");
        try (TestServer server = new TestServer().serving(work).requiring(BASIC)) {
            List<Document> documents = deployment("helm", chartAt(server.url("/charts"), "0.1.0"));

            assertThat(findings(loggedIn(server.host(), SECRET).build().pull(documents, work.resolve("out"))))
                    .isEmpty();
            assertThat(checked(documents, work.resolve("out"))).startsWith("7 chart.unread-pointer");
        }
    }

    @Test
    void composeArchiveMustBeWhatItsKeySigned() throws IOException {
        Files.write(work.resolve("app.tar.gz"), compose("one"));
        try (TestServer server = new TestServer().serving(work)) {
            for (String name : List.of("vendor", "stranger")) {
                run(work, "gpg", "--batch", "--passphrase", "", "--quick-gen-key", name, "ed25519", "sign", "never");
                run(work, "gpg", "--armor", "--output", name + ".asc", "--export", name);
            }
            run(work, "gpg", "--local-user", "vendor", "--detach-sign", "app.tar.gz");
            Function<String, List<Document>> withKey = key -> deployment(
                    "compose", packageAt(server.url("/app.tar.gz")) + ", keyLocation: '" + server.url(key) + "'");
            Puller puller = Puller.builder().update(true).build();
            Path out = work.resolve("out");

            assertThat(findings(puller.pull(withKey.apply("/stranger.asc"), out)))
                    .contains("another key");
            assertThat(findings(puller.pull(withKey.apply("/app.tar.gz"), out))).startsWith("11 pull.bad-signature");
            assertThat(filesIn(out)).isEmpty();
            assertThat(findings(puller.pull(withKey.apply("/vendor.asc"), out))).isEmpty();
            Files.write(work.resolve("app.tar.gz"), compose("two"));
            assertThat(findings(puller.pull(withKey.apply("/vendor.asc"), out))).contains("not what was signed");
        } finally {
            run(work, "gpgconf", "--kill", "gpg-agent");
        }
    }

    /** Returns the digest of the manifest, as Helm prints it. */
    private String push(String host) throws IOException {
        run(work, "helm", "package", "app");
        String output = run(
                work,
                "helm",
                "push",
                "app-0.1.0.tgz",
                "oci://" + host + "/charts",
                "--plain-http",
                "--username",
                "reader",
                "--password",
                SECRET);
        return Pattern.compile("sha256:\\w{64}")
                .matcher(output)
                .results()
                .findFirst()
                .orElseThrow()
                .group();
    }

    private Process startRegistry() throws IOException {
        run(work, "htpasswd", "-Bbc", "users", "reader", SECRET);
        Files.writeString(work.resolve("registry.yaml"), """
                version: 0.1
                storage: {filesystem: {rootdirectory: store}}
                http: {addr: "127.0.0.1:0"}
                auth: {htpasswd: {realm: test, path: users}}
                """);
        return new ProcessBuilder("docker-registry", "serve", "registry.yaml")
                .directory(work.toFile())
                .redirectErrorStream(true)
                .redirectOutput(work.resolve("registry.log").toFile())
                .start();
    }

    /** Waits until the registry says which port it was given. */
    private String hostOf(Process registry) throws IOException, InterruptedException {
        Pattern listening = Pattern.compile("listening on (127\\.0\\.0\\.1:\\d+)\\D");
        while (true) {
            boolean ended = registry.waitFor(30, TimeUnit.MILLISECONDS);
            String log = Files.readString(work.resolve("registry.log"));
            assertThat(ended).as(log).isFalse();
            Matcher address = listening.matcher(log);
            if (address.find()) {
                return address.group(1);
            }
        }
    }
}
