package dev.setpoint.schema.spi.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.setpoint.schema.spi.batch.Exclusions;
import dev.setpoint.schema.spi.batch.Inputs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@DisabledOnOs(OS.WINDOWS)
class FolderWriterTest {
    private static final Map<String, String> OLD = Map.of("index", "old", "d/changed", "old", "d/removed.yaml", "old");
    private static final Map<String, String> NEW = Map.of("index", "new", "d/changed", "new", "d/added.yaml", "new");

    @TempDir
    Path folder;

    @TempDir
    Path outside;

    @Test
    void replacesItsOwnFilesAndLeavesOthers() throws IOException {
        write(OLD);
        Files.writeString(folder.resolve("d/notes"), "mine");

        write(files(NEW), List.of("d/removed.yaml"));

        assertThat(readable())
                .containsAllEntriesOf(NEW)
                .containsEntry("d/notes", "mine")
                .hasSize(4);
        assertSettled();
    }

    @Test
    void leavesAnUnchangedFileUntouched() throws IOException {
        write(OLD);
        Files.setLastModifiedTime(folder.resolve("index"), FileTime.fromMillis(0));

        write(OLD);

        assertThat(Files.getLastModifiedTime(folder.resolve("index")).toMillis())
                .isZero();
    }

    @Test
    void setsTheModeEvenIfTheBytesAreEqual() throws IOException {
        write(Map.of("key", "k"));

        write(List.of(PlannedFile.of("key", "k").withMode(0400)), List.of());

        assertThat(mode(folder.resolve("key"))).isEqualTo("r--------");
    }

    @Test
    void neverFollowsALinkToAFolder() throws IOException {
        Files.createSymbolicLink(folder.resolve("d"), outside);

        assertThatThrownBy(() -> write(NEW))
                .hasMessageEndingWith("d: a symbolic link is in the way, and is not followed");

        assertThat(outside).isEmptyDirectory();
        assertThat(readable()).isEmpty();
    }

    @Test
    void neitherReplacesALinkToAFileNorWritesThroughIt() throws IOException {
        Path other = Files.writeString(outside.resolve("other"), "theirs");
        Files.createSymbolicLink(folder.resolve("index"), other);

        assertThatThrownBy(() -> write(NEW))
                .hasMessageEndingWith("index: a symbolic link is in the way, and is not followed");

        assertThat(other).hasContent("theirs");
        assertThat(folder.toFile().list()).containsExactly("index");
    }

    @Test
    void failureHalfWayChangesNothing() throws IOException {
        write(OLD);
        List<PlannedFile> clashing = List.of(
                PlannedFile.of("index", "new").replacing(Authorship.ANY),
                PlannedFile.of("x", "file"),
                PlannedFile.of("x/y", "below it"));

        assertThatThrownBy(() -> write(clashing, List.of("d/removed.yaml")))
                .hasMessageStartingWith(folder.resolve("x/y") + ": cannot be written: ");

        assertThat(readable()).isEqualTo(OLD);
        assertSettled();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void killedRunLeavesOneWholeStateThatTheNextRunSettles(boolean afterTheTurn) throws IOException {
        write(OLD);
        Changeover killed = new Changeover(folder, Files.createDirectory(folder.resolve(FolderWriter.WORK)));
        for (String path : NEW.keySet()) {
            Files.writeString(killed.staged(Path.of(path)), "new");
        }
        killed.prepare(Stream.of("index", "d/changed", "d/added.yaml", "d/removed.yaml")
                .map(Path::of)
                .toList());
        if (afterTheTurn) {
            killed.turn();
        }
        assertThat(readable()).isEqualTo(afterTheTurn ? NEW : OLD);
        List<String> found = new ArrayList<>();
        Inputs.of(List.of(folder), Exclusions.NONE).forEachRemaining(input -> found.add(input.name()));
        assertThat(found)
                .containsExactly(folder.resolve(afterTheTurn ? "d/added.yaml" : "d/removed.yaml")
                        .toString());

        write(Map.of());

        assertThat(readable()).isEqualTo(afterTheTurn ? NEW : OLD);
        assertSettled();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "/a", "../a", "a/../../b", "a//b", "a/", "."})
    void pathMustStayInside(String path) {
        assertThatIllegalArgumentException().isThrownBy(() -> PlannedFile.of(path, ""));
    }

    @Test
    void oneFileKeepsItsModeAndItsLink() throws IOException {
        Path real = Files.writeString(outside.resolve("state.yaml"), "old");
        Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rw-r-----"));
        Path link = Files.createSymbolicLink(folder.resolve("state.yaml"), real);

        try (FileUpdate update = FileUpdate.open(link)) {
            update.write("new", true);
        }

        assertThat(link).isSymbolicLink();
        assertThat(real).hasContent("new");
        assertThat(mode(real)).isEqualTo("rw-r-----");
        assertThat(outside.toFile().list()).containsExactly("state.yaml");
    }

    private void write(Map<String, String> contents) throws IOException {
        write(files(contents), List.of());
    }

    private void write(List<PlannedFile> files, List<String> obsolete) throws IOException {
        try (FolderWriter writer = FolderWriter.open(folder, List.of())) {
            writer.write(files, obsolete);
        }
    }

    private static List<PlannedFile> files(Map<String, String> contents) {
        return contents.entrySet().stream()
                .<PlannedFile>map(
                        file -> PlannedFile.of(file.getKey(), file.getValue()).replacing(Authorship.ANY))
                .toList();
    }

    /** Returns what a program that opens the folder's files by name gets. */
    private Map<String, String> readable() throws IOException {
        Map<String, String> contents = new TreeMap<>();
        for (Path path : walk()) {
            if (Files.isRegularFile(path) && !path.startsWith(folder.resolve(FolderWriter.WORK))) {
                contents.put(folder.relativize(path).toString(), Files.readString(path));
            }
        }
        return contents;
    }

    private void assertSettled() throws IOException {
        assertThat(walk()).noneMatch(Files::isSymbolicLink).doesNotContain(folder.resolve(FolderWriter.WORK));
    }

    private List<Path> walk() throws IOException {
        try (Stream<Path> paths = Files.walk(folder)) {
            return paths.toList();
        }
    }

    private static String mode(Path file) throws IOException {
        return PosixFilePermissions.toString(Files.getPosixFilePermissions(file));
    }
}
