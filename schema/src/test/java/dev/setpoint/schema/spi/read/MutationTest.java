package dev.setpoint.schema.spi.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThatNoException;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class MutationTest {
    record Edit(int at, int removed, String inserted) {}

    /** The fuzzer's seeds, and every input with which it has found a fault. */
    static List<Path> inputs() throws IOException, URISyntaxException {
        try (Stream<Path> files = Files.list(
                Path.of(MutationTest.class.getResource("/fuzz/ReaderFuzzer").toURI()))) {
            return files.sorted().toList();
        }
    }

    @ParameterizedTest
    @MethodSource("inputs")
    void savedInputGivesOnlyFindings(Path input) {
        assertThatNoException().isThrownBy(() -> ReaderFuzzer.fuzzerTestOneInput(Files.readAllBytes(input)));
    }

    @Property(seed = "3", tries = 2000)
    void mutationGivesOnlyFindings(@ForAll("seeds") Path seed, @ForAll("edits") List<Edit> edits) throws IOException {
        StringBuilder text = new StringBuilder(Files.readString(seed));
        for (Edit edit : edits) {
            int at = edit.at() % (text.length() + 1);
            text.replace(at, at + edit.removed(), edit.inserted());
        }

        assertThatNoException()
                .isThrownBy(
                        () -> ReaderFuzzer.fuzzerTestOneInput(text.toString().getBytes(UTF_8)));
    }

    @Provide
    Arbitrary<Path> seeds() throws IOException, URISyntaxException {
        return Arbitraries.of(inputs().stream()
                .filter(path -> path.getFileName().toString().contains("."))
                .toList());
    }

    @Provide
    Arbitrary<List<Edit>> edits() {
        Arbitrary<String> inserted = Arbitraries.oneOf(
                Arbitraries.strings()
                        .withChars(" \t\r\n:-?,[]{}#&*!|>'\"%@`\\/0e.\u00A0\uFEFF\u0085\u007F")
                        .ofMaxLength(3),
                Arbitraries.of("\n---\n", "\n...\n", "<<: ", "*base", "{{x}}", "!!int ", "😀", "\\U", "1e9999"));
        return Combinators.combine(
                        Arbitraries.integers().between(0, 999),
                        Arbitraries.integers().between(0, 6),
                        inserted)
                .as(Edit::new)
                .list()
                .ofMinSize(1)
                .ofMaxSize(3);
    }
}
