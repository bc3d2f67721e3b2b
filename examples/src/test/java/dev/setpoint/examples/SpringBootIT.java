package dev.setpoint.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Runs the Spring Boot example as its fat jar, on loopback. */
class SpringBootIT {
    private static final Path FLEET = Shell.ROOT.resolve("examples/maven/fleet");
    private static final Pattern STARTED = Pattern.compile("started on port (\\d+) ");

    private final HttpClient http =
            HttpClient.newBuilder().proxy(HttpClient.Builder.NO_PROXY).build();
    private Process server;
    private URI address;

    @BeforeEach
    @Timeout(180)
    void start(@TempDir Path folder) throws IOException, InterruptedException {
        Path log = folder.resolve("server.log");
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String jar = MavenProjectsIT.BUILT
                .resolve("spring-boot/target/spring-boot-1.0.jar")
                .toString();
        server = new ProcessBuilder(java, "-XX:TieredStopAtLevel=1", "-jar", jar, "--server.port=0")
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        while (address == null) {
            Thread.sleep(100);
            assertThat(server.isAlive()).as(Files.readString(log)).isTrue();
            Matcher started = STARTED.matcher(Files.readString(log));
            address = started.find() ? URI.create("http://127.0.0.1:" + started.group(1)) : null;
        }
    }

    @AfterEach
    void stop() throws InterruptedException {
        server.destroyForcibly().waitFor();
    }

    @Test
    void checksADeploymentAndServesItWithItsManifest() throws IOException, InterruptedException {
        HttpResponse<String> refused = post(FLEET.resolve("drafts/historian.yaml"));
        assertThat(refused.statusCode()).isEqualTo(422);
        assertThat(json(refused).at("/findings/0/rule").asString()).isEqualTo("target.unknown-component");
        assertThat(json(refused).at("/findings/0/line").asInt()).isEqualTo(22);

        Path deployment = FLEET.resolve("sites/historian.yaml");
        HttpResponse<String> plan = send(request("/api/v1/plans")
                .header("Content-Type", "application/yaml")
                .POST(BodyPublishers.ofFile(deployment)));
        assertThat(json(plan).at("/changes/0/action").asString()).isEqualTo("add");
        assertThat(post(deployment).statusCode()).isEqualTo(201);
        assertThat(json(send(request("/api/v1/statuses")))
                        .at("/deployments/0/state")
                        .asString())
                .isEqualTo("silent");

        HttpResponse<String> manifest = send(request("/api/v1/deployments"));
        assertThat(manifest.headers().firstValue("Content-Type")).hasValue("application/vnd.margo.manifest.v1+json");
        assertThat(json(manifest).get("manifestVersion").asInt()).isEqualTo(2);
        assertThat(send(request(json(manifest).at("/deployments/0/url").asString()))
                        .body())
                .isEqualTo(Files.readString(deployment));
        assertThat(send(request(json(manifest).at("/bundle/url").asString())).statusCode())
                .isEqualTo(200);
        String etag = manifest.headers().firstValue("ETag").orElseThrow();
        assertThat(send(request("/api/v1/deployments").header("If-None-Match", etag))
                        .statusCode())
                .isEqualTo(304);
    }

    private HttpResponse<String> post(Path file) throws IOException, InterruptedException {
        return send(request("/api/v1/deployments")
                .header("Content-Type", "application/yaml")
                .POST(BodyPublishers.ofFile(file)));
    }

    private HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(address.resolve(path));
    }

    private HttpResponse<String> send(HttpRequest.Builder request) throws IOException, InterruptedException {
        return http.send(request.build(), BodyHandlers.ofString(UTF_8));
    }

    private static JsonNode json(HttpResponse<String> response) {
        return JsonMapper.shared().readTree(response.body());
    }
}
