package dev.setpoint.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/** Bash in a folder, as a user has it. */
record Shell(Path folder, String path) {
    static final Path ROOT = Path.of(System.getProperty("setpoint.root"));

    /** Standard output and standard error, as one. */
    record Result(int status, String output) {}

    static Shell in(Path folder) {
        return new Shell(folder, System.getenv("PATH"));
    }

    /** Puts the distribution that this build made on the path. */
    Shell withSetpoint() {
        return new Shell(folder, distribution().resolve("bin") + File.pathSeparator + path);
    }

    static Path distribution() {
        String name = "setpoint-" + System.getProperty("setpoint.version");
        return ROOT.resolve("cli/target").resolve(name).resolve(name);
    }

    Result run(String script) throws IOException, InterruptedException {
        Path output = Files.createTempFile("output", ".txt");
        ProcessBuilder builder = new ProcessBuilder("bash", "-c", "exec </dev/null\n" + script)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile());
        builder.environment().put("PATH", path);
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        Process process = builder.start();
        try {
            assertThat(process.waitFor(10, TimeUnit.MINUTES))
                    .as("%s ends", script)
                    .isTrue();
            return new Result(process.exitValue(), Files.readString(output));
        } finally {
            process.destroyForcibly();
            Files.delete(output);
        }
    }

    /** Copies a folder of the project as a fresh clone would have it. */
    static void copy(Path from, Path to) throws IOException {
        Files.walkFileTree(from, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) throws IOException {
                if (!folder.equals(from)
                        && Set.of("target", ".git", "node_modules")
                                .contains(folder.getFileName().toString())) {
                    return FileVisitResult.SKIP_SUBTREE;
                }
                Files.createDirectories(to.resolve(from.relativize(folder)));
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) throws IOException {
                Files.copy(file, to.resolve(from.relativize(file)), StandardCopyOption.COPY_ATTRIBUTES);
                return FileVisitResult.CONTINUE;
            }
        });
    }
}
