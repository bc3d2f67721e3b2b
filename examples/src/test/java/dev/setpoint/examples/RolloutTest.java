package dev.setpoint.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
class RolloutTest {
    @TempDir
    Path folder;

    @Test
    void scriptGoesFromADescriptionToARollback() throws Exception {
        Path command = Files.writeString(folder.resolve("setpoint"), """
                #!/bin/sh
                exec "$JAVA" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC dev.setpoint.cli.Main "$@"
                """);
        Files.setPosixFilePermissions(command, PosixFilePermissions.fromString("rwx------"));
        Path script = Path.of(System.getProperty("setpoint.root"), "examples", "rollout", "run.sh");
        ProcessBuilder run = new ProcessBuilder(script.toString(), folder.toString()).redirectErrorStream(true);
        run.environment().put("SETPOINT", command.toString());
        run.environment()
                .put(
                        "JAVA",
                        Path.of(System.getProperty("java.home"), "bin", "java").toString());
        run.environment().put("CLASSPATH", System.getProperty("java.class.path"));

        Process process = run.start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);

        assertThat(process.waitFor()).as(output).isZero();
        assertThat(output).containsSubsequence("1000 -> 4000", "Verified manifest version 3", "4000 -> 1000");
        assertThat(folder.resolve("v3/bundle.tar.gz")).hasSameBinaryContentAs(folder.resolve("v1/bundle.tar.gz"));
    }
}
