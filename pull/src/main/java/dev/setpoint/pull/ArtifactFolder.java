package dev.setpoint.pull;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.setpoint.pull.internal.source.Download;
import dev.setpoint.schema.spi.files.Authorship;
import dev.setpoint.schema.spi.files.FolderWriter;
import dev.setpoint.schema.spi.files.PlannedFile;
import dev.setpoint.schema.spi.write.Digests;
import dev.setpoint.validator.spi.archive.Tarball;
import dev.setpoint.validator.spi.artifact.ArtifactAddress;
import dev.setpoint.validator.spi.artifact.ArtifactLock;
import dev.setpoint.validator.spi.artifact.ArtifactLock.Pin;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/** What the folder of a pull holds, and what it is to hold. It changes in one step, at the end. Thread-safe. */
final class ArtifactFolder {
    /** Stamps differ between the mirrors of one server, so they are kept out of the lock file. */
    private static final String STAMP = ".stamp";

    private static final int LONGEST_NAME = 100;

    private final Path path;
    private final NavigableMap<ArtifactAddress, Pin> pins;
    private final Map<String, PlannedFile> planned = new TreeMap<>();
    private final Set<String> replaced = new TreeSet<>();

    ArtifactFolder(Path path, ArtifactLock lock) {
        this.path = path;
        this.pins = new TreeMap<>(lock.pins());
    }

    Path path() {
        return path;
    }

    synchronized Optional<Pin> pinOf(ArtifactAddress address) {
        return Optional.ofNullable(pins.get(address));
    }

    /** Returns what an earlier pull left, if it is still whole. */
    Optional<Download> held(Pin pin) {
        return pin.bytesIn(path).map(bytes -> new Download(bytes, pin.manifest(), pin.commit(), stampOf(pin)));
    }

    /** Returns the entry for an artifact, under a file name that is made of a title and its digest. */
    static Pin pin(String title, Download download) {
        String digest = Digests.of(download.bytes());
        String name = title.replaceAll("[^\\w.+-]", "_").replaceFirst("^\\W", "_");
        String file = name.substring(0, Math.min(name.length(), LONGEST_NAME)) + "-"
                + digest.substring("sha256:".length()).substring(0, 12)
                + (Tarball.isGzip(download.bytes()) ? ".tgz" : ".yaml");
        return new Pin(digest, file, download.manifest(), download.commit());
    }

    synchronized void store(ArtifactAddress address, Pin pin, Download download) {
        if (pin.bytesIn(path).isEmpty()) {
            plan(pin.file(), download.bytes());
        }
        if (!download.stamp().equals(stampOf(pin))) {
            plan(stampFileOf(pin.file()), download.stamp().getBytes(UTF_8));
        }
        Optional.ofNullable(pins.put(address, pin)).ifPresent(old -> replaced.add(old.file()));
    }

    /** Writes what has changed, and removes the files that an update has left without an entry. */
    synchronized void writeWith(FolderWriter writer) throws IOException {
        if (!planned.isEmpty() || !replaced.isEmpty()) {
            plan(ArtifactLock.FILE, new ArtifactLock(pins).bytes());
            pins.values().forEach(pin -> replaced.remove(pin.file()));
            writer.write(
                    List.copyOf(planned.values()),
                    replaced.stream()
                            .flatMap(file -> Stream.of(file, stampFileOf(file)))
                            .toList());
        }
    }

    /** The lock file has been read as ours, and the other names hold a digest, which no user's file has by chance. */
    private void plan(String name, byte[] bytes) {
        planned.put(name, PlannedFile.of(name, bytes).replacing(Authorship.ANY));
    }

    private String stampOf(Pin pin) {
        try {
            Path file = path.resolve(stampFileOf(pin.file()));
            String stamp = Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS) ? Files.readString(file) : "";
            return stamp.matches("\\p{Print}*") ? stamp : "";
        } catch (IOException unreadable) {
            return "";
        }
    }

    private static String stampFileOf(String file) {
        return "." + file + STAMP;
    }
}
