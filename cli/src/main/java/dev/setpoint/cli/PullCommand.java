package dev.setpoint.cli;

import dev.setpoint.pull.PullProgress;
import dev.setpoint.pull.PullProgress.Stage;
import dev.setpoint.pull.Puller;
import dev.setpoint.schema.spi.report.Words;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "pull",
        description = "Fetch the charts and Compose packages that documents link to, and pin their digests.",
        footer = {
            "  setpoint pull fleet/ --out artifacts --credentials registries.yaml",
            "  setpoint validate fleet/ --artifacts artifacts"
        })
final class PullCommand extends Subcommand {
    @Parameters(paramLabel = "PATH", arity = "1..*", description = "A file, a folder, or - for standard input.")
    List<Path> paths = new ArrayList<>();

    @Option(
            names = "--out",
            required = true,
            paramLabel = "DIR",
            order = 10,
            description = "Where to keep the artifacts and artifacts.lock.yaml.")
    Path out = Path.of("");

    @Option(
            names = "--credentials",
            paramLabel = "FILE",
            order = 11,
            description = "The registry credentials to log in with.")
    @Nullable
    Path credentials;

    @Option(
            names = "--plain-http",
            order = 12,
            description = "Speak to registries without TLS, and let credentials travel over plain HTTP.")
    boolean plainHttp;

    @Option(
            names = "--update",
            order = 13,
            description = "Accept other bytes than the lock file records for a version.")
    boolean update;

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            order = 14,
            description = "How long a server may be silent (default: 30).")
    @Nullable
    Integer timeout;

    @Mixin
    final PathOptions search = new PathOptions(input, this::showProgress);

    private final Map<Stage, Integer> counts = new EnumMap<>(Stage.class);

    PullCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public Integer call() throws IOException {
        Puller.Builder puller = Puller.builder()
                .limits(input.limits())
                .plainHttp(plainHttp)
                .update(update)
                .progress(this::show);
        if (credentials != null) {
            puller.credentials(input.read(credentials));
        }
        Optional.ofNullable(timeout)
                .map(Duration::ofSeconds)
                .ifPresent(limit -> CannotRun.ifRefused(() -> puller.timeout(limit)));
        int status = report(puller.build().pull(search.documents(paths), out));
        if (status == Exit.OK || !counts.isEmpty()) {
            terminal.out()
                    .println(Words.count(count(Stage.STARTED), "artifact") + ": " + count(Stage.PULLED) + " pulled, "
                            + count(Stage.UNCHANGED) + " unchanged, " + count(Stage.FAILED) + " failed.");
        }
        return status;
    }

    private void show(PullProgress step) {
        counts.merge(step.stage(), 1, Integer::sum);
        if (quiet) {
            return;
        }
        if (step.stage() == Stage.STARTED || step.stage() == Stage.DOWNLOADING) {
            String ofAll = step.totalBytes() < 0 ? "" : " of " + kibibytes(step.totalBytes());
            terminal.progress()
                    .show(() -> "pulling " + step.artifact().replaceFirst("^\\S*/", "") + ": " + kibibytes(step.bytes())
                            + ofAll + " KiB…");
        } else {
            terminal.progress().clear();
            String size = step.stage() == Stage.FAILED ? "" : " (" + kibibytes(step.bytes()) + " KiB)";
            note(step.stage().name().toLowerCase(Locale.ROOT) + " " + step.artifact() + size);
            terminal.err().writer().flush();
        }
    }

    private int count(Stage stage) {
        return counts.getOrDefault(stage, 0);
    }

    private static long kibibytes(long bytes) {
        return (bytes + 1023) / 1024;
    }
}
