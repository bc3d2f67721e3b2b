package dev.setpoint.schema.spi.git;

import dev.setpoint.schema.spi.report.Words;
import java.io.BufferedInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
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
    private final GitProgram git;
    private Path workTree;
    private String commit = "";

    private GitRevision(String name, Path folder) throws IOException {
        this.name = name;
        workTree = folder;
        git = new GitProgram(Files.createTempDirectory("setpoint-revision-"));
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
            revision.workTree = Path.of(
                            revision.line(inside + " is not in a Git repository", "rev-parse", "--show-toplevel"))
                    .toRealPath();
            revision.commit = revision.line(
                    "Git knows no revision " + Words.quote(name) + "; in a shallow clone, fetch it first",
                    "rev-parse",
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
            Path listing = git.run(
                    workTree, "", "ls-tree", "-r", "-z", "--name-only", commit, "--", wanted.isEmpty() ? "." : wanted);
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

    /** Whether a file's name is one that {@link #naming} gives. */
    boolean names(String file) {
        return file.startsWith(name + ":");
    }

    @Override
    public void close() throws IOException {
        git.close();
    }

    private void write(List<String> files) throws IOException {
        String request = files.stream().map(file -> commit + ":" + file + "\n").collect(Collectors.joining());
        try (InputStream in = new BufferedInputStream(
                Files.newInputStream(git.run(workTree, request, "cat-file", "--batch", "--follow-symlinks")))) {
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
            return Files.readString(git.run(workTree, "", arguments)).strip();
        } catch (GitProgram.Failure e) {
            throw new IOException(ifFailed + " (git: " + e.getMessage() + ")", e);
        }
    }

    private Path copies() {
        return git.scratch().resolve("files");
    }

    /** Follows the links among the folders of a path, which need not exist any more. */
    private static Path real(Path path) throws IOException {
        Path absolute = path.toAbsolutePath();
        Path parent = absolute.getParent();
        return Files.isDirectory(absolute) || parent == null
                ? absolute.toRealPath()
                : real(parent).resolve(absolute.getFileName());
    }
}
