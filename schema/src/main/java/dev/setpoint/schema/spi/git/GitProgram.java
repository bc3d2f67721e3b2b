package dev.setpoint.schema.spi.git;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Runs the user's {@code git}, with its input and output in a scratch folder. Closing it deletes that. Not thread-safe. */
public final class GitProgram implements AutoCloseable {
    /** A Git hook sets these, and they would lead to the repository that it runs in. */
    private static final String OF_A_HOOK = "GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|\\w*OBJECT_DIR\\w+)";

    private final Path scratch;
    private final List<String> command = new ArrayList<>(List.of("git", "--literal-pathspecs"));
    private final Map<String, String> environment = new HashMap<>();
    private long longestMillis = Long.MAX_VALUE;

    /** Says that a command ended with an error. Its message is Git's reason. */
    public static final class Failure extends IOException {
        private static final long serialVersionUID = 1L;

        private final String said;

        Failure(String said) {
            super(said.lines()
                    .filter(line -> !line.startsWith("remote:") && !line.startsWith("warning:"))
                    .findFirst()
                    .orElse("failed")
                    .replaceFirst("^fatal: ", ""));
            this.said = said;
        }

        /** Returns all that Git wrote to its standard error. */
        public String said() {
            return said;
        }
    }

    /** Takes over an empty folder. */
    public GitProgram(Path scratch) throws IOException {
        this.scratch = scratch.toRealPath();
    }

    public Path scratch() {
        return scratch;
    }

    public void configure(String name, String value) {
        command.addAll(List.of("-c", name + "=" + value));
    }

    public void export(String variable, String value) {
        environment.put(variable, value);
    }

    /** Ends a command that takes longer with an {@link InterruptedIOException}. */
    public void limitTo(Duration longest) {
        longestMillis = longest.toMillis();
    }

    /** Runs a command in a folder, and returns the file that holds its output until the next one. */
    public Path run(Path folder, String input, String... arguments) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(
                        Stream.concat(command.stream(), Stream.of(arguments)).toList())
                .directory(folder.toFile())
                .redirectInput(Files.writeString(scratch.resolve("in"), input).toFile())
                .redirectOutput(scratch.resolve("out").toFile())
                .redirectError(scratch.resolve("err").toFile());
        builder.environment().keySet().removeIf(name -> name.matches(OF_A_HOOK));
        builder.environment().putAll(environment);
        Process git;
        try {
            git = builder.start();
        } catch (IOException e) {
            throw new IOException("the program `git` is not on the path", e);
        }
        if (exitOf(git) != 0) {
            throw new Failure(new String(Files.readAllBytes(scratch.resolve("err")), StandardCharsets.UTF_8));
        }
        return scratch.resolve("out");
    }

    @Override
    public void close() throws IOException {
        try (Stream<Path> paths = Files.walk(scratch)) {
            for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(path);
            }
        }
    }

    private int exitOf(Process git) throws InterruptedIOException {
        try {
            if (git.waitFor(longestMillis, TimeUnit.MILLISECONDS)) {
                return git.exitValue();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        git.descendants().forEach(ProcessHandle::destroyForcibly);
        git.destroyForcibly().onExit().join();
        throw new InterruptedIOException("Git did not finish");
    }
}
