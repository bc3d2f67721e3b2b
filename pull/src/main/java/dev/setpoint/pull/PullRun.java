package dev.setpoint.pull;

import dev.setpoint.pull.PullProgress.Stage;
import dev.setpoint.pull.WantedArtifacts.Wanted;
import dev.setpoint.pull.internal.net.Access;
import dev.setpoint.pull.internal.net.PullFailure;
import dev.setpoint.pull.internal.net.PullFailure.Fault;
import dev.setpoint.pull.internal.source.ChartRepository;
import dev.setpoint.pull.internal.source.DetachedSignature;
import dev.setpoint.pull.internal.source.Download;
import dev.setpoint.pull.internal.source.GitRepository;
import dev.setpoint.pull.internal.source.OciRegistry;
import dev.setpoint.pull.internal.source.Order;
import dev.setpoint.pull.internal.source.WebFile;
import dev.setpoint.schema.spi.files.IoFailures;
import dev.setpoint.validator.spi.artifact.ArtifactAddress;
import dev.setpoint.validator.spi.artifact.ArtifactLock.Pin;
import dev.setpoint.validator.spi.chart.Chart;
import dev.setpoint.validator.spi.compose.ComposeProject;
import dev.setpoint.validator.spi.margo.view.Link;
import dev.setpoint.validator.spi.margo.view.Provider;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;

/** Takes each artifact through its steps: fetch, compare with the lock file, verify, store. */
final class PullRun {
    private static final int AT_ONCE = 4;

    private final ArtifactFolder folder;
    private final Access access;
    private final boolean update;
    private final Consumer<PullProgress> progress;

    PullRun(ArtifactFolder folder, Access access, boolean update, Consumer<PullProgress> progress) {
        this.folder = folder;
        this.access = access;
        this.update = update;
        this.progress = progress;
    }

    void pull(List<Wanted> artifacts) {
        ExecutorService threads = Executors.newFixedThreadPool(AT_ONCE);
        try {
            CompletableFuture.allOf(artifacts.stream()
                            .map(wanted -> CompletableFuture.runAsync(() -> attempt(wanted), threads))
                            .toArray(CompletableFuture<?>[]::new))
                    .join();
        } finally {
            threads.shutdown();
        }
    }

    private void attempt(Wanted wanted) {
        tell(wanted, Stage.STARTED, 0, -1);
        try {
            pull(wanted);
        } catch (PullFailure failure) {
            synchronized (this) {
                wanted.fail(failure);
            }
            tell(wanted, Stage.FAILED, 0, -1);
        }
    }

    private void pull(Wanted wanted) throws PullFailure {
        ArtifactAddress address = wanted.address();
        Optional<Pin> locked = folder.pinOf(address);
        Optional<Download> held = locked.flatMap(folder::held);
        Order order = new Order(
                address, wanted.provider(), held, (bytes, total) -> tell(wanted, Stage.DOWNLOADING, bytes, total));
        Download download = switch (ArtifactAddress.protocolOf(wanted.first())) {
            case OCI -> new OciRegistry(order, access).fetch();
            case CHART_REPOSITORY -> new ChartRepository(order, access).fetch();
            case GIT -> new GitRepository(order, access).fetch(folder.path());
            case DOWNLOAD -> WebFile.fetch(order, access);
        };
        Pin pin = ArtifactFolder.pin(titleOf(address), download);
        boolean sameBytes =
                locked.filter(old -> old.digest().equals(pin.digest())).isPresent();
        if (locked.isPresent() && !sameBytes && !update) {
            requireSameCommit(address, locked.get(), pin);
        }
        for (String keyLocation : wanted.keyLocations()) {
            DetachedSignature.verify(download.bytes(), address.link(), keyLocation, access);
        }
        boolean unchanged = sameBytes && held.isPresent();
        if (!unchanged) {
            requireReadable(download.bytes(), wanted.provider());
        }
        // The same bytes under a new manifest or commit are no change, and leave the lock file as it is.
        folder.store(address, sameBytes && !update ? locked.orElseThrow() : pin, download);
        tell(wanted, unchanged ? Stage.UNCHANGED : Stage.PULLED, download.bytes().length, download.bytes().length);
    }

    /** Other bytes are a change, unless we packed both from one commit, where only the compression can differ. */
    private static void requireSameCommit(ArtifactAddress address, Pin locked, Pin found) throws PullFailure {
        if (found.commit().isEmpty() || !found.commit().equals(locked.commit())) {
            throw Fault.CHANGED.because(
                    "`" + address + "` has other bytes than it had: its digest was " + locked.digest() + ", and is now "
                            + found.digest(),
                    "find out why it changed, and if that is in order, pull again with `--update`");
        }
    }

    /** A proxy's login page must not be pinned as a package. */
    private static void requireReadable(byte[] bytes, Provider provider) throws PullFailure {
        try {
            if (provider == Provider.HELM) {
                Chart.read(bytes);
            } else {
                ComposeProject.read(bytes);
            }
        } catch (IOException e) {
            throw Fault.DAMAGED.because(
                    "the download is not a " + provider + " package: " + IoFailures.reason(e),
                    "check that the link is to the package itself");
        }
    }

    private static String titleOf(ArtifactAddress address) {
        String path =
                Link.parse(address.link()).map(Link::path).orElse("") + "/" + address.path() + "/" + address.chart();
        String name = path.replaceFirst("/+$", "")
                .replaceFirst("^.*/", "")
                .replaceFirst("(\\.(tgz|tar\\.gz|ya?ml|git)|@.*)$", "");
        return (name.isEmpty() ? "artifact" : name) + (address.revision().isEmpty() ? "" : "-" + address.revision());
    }

    private synchronized void tell(Wanted wanted, Stage stage, long bytes, long total) {
        progress.accept(new PullProgress(wanted.address().toString(), stage, bytes, total));
    }
}
