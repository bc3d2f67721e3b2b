package dev.setpoint.pull.internal.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.setpoint.pull.internal.net.Access;
import dev.setpoint.pull.internal.net.PullFailure;
import dev.setpoint.pull.internal.net.PullFailure.Fault;
import dev.setpoint.schema.spi.files.IoFailures;
import dev.setpoint.schema.spi.git.GitProgram;
import dev.setpoint.schema.spi.report.Words;
import dev.setpoint.validator.spi.archive.FileTree;
import dev.setpoint.validator.spi.archive.Tarball;
import dev.setpoint.validator.spi.archive.Unpacker;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Packs the chart in a folder of a Git revision. The repository is bare, so nothing in it is checked out or run. */
public final class GitRepository {
    private static final String TAGS = "refs/tags/";
    private static final String BRANCHES = "refs/heads/";

    private final Order order;
    private final Access access;
    private final String url;

    public GitRepository(Order order, Access access) {
        this.order = order;
        this.access = access;
        this.url = order.address().link().replaceFirst("^git\\+", "");
    }

    /** Works in a scratch folder inside the given one, and removes it again. */
    public Download fetch(Path folder) throws PullFailure {
        try (GitProgram program = new GitProgram(Files.createTempDirectory(folder, ".setpoint-git-"))) {
            ScratchRepository git = new ScratchRepository(program, url, access);
            String wanted = resolve(git);
            Download held = order.held().orElse(null);
            if (held != null && held.commit().startsWith(wanted)) {
                return held;
            }
            // Not every server can cut the history short, or hand over a commit by its hash.
            if (git.attempt("fetch", "--quiet", "--no-tags", "--depth=1", "--", url, wanted)
                    .isEmpty()) {
                git.remote(
                        "fetch",
                        "--quiet",
                        "--",
                        url,
                        "+" + BRANCHES + "*:" + BRANCHES + "*",
                        "+" + TAGS + "*:" + TAGS + "*");
            }
            String commit = git.attempt("rev-parse", "--verify", wanted + "^{commit}")
                    .map(output -> new String(output, UTF_8).strip())
                    .orElseThrow(() -> order.missing(Words.quote(url), "commit", List.of()));
            return new Download(pack(git, commit), "", commit, "");
        } catch (InterruptedIOException e) {
            throw Fault.UNREACHABLE.because("Git timed out", "try again, or raise `--timeout`");
        } catch (IOException e) {
            throw Fault.UNREACHABLE.because(
                    "the chart cannot be fetched with `git`: " + IoFailures.reason(e), "check that Git is installed");
        }
    }

    /** Returns the hash that the revision has now, or the revision if that is a hash itself. */
    private String resolve(ScratchRepository git) throws IOException, PullFailure {
        Map<String, String> hashes = new LinkedHashMap<>();
        new String(git.remote("ls-remote", "--heads", "--tags", "--", url), UTF_8)
                .lines()
                .map(line -> line.split("\t", 2))
                .filter(fields -> fields.length == 2)
                // An annotated tag is followed by the commit that it stands for.
                .forEach(fields -> hashes.put(fields[1].replace("^{}", ""), fields[0]));
        String revision = order.address().revision();
        return Stream.of(TAGS + revision, BRANCHES + revision, revision)
                .flatMap(name -> Stream.ofNullable(hashes.get(name)))
                .findFirst()
                .or(() -> Optional.of(revision.toLowerCase(Locale.ROOT)))
                .filter(hash -> hash.matches("[0-9a-f]{7,64}"))
                .orElseThrow(() -> order.missing(
                        Words.quote(url),
                        "tag or branch",
                        hashes.keySet().stream()
                                .map(name -> name.replaceFirst("^refs/\\w+/", ""))
                                .toList()));
    }

    /** Packs the files again, since Git's own archive holds the time. */
    private byte[] pack(ScratchRepository git, String commit) throws IOException, PullFailure {
        String path = FileTree.resolve("", order.address().path()).orElse("");
        byte[] archive = git.attempt("archive", "--format=tgz", "--prefix=chart/", commit + ":" + path)
                .orElseThrow(() -> Fault.NOT_FOUND.because(
                        "this revision has no folder " + Words.quote(path),
                        "correct `path`, which starts at the repository's root"));
        try {
            FileTree tree = FileTree.of(new Unpacker().entries(archive));
            Map<String, byte[]> files = new LinkedHashMap<>();
            tree.paths().forEach(name -> files.put(name, tree.bytes(name).orElseThrow()));
            return Tarball.pack(files);
        } catch (IOException e) {
            throw Fault.DAMAGED.because(
                    "the chart cannot be packed: " + IoFailures.reason(e), "give its folder as `path`");
        }
    }
}
