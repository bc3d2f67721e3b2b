package com.example.plant;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.setpoint.schema.Document;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import org.junit.jupiter.api.Test;

class LineTest {
    @Test
    void readsTypedValues() throws IOException {
        Document document = Document.read(Path.of("src/test/examples/valid/line-3.yaml"));
        Line line = new LineValidator().read(document).orElseThrow();

        assertEquals(LocalDate.of(2024, 3, 1), line.getMachines().get("press").getCommissioned());
    }
}
