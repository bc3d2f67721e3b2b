package dev.setpoint.cli;

import static dev.setpoint.cli.Run.setpoint;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import java.util.stream.Stream;

/** The fleet of docs/rollout.md, rolled out in a test's folder. */
record ExampleFleet(Path folder) {
    static final Path EXAMPLE = Committed.ROOT.resolve("examples/fleet");

    static String idOn(String device) {
        return UUID.nameUUIDFromBytes(("setpoint/margo/flaw-finder/" + device).getBytes(UTF_8))
                .toString();
    }

    Path instantiate(String out, String version, Object... more) {
        Stream<Object> words = Stream.of(
                "instantiate", EXAMPLE.resolve("apps/flaw-finder-" + version + ".yaml"),
                "--device", EXAMPLE.resolve("devices"),
                "--sites", EXAMPLE.resolve("sites.csv"),
                "--out", folder.resolve(out));
        Run run = setpoint(Stream.concat(words, Stream.of(more)).toArray());
        assertThat(run.status()).as(run.err()).isZero();
        return folder.resolve(out);
    }

    void publish() {
        assertThat(setpoint("bundle", folder.resolve("fleet"), "--out", folder.resolve("published"), "--per-device")
                        .status())
                .isZero();
    }

    void edit(String file, String from, String to) throws IOException {
        String text = Files.readString(folder.resolve(file));
        assertThat(text).contains(from);
        Files.writeString(folder.resolve(file), text.replace(from, to));
    }

    /** The message is the content of a JSON string. */
    void report(String device, String id, int adopted, String state, String message) throws IOException {
        Path file = folder.resolve("reports").resolve(device.replace('/', '-') + "-" + id + "-" + adopted + ".json");
        Files.createDirectories(file.getParent());
        Files.writeString(file, """
                {"deploymentId": "%s", "deviceId": "%s", "adoptedManifestVersion": %d, "status": {"state": "%4$s"},
                 "components": [{"name": "finder", "state": "%4$s", "error": {"code": "", "source": "finder", "message": "%5$s"}}]}
                """.formatted(id, device, adopted, state, message));
    }
}
