package dev.setpoint.lsp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Drives the server with a real client. */
class NeovimIT {
    @TempDir
    Path folder;

    public static void main(String[] args) {
        System.exit(SetpointServer.serve(System.in, System.out));
    }

    @Test
    void showsAFindingAppliesItsFixAndCompletesAKey() throws Exception {
        assumeTrue(
                Stream.of(System.getenv("PATH").split(File.pathSeparator))
                        .anyMatch(bin -> Files.isExecutable(Path.of(bin, "nvim"))),
                "nvim is not on the path");
        Files.createDirectory(folder.resolve(".git"));
        Path file = Files.writeString(
                folder.resolve("deployment.yaml"), EditorTest.DEPLOYMENT.replace("[finder]", "[findr]"));
        Path log = folder.resolve("log.txt");
        ProcessBuilder builder = new ProcessBuilder(
                        "nvim",
                        "--clean",
                        "--headless",
                        "-n",
                        "-l",
                        Path.of(getClass().getResource("session.lua").toURI()).toString(),
                        file.toString(),
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        getClass().getName())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.environment().put("XDG_STATE_HOME", folder.resolve(".state").toString());

        Process editor = builder.start();
        try {
            assertThat(editor.waitFor(5, TimeUnit.MINUTES)).isTrue();
        } finally {
            editor.destroy();
        }

        assertThat(editor.exitValue()).as(Files.readString(log)).isZero();
        assertThat(log).content().contains("20:24 target.unknown-component");
        assertThat(file)
                .hasContent(EditorTest.DEPLOYMENT.replace(
                        "revision: 2.0.1\n", "revision: 2.0.1\n          timeout: 5m0s\n"));
    }
}
