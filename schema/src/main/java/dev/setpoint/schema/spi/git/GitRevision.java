package dev.setpoint.schema.spi.git;

import dev.setpoint.schema.spi.report.Words;
import java.io.BufferedInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The YAML and JSON files of one commit, copied to a scratch folder in the layout of the work tree, so that whatever reads
 * files can read them. It changes nothing in the repository. Closing it deletes the copies.
 */
public final class GitRevision implements AutoCloseable {
    private final String name;
    private final Path scratch;
    private Path workTree;
    private String commit = "";

    private GitRevision(String name, Path folder) throws IOException {
        this.name = name;
        workTree = folder;
        scratch = Files.createTempDirectory("setpoint-revision-").toRealPath();
    }

    /**
     * Opens a revision of the repository that a file or folder lies in.
     *
     * @throws IOException if there is no {@code git}, no such repository or no such revision
     */
    public static GitRevision open(String name, Path inside) throws IOException {
        Path folder = real(inside);
        while (!Files.isDirectory(folder)) {
            folder = Objects.requireNonNull(folder.getParent());
        }
        GitRevision revision = new GitRevision(name, folder);
        try {
            revision.workTree = Path.of(revision.line(inside + " is not in a Git repository", "--show-toplevel"))
                    .toRealPath();
            revision.commit = revision.line(
                    "Git knows no revision " + Words.quote(name) + "; in a shallow clone, fetch it first",
                    "--verify",
                    "--end-of-options",
                    name + "^{commit}");
            return revision;
        } catch (IOException e) {
            revision.close();
            throw e;
        }
    }

    public Path workTree() {
        return workTree;
    }

    /** Returns where the copy of a path is, once it has been copied. A path outside the work tree stands for itself. */
    public Path copyOf(Path path) throws IOException {
        Path real = real(path);
        return real.startsWith(workTree) ? copies().resolve(workTree.relativize(real)) : path;
    }

    /** Copies a file, or the YAML and JSON files below a folder. Returns the copy, which is absent if the commit lacks it. */
    public Path copy(Path path) throws IOException {
        Path real = real(path);
        if (real.startsWith(workTree)) {
            String wanted = workTree.relativize(real).toString().replace(File.separatorChar, '/');
            Path listing = run("", "ls-tree", "-r", "-z", "--name-only", commit, "--", wanted.isEmpty() ? "." : wanted);
            write(Stream.of(new String(Files.readAllBytes(listing), StandardCharsets.UTF_8).split("\0"))
                    .filter(file -> file.equals(wanted) || file.matches("(?i).*\\.(ya?ml|json)"))
                    .filter(file -> !file.isEmpty()
                            && copies().resolve(file).normalize().startsWith(copies()))
                    .toList());
        }
        return copyOf(path);
    }

    /** Returns a text in which each copy is named as Git names it, such as {@code main:schemas/fleet.yaml}. */
    public String naming(String text) {
        return text.replace(copies() + File.separator, name + ":");
    }

    @Override
    public void close() throws IOException {
        try (Stream<Path> paths = Files.walk(scratch)) {
            for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(path);
            }
        }
    }

    private void write(List<String> files) throws IOException {
        String request = files.stream().map(file -> commit + ":" + file + "\n").collect(Collectors.joining());
        try (InputStream in = new BufferedInputStream(
                Files.newInputStream(run(request, "cat-file", "--batch", "--follow-symlinks")))) {
            for (String file : files) {
                StringBuilder header = new StringBuilder();
                for (int c = in.read(); c >= 0 && c != '\n'; c = in.read()) {
                    header.append((char) c);
                }
                // A header ends in the size of what follows, unless it says that nothing does.
                String size = header.substring(header.lastIndexOf(" ") + 1);
                byte[] content = size.matches("[0-9]{1,9}") ? in.readNBytes(Integer.parseInt(size) + 1) : new byte[0];
                if (header.indexOf(" blob ") > 0 && content.length > 0) {
                    Path copy = copies().resolve(file);
                    Files.createDirectories(copy.getParent());
                    Files.write(copy, Arrays.copyOf(content, content.length - 1));
                }
            }
        }
    }

    private String line(String ifFailed, String... arguments) throws IOException {
        try {
            return Files.readString(run(
                            "",
                            Stream.concat(Stream.of("rev-parse"), Stream.of(arguments))
                                    .toArray(String[]::new)))
                    .strip();
        } catch (Refused e) {
            throw new IOException(ifFailed + " (" + e.getMessage() + ")", e);
        }
    }

    /** Runs a command, and returns the file that holds its output. */
    private Path run(String input, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of("git", "--literal-pathspecs"));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(workTree.toFile())
                .redirectInput(Files.writeString(scratch.resolve("in"), input).toFile())
                .redirectOutput(scratch.resolve("out").toFile())
                .redirectError(scratch.resolve("err").toFile());
        // A Git hook sets these for the folder that it runs in.
        builder.environment().keySet().removeAll(List.of("GIT_DIR", "GIT_WORK_TREE"));
        Process git;
        try {
            git = builder.start();
        } catch (IOException e) {
            throw new IOException("reading a revision needs the program `git` on the path", e);
        }
        if (git.onExit().join().exitValue() != 0) {
            throw new Refused(new String(Files.readAllBytes(scratch.resolve("err")), StandardCharsets.UTF_8));
        }
        return scratch.resolve("out");
    }

    private Path copies() {
        return scratch.resolve("files");
    }

    /** Follows the links among the folders of a path, which need not exist any more. */
    private static Path real(Path path) throws IOException {
        Path absolute = path.toAbsolutePath();
        Path parent = absolute.getParent();
        return Files.isDirectory(absolute) || parent == null
                ? absolute.toRealPath()
                : real(parent).resolve(absolute.getFileName());
    }

    private static final class Refused extends IOException {
        private static final long serialVersionUID = 1L;

        Refused(String said) {
            super("git: " + said.lines().findFirst().orElse("failed").replaceFirst("^fatal: ", ""));
        }
    }
}
