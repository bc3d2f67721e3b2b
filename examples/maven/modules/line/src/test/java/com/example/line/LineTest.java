package com.example.line;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.example.common.Asset;
import dev.setpoint.schema.Document;
import org.junit.jupiter.api.Test;

class LineTest {
    @Test
    void aLineIsAnAssetOfTheOtherModule() {
        Asset line = new ProductionLineValidator()
                .read(Document.of("{tag: L3, stations: 4}", "line.yaml"))
                .orElseThrow();

        assertEquals("L3", line.getTag());
        assertEquals("com.example.line", line.getClass().getModule().getName());
    }
}
