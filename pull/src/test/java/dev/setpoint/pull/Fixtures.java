package dev.setpoint.pull;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.setpoint.schema.Document;
import dev.setpoint.schema.Report;
import dev.setpoint.validator.Validator;
import dev.setpoint.validator.spi.archive.Tarball;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Documents and packages for the tests. */
final class Fixtures {
    static final String SECRET = "pw-Zq7xk";
    static final String BASIC = "Basic " + Base64.getEncoder().encodeToString(("reader:" + SECRET).getBytes(UTF_8));

    private Fixtures() {}

    /** Makes a deployment with a component for each set of properties: {@code app} on line 11, and then {@code app1}. */
    static List<Document> deployment(String type, String... properties) {
        StringBuilder text = new StringBuilder("""
                apiVersion: application.margo.org/v1alpha1
                kind: ApplicationDeployment
                id: 5d1f0c52-7b0e-4c57-9a44-2f6f3f1b8e10
                metadata: {name: kiln, namespace: plant, deviceId: line-1}
                spec:
                  applicationId: kiln
                  parameters: {size: {value: 2, targets: [{pointer: replicaCont, components: [app]}]}}
                  deploymentProfile:
                    type: %s
                    components:
                """.formatted(type));
        for (int i = 0; i < properties.length; i++) {
            text.append("      - {name: app%s, properties: {%s}}\n".formatted(i == 0 ? "" : i, properties[i]));
        }
        return List.of(Document.of(text.toString(), "deployment.yaml"));
    }

    static String chartAt(String repository, String revision) {
        return "repository: '" + repository + "', revision: '" + revision + "'";
    }

    static String packageAt(String location) {
        return "packageLocation: '" + location + "'";
    }

    /** Returns a puller for loopback, which has an account at one host. */
    static Puller.Builder loggedIn(String host, String secret) {
        String text =
                "credentials: [{registry: '%s', username: reader, secret: %s, expiresAt: '2999-01-01T00:00:00Z'}]";
        return Puller.builder()
                .plainHttp(true)
                .credentials(Document.of(text.formatted(host, secret), "credentials.yaml"));
    }

    static byte[] chart(int replicas) {
        return Tarball.pack(new TreeMap<>(Map.of(
                "app/Chart.yaml", "{apiVersion: v2, name: app, version: 1.0.0}".getBytes(UTF_8),
                "app/values.yaml", ("replicaCount: " + replicas).getBytes(UTF_8))));
    }

    static byte[] compose(String image) {
        return Tarball.pack(Map.of("app/compose.yaml", ("services: {app: {image: " + image + "}}").getBytes(UTF_8)));
    }

    /** Words the findings as {@code line rule: message; hint}, after making sure that none shows the secret. */
    static String findings(Report report) {
        assertThat(report.toJson()).doesNotContain(SECRET);
        return report.findings().stream()
                .map(found -> found.span().line() + " " + found.rule() + ": " + found.message() + "; " + found.hint())
                .collect(Collectors.joining("\n"));
    }

    /** Checks documents against what was pulled. */
    static String checked(List<Document> documents, Path pulled) {
        return findings(Validator.builder().artifacts(pulled).build().validate(documents));
    }

    static List<String> filesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString()).sorted().toList();
        }
    }

    /** Runs a program, which must succeed, with none of the user's settings. */
    static String run(Path directory, String... command) throws IOException {
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(directory.toFile()).redirectErrorStream(true);
        builder.environment().keySet().retainAll(Set.of("PATH"));
        builder.environment().put("HOME", directory.toString());
        Process process = builder.start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.onExit().join().exitValue()).as(output).isZero();
        return output;
    }
}
