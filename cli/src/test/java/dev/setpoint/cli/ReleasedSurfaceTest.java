package dev.setpoint.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Compares the listings with those of the last release. Those come from Git, so no rewriting changes them. */
class ReleasedSurfaceTest {
    private static final String LISTING = """
            final class a.Box : Map<K, V>, Named
              String name()

            setpoint plan OLD{1} NEW{1}
              --format text|json
              --ignore RULE (repeatable)
              --out DIR
            """;

    @Test
    void nothingThatWasReleasedIsGoneOrNarrowed() throws Exception {
        String release = Files.readString(Committed.ROOT.resolve(".ci/release")).strip();
        Optional<String> listings = git("ls-tree", "--name-only", release, "api/");
        assumeTrue(listings.isPresent(), "this copy has no history that holds the release");

        assertThat(listings.get().lines()).isNotEmpty().allSatisfy(name -> {
            Path current = Committed.ROOT.resolve(name);
            assertThat(Promise.broken(git("show", release + ":" + name).orElseThrow(), Files.readString(current)))
                    .as(name)
                    .isEmpty();
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            String name()     ; Object name()          ; gone: final class a.Box > String name()
            final class a.Box ; final class a.Bag      ; gone: final class a.Box
            , Named           ; ''                     ; narrowed: final class a.Box
            Map<K, V>         ; Map<K, W>              ; narrowed: final class a.Box
            text|json         ; text|html              ; narrowed: setpoint plan > --format text|json
            NEW{1}            ; NEW{2..*}              ; narrowed: setpoint plan OLD{1} NEW{1}
            ' NEW{1}'         ; ''                     ; narrowed: setpoint plan OLD{1} NEW{1}
            ' (repeatable)'   ; ''                     ; narrowed: setpoint plan > --ignore RULE
            --out DIR         ; --out DIR (required)   ; narrowed: setpoint plan > --out DIR
            --out DIR         ; --into DIR (required)  ; newly required: setpoint plan > --into DIR
            """)
    void aNarrowedLineIsNamed(String old, String replacement, String complaint) {
        assertThat(Promise.broken(LISTING, LISTING.replace(old, replacement)))
                .anyMatch(found -> found.startsWith(complaint));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            Named         ; Closeable, Named
            text|json     ; text|markdown|json
            OLD{1} NEW{1} ; PATH{1..*}
            --out DIR     ; --out DIR (repeatable)
            """)
    void aLineMayGrow(String old, String replacement) {
        assertThat(Promise.broken(LISTING, LISTING.replace(old, replacement))).isEmpty();
    }

    private static Optional<String> git(String... arguments) throws InterruptedException {
        List<String> command = new ArrayList<>(List.of("git", "-C", Committed.ROOT.toString()));
        command.addAll(List.of(arguments));
        try {
            Process git = new ProcessBuilder(command).redirectErrorStream(true).start();
            String output = new String(git.getInputStream().readAllBytes(), UTF_8);
            return git.waitFor() == 0 ? Optional.of(output) : Optional.empty();
        } catch (IOException noGit) {
            return Optional.empty();
        }
    }
}
