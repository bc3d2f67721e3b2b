package dev.setpoint.generator;

import static dev.setpoint.generator.CorpusRoundTrip.CORPUS;
import static dev.setpoint.generator.CorpusRoundTrip.list;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The schemas of LinkML's compliance suite. */
@Tag("ci")
class ComplianceCorpusTest {
    @Test
    void everySchemaCompilesAndItsDataRoundTrips(@TempDir Path work) throws IOException {
        CorpusRoundTrip corpus = new CorpusRoundTrip(work);
        for (Path suite : list(CORPUS.resolve("linkml/compliance"), ".jsonl")) {
            for (String line : Files.readAllLines(suite)) {
                corpus.addCompliance(CorpusRoundTrip.JSON.readTree(line));
            }
        }

        assertThat(corpus.schemas()).isEqualTo(229);
        assertThat(corpus.run()).isGreaterThan(370);
    }
}
