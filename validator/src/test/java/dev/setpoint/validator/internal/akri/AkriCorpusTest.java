package dev.setpoint.validator.internal.akri;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.setpoint.schema.Checked;
import dev.setpoint.schema.Document;
import dev.setpoint.validator.Validator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class AkriCorpusTest {
    /** Akri's webhook admits it, and the API server then refuses its Services for their port 0. */
    private static final String REFUSED_BY_SERVER = "webhookValidConfiguration.yaml";

    @Test
    void eachDocumentGetsItsVerdict() throws IOException {
        Path folder = Path.of(System.getProperty("setpoint.corpus"), "akri");
        assumeTrue(Files.isDirectory(folder));
        List<String[]> rows = Files.readAllLines(folder.resolve("index.tsv")).stream()
                .map(line -> line.split("\t"))
                .filter(row -> row[2].equals("akri.sh/v0"))
                .toList();

        assertThat(rows).isNotEmpty();
        for (String[] row : rows) {
            Checked<Object> read = Validator.builder().build().read(Document.read(folder.resolve(row[0])));

            assertThat(read.value()
                            .map(model -> model.getClass().getSimpleName())
                            .orElse("invalid"))
                    .as("%s: %s", row[0], read)
                    .isEqualTo(row[3].equals("valid") && !row[0].equals(REFUSED_BY_SERVER) ? row[1] : "invalid");
        }
    }
}
