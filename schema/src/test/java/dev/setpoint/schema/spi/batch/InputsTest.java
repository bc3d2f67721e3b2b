package dev.setpoint.schema.spi.batch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.setpoint.schema.Limits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InputsTest {
    @TempDir
    Path root;

    @Test
    void searchesInOrderForEveryExtensionInAnyCase() throws IOException {
        write("b/z.json", "b/A.YAML", "a.Yml", "-c d.yaml", "notes.txt", ".git/x.yaml", "b/.cache/y.yaml");

        assertThat(find(List.of(), root))
                .containsExactly("FOUND -c d.yaml", "FOUND a.Yml", "FOUND b/A.YAML", "FOUND b/z.json");
    }

    @Test
    void takesWhatIsNamedWhateverItsName() throws IOException {
        write("notes.txt", ".hidden/x.yaml");

        assertThat(find(List.of(), root.resolve("notes.txt"), root.resolve(".hidden")))
                .containsExactly("NAMED notes.txt", "FOUND .hidden/x.yaml");
    }

    @Test
    void givesAFileOnceHoweverManyPathsLeadToIt() throws IOException {
        write("a/one.yaml", "a/two.yaml");
        Path one = root.resolve("a/one.yaml");

        assertThat(find(List.of(), root, root.resolve("a"), one, one))
                .containsExactly("FOUND a/two.yaml", "NAMED a/one.yaml");
    }

    @Test
    void endsOnALoopOfLinks() throws IOException {
        write("a/one.yaml");
        Files.createSymbolicLink(root.resolve("a/up"), root);
        Files.createSymbolicLink(root.resolve("self"), root.resolve("self"));

        assertThat(find(List.of(), root)).containsExactly("FOUND a/one.yaml");
    }

    @Test
    void reportsAnUnreadableFileAndGoesOn() throws IOException {
        write("b.yaml");
        Path gone = Files.createSymbolicLink(root.resolve("a.yaml"), root.resolve("gone"));
        Inputs inputs = Inputs.of(List.of(root), Exclusions.NONE);

        assertThat(inputs.next().read(Limits.DEFAULT).report())
                .hasToString(gone + ":1:1: error: cannot be read: no such file or folder [file.unreadable]");
        assertThat(inputs.next().read(Limits.DEFAULT).value()).isPresent();
    }

    @Test
    void refusesAMissingPathBeforeAnyWork() {
        assertThatThrownBy(() -> find(List.of(), root, root.resolve("typo"))).isInstanceOf(NoSuchFileException.class);
    }

    @ParameterizedTest
    @CsvSource({
        "*.json, old/a.yaml site/old/c.yaml site/values.yaml values.yaml",
        "values.yaml, old/a.yaml site/b.json site/old/c.yaml",
        "**/values.yaml, old/a.yaml site/b.json site/old/c.yaml",
        "old/, site/b.json site/values.yaml values.yaml",
        "**/old/**, site/b.json site/values.yaml values.yaml",
        "site/*.yaml, old/a.yaml site/b.json site/old/c.yaml values.yaml"
    })
    void leavesOutWhatAGlobMatches(String glob, String kept) throws IOException {
        write("old/a.yaml", "site/b.json", "site/old/c.yaml", "site/values.yaml", "values.yaml");

        assertThat(String.join(" ", find(List.of(glob), root)).replace("FOUND ", ""))
                .isEqualTo(kept);
    }

    private void write(String... files) throws IOException {
        for (String file : files) {
            Files.createDirectories(root.resolve(file).getParent());
            Files.writeString(root.resolve(file), "{}");
        }
    }

    private List<String> find(List<String> excluded, Path... paths) throws IOException {
        List<String> found = new ArrayList<>();
        Inputs.of(List.of(paths), new Exclusions(excluded))
                .forEachRemaining(input -> found.add(input.origin() + " " + root.relativize(Path.of(input.name()))));
        return found;
    }
}
